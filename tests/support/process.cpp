#include "support/process.hpp"

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <stdexcept>
#include <thread>
#include <utility>

namespace voxatlas::test {

Words voxatlas_command(Words arguments) {
    arguments.insert(arguments.begin(), VOXATLAS_PROGRAM);
    return arguments;
}

Outcome run_voxatlas(Words arguments, const ProcessOptions& options) {
    return Process(voxatlas_command(std::move(arguments)), options).wait();
}

std::size_t kill_while_writing(const std::string& test, const std::filesystem::path& folder,
                               std::size_t reports, std::chrono::microseconds delay) {
    Process writer({this_program().string(), "--gtest_also_run_disabled_tests", "--gtest_filter=" + test},
                   {folder, {"GTEST_TOTAL_SHARDS=1", "GTEST_SHARD_INDEX=0"}});
    const auto count_in = [](const std::string& output) -> std::size_t {
        return std::ranges::count(output, '!');
    };
    if (!eventually([&] { return count_in(writer.output_so_far()) > reports; }))
        throw std::runtime_error(test + " stopped: " + writer.output_so_far());
    std::this_thread::sleep_for(delay);
    const Outcome outcome = writer.kill();
    if (outcome.status != kKilledStatus) throw std::runtime_error(test + " ended: " + outcome.out);
    return count_in(outcome.out) - 1;
}

void report_to_killer() {
    std::putchar('!');
    std::fflush(stdout);
}

bool eventually(const std::function<bool()>& condition) {
    const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(60);
    while (!condition()) {
        if (std::chrono::steady_clock::now() > deadline) return false;
        std::this_thread::sleep_for(std::chrono::milliseconds(5));
    }
    return true;
}

}  // namespace voxatlas::test
