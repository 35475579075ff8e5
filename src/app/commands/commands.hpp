#pragma once

#include "app/cli/report.hpp"
#include "app/options.hpp"

namespace voxatlas::app {

Report view(const Options& options);
Report render(const Options& options);
Report info(const Options& options);
Report mesh(const Options& options);
Report convert(const Options& options);

Report atlas_build(const Options& options);
Report atlas_check(const Options& options);
Report atlas_split(const Options& options);

Report lib_pack(const Options& options);
Report lib_add(const Options& options);
Report lib_remove(const Options& options);
Report lib_compact(const Options& options);
Report lib_convert(const Options& options);
Report lib_verify(const Options& options);
Report lib_list(const Options& options);
Report lib_extract(const Options& options);
Report lib_sheet(const Options& options);
Report lib_view(const Options& options);

Report bench_all(const Options& options);
Report bench_mesh(const Options& options);
Report bench_library(const Options& options);
Report bench_fly(const Options& options);
Report bench_light(const Options& options);
Report bench_uv(const Options& options);

}  // namespace voxatlas::app
