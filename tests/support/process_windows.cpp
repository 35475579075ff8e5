#include "support/process.hpp"

#define WIN32_LEAN_AND_MEAN
#include <windows.h>

#include <array>
#include <list>
#include <system_error>
#include <utility>

#include "support/variable.hpp"

namespace voxatlas::test {
namespace {

// As CommandLineToArgvW reads it: backslashes are doubled only before a quote.
std::string quoted_argument(const std::string& word) {
    std::string text = "\"";
    std::size_t backslashes = 0;
    for (const char letter : word) {
        if (letter == '"') text.append(backslashes + 1, '\\');
        backslashes = letter == '\\' ? backslashes + 1 : 0;
        text += letter;
    }
    return text.append(backslashes, '\\') + "\" ";
}

HANDLE inherited_file(const std::filesystem::path& path, DWORD rights) {
    SECURITY_ATTRIBUTES inherited{sizeof inherited, nullptr, TRUE};
    return CreateFileW(path.c_str(), rights, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                       &inherited, OPEN_ALWAYS, 0, nullptr);
}

}  // namespace

Process::Process(const Words& command, const ProcessOptions& options) {
    std::string line;
    for (const std::string& word : command) line += quoted_argument(word);
    std::wstring wide = std::filesystem::path(line).wstring();
    std::list<ScopedVariable> variables;
    for (const std::string& entry : options.environment)
        variables.emplace_back(entry.substr(0, entry.find('=')), entry.substr(entry.find('=') + 1));

    STARTUPINFOW start{.cb = sizeof start,
                       .dwFlags = STARTF_USESTDHANDLES,
                       .hStdInput = inherited_file("NUL", GENERIC_READ),
                       .hStdOutput = inherited_file(logs_ / "out", GENERIC_WRITE),
                       .hStdError = inherited_file(logs_ / "err", GENERIC_WRITE)};
    PROCESS_INFORMATION child{};
    const BOOL started = CreateProcessW(nullptr, wide.data(), nullptr, nullptr, TRUE, DETACHED_PROCESS,
                                        nullptr, options.folder.c_str(), &start, &child);
    const auto cause = static_cast<int>(GetLastError());
    for (const HANDLE handle : {start.hStdInput, start.hStdOutput, start.hStdError}) CloseHandle(handle);
    if (started == FALSE) throw std::system_error(cause, std::system_category(), command[0]);
    CloseHandle(child.hThread);
    id_ = reinterpret_cast<std::intptr_t>(child.hProcess);
}

Process::~Process() {
    if (id_ != 0) kill();
}

Outcome Process::wait() {
    if (id_ == 0) throw std::logic_error("the process has already ended");
    const auto process = reinterpret_cast<HANDLE>(std::exchange(id_, 0));
    DWORD status = 0;
    WaitForSingleObject(process, INFINITE);
    GetExitCodeProcess(process, &status);
    CloseHandle(process);
    return {static_cast<int>(status), logs_.read("out"), logs_.read("err")};
}

Outcome Process::kill() {
    TerminateProcess(reinterpret_cast<HANDLE>(id_), kKilledStatus);
    return wait();
}

std::filesystem::path this_program() {
    std::array<wchar_t, MAX_PATH> name{};
    GetModuleFileNameW(nullptr, name.data(), name.size());
    return name.data();
}

bool is_installed(const std::string& program) {
    return SearchPathA(nullptr, program.c_str(), ".exe", 0, nullptr, nullptr) != 0;
}

}  // namespace voxatlas::test
