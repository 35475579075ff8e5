#pragma once

#include <cstdlib>
#include <optional>
#include <string>
#include <utility>

namespace voxatlas::test {

#if defined(_WIN32)
inline constexpr const char* kConfigVariable = "APPDATA";
inline constexpr const char* kDataVariable = "APPDATA";
#else
inline constexpr const char* kConfigVariable = "XDG_CONFIG_HOME";
inline constexpr const char* kDataVariable = "XDG_DATA_HOME";
#endif

/// Sets an environment variable for as long as it lives.
class ScopedVariable {
public:
    ScopedVariable(std::string name, const std::string& value) : name_(std::move(name)) {
        if (const char* old = std::getenv(name_.c_str())) before_ = old;
        set(value);
    }
    ScopedVariable(const ScopedVariable&) = delete;
    ScopedVariable& operator=(const ScopedVariable&) = delete;
    ~ScopedVariable() { set(before_); }

private:
    void set(const std::optional<std::string>& value) const {
#if defined(_WIN32)
        _putenv_s(name_.c_str(), value.value_or("").c_str());
#else
        value ? setenv(name_.c_str(), value->c_str(), 1) : unsetenv(name_.c_str());
#endif
    }

    std::string name_;
    std::optional<std::string> before_;
};

}  // namespace voxatlas::test
