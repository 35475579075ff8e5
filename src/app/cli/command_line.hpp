#pragma once

#include <string>
#include <vector>

namespace voxatlas::app {

/// Runs one command, and returns the exit status: 0 done, 1 bad input or a failure, 2 wrong usage.
int run(std::vector<std::string> arguments);

}  // namespace voxatlas::app
