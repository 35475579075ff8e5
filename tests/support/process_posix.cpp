#include "support/process.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <system_error>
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
    pid_t child = 0;
    const int error = posix_spawnp(&child, arguments[0], &actions, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    if (error != 0) throw std::system_error(error, std::generic_category(), command[0]);
    id_ = child;
}

Process::~Process() {
    if (id_ == 0) return;
    ::kill(static_cast<pid_t>(id_), SIGTERM);
    waitpid(static_cast<pid_t>(id_), nullptr, 0);
}

Outcome Process::wait() {
    if (id_ == 0) throw std::logic_error("the process has already ended");
    int status = 0;
    waitpid(static_cast<pid_t>(std::exchange(id_, 0)), &status, 0);
    return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status), logs_.read("out"),
            logs_.read("err")};
}

Outcome Process::stop(int signal) {
    if (id_ != 0) ::kill(static_cast<pid_t>(id_), signal);
    return wait();
}

Outcome Process::kill() { return stop(SIGKILL); }

std::filesystem::path this_program() { return std::filesystem::canonical("/proc/self/exe"); }

bool is_installed(const std::string& program) {
    return Process({"sh", "-c", "command -v " + program}).wait().status == 0;
}

}  // namespace voxatlas::test
