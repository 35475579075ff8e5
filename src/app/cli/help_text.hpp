#pragma once

#include <string>

namespace CLI {
class App;
}

namespace voxatlas::app {

/// What --help prints for a command. CLI11's own layout changes between its versions, and the manual page and
/// the shell completions are made from this text.
[[nodiscard]] std::string help_text(const CLI::App& command, const std::string& name);

}  // namespace voxatlas::app
