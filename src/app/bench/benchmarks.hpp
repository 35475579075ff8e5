#pragma once

#include "app/cli/report.hpp"
#include "app/options.hpp"

namespace voxatlas::app {

struct BenchMeshOptions {
    WorldOptions world;
    int repeat = 10;
    bool peers = true;
};
Report bench_mesh(const BenchMeshOptions& options);

struct BenchFlyOptions {
    WorldOptions world;
    ViewOptions view;
    int frames = 100;
};
Report bench_fly(const BenchFlyOptions& options);

struct BenchLightOptions {
    WorldOptions world;
    bool peers = true;
};
/// Meshing as the window's workers do it.
Report bench_light(const BenchLightOptions& options);

/// The path of an engine that meshes its own voxels through the installed headers.
Report bench_embed(const WorldOptions& options);

struct BenchSaveOptions {
    std::optional<std::filesystem::path> save;  ///< Left out: one of the default terrain.
};
Report bench_save(const BenchSaveOptions& options);

struct BenchUvOptions {
    Isa isa = default_isa();
};
Report bench_uv(const BenchUvOptions& options);

struct BenchLibraryOptions {
    std::optional<std::filesystem::path> library;  ///< Left out: one of built-in frames.
};
Report bench_library(const BenchLibraryOptions& options);

}  // namespace voxatlas::app
