#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "support/temp_folder.hpp"

namespace voxatlas::test {

using Words = std::vector<std::string>;

inline constexpr int kKilledStatus = 137;

struct Outcome {
    int status = 0;  ///< As a shell gives it: 128 + N after signal N, and 127 if there is no such program.
    std::string out;
    std::string err;
};

struct ProcessOptions {
    std::filesystem::path folder = ".";
    Words environment;  ///< "NAME=value", over ours. The user's display is never passed on.
};

/// A child process with its output captured. It is ended with this object.
class Process {
public:
    explicit Process(const Words& command, const ProcessOptions& options = {});
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    [[nodiscard]] std::string output_so_far() const { return logs_.read("out"); }
    Outcome wait();
    /// Not on Windows.
    Outcome stop(int signal);
    /// At once, with no clean-up.
    Outcome kill();

private:
    TempFolder logs_;
    std::intptr_t id_ = 0;
};

/// The command line that runs the built program with `arguments`.
[[nodiscard]] Words voxatlas_command(Words arguments);
Outcome run_voxatlas(Words arguments, const ProcessOptions& options = {});

[[nodiscard]] std::filesystem::path this_program();

/// Runs a disabled test of this program in `folder`. It calls report_to_killer() before each step of its
/// work, and is killed `delay` after it has finished `reports` steps. Returns how many it is known to have
/// finished.
std::size_t kill_while_writing(const std::string& test, const std::filesystem::path& folder,
                               std::size_t reports, std::chrono::microseconds delay);
void report_to_killer();

[[nodiscard]] bool is_installed(const std::string& program);

/// Polls until `condition` holds. Gives up after a time that only a hang would take.
[[nodiscard]] bool eventually(const std::function<bool()>& condition);

}  // namespace voxatlas::test
