#pragma once

#include <functional>
#include <stdexcept>
#include <string>

namespace voxatlas {

/// Bad input or a failed operation. The message reads "FILE: cause; remedy" and is fit to show a user.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Receives a problem that did not stop the work, worded like an Error.
using Warn = std::function<void(const std::string& message)>;

}  // namespace voxatlas
