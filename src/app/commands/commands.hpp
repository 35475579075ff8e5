#pragma once

#include "app/options.hpp"
#include "app/report.hpp"

namespace voxatlas::app {

Report view(const Options& options);
Report render(const Options& options);
Report info(const Options& options);
Report mesh(const Options& options);

Report atlas_build(const Options& options);
Report atlas_check(const Options& options);
Report atlas_split(const Options& options);

Report bench_all(const Options& options);
Report bench_mesh(const Options& options);
Report bench_uv(const Options& options);

}  // namespace voxatlas::app
