#pragma once

#include <sys/types.h>

#include <functional>
#include <string>
#include <vector>

#include "support/temp_folder.hpp"

namespace voxatlas::test {

using Words = std::vector<std::string>;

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
    Outcome stop(int signal);

private:
    TempFolder logs_;
    pid_t id_ = 0;
};

/// The command line that runs the built program with `arguments`.
[[nodiscard]] Words voxatlas_command(Words arguments);
Outcome run_voxatlas(Words arguments, const ProcessOptions& options = {});

[[nodiscard]] bool is_installed(const std::string& program);

/// Polls until `condition` holds. Gives up after a time that only a hang would take.
[[nodiscard]] bool eventually(const std::function<bool()>& condition);

}  // namespace voxatlas::test
