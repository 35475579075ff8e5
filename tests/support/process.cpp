#include "support/process.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <csignal>
#include <system_error>
#include <thread>
#include <utility>

namespace voxatlas::test {

Process::Process(const Words& command, const ProcessOptions& options) {
    Words words{"env", "-u", "DISPLAY", "-u", "WAYLAND_DISPLAY", "-C", options.folder};
    words.insert(words.end(), options.environment.begin(), options.environment.end());
    words.insert(words.end(), command.begin(), command.end());
    std::vector<char*> arguments(words.size() + 1);
    std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });

    logs_.write("out", "");
    logs_.write("err", "");
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, (logs_ / "out").c_str(), O_WRONLY, 0);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, (logs_ / "err").c_str(), O_WRONLY, 0);
    const int error = posix_spawnp(&id_, arguments[0], &actions, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0) throw std::system_error(error, std::generic_category(), command[0]);
}

Process::~Process() {
    if (id_ == 0) return;
    kill(id_, SIGTERM);
    waitpid(id_, nullptr, 0);
}

Outcome Process::wait() {
    if (id_ == 0) throw std::logic_error("the process has already ended");
    int status = 0;
    waitpid(std::exchange(id_, 0), &status, 0);
    return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), logs_.read("out"),
            logs_.read("err")};
}

Outcome Process::stop(int signal) {
    if (id_ != 0) kill(id_, signal);
    return wait();
}

Words voxatlas_command(Words arguments) {
    arguments.insert(arguments.begin(), VOXATLAS_PROGRAM);
    return arguments;
}

Outcome run_voxatlas(Words arguments, const ProcessOptions& options) {
    return Process(voxatlas_command(std::move(arguments)), options).wait();
}

bool is_installed(const std::string& program) {
    return Process({"sh", "-c", "command -v " + program}).wait().status == 0;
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
