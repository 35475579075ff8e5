#pragma once

#include <string>

#include "app/cli/report.hpp"

namespace voxatlas::app {

/// One aligned table of {benchmark: its JSON}. A figure that `results` lacks has no row.
[[nodiscard]] std::string bench_table(const Json& results);

}  // namespace voxatlas::app
