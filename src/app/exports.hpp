#pragma once

#include <atomic>
#include <cstdint>
#include <filesystem>
#include <vector>

#include "app/options.hpp"
#include "app/output_guard.hpp"
#include "voxatlas/world/world.hpp"

// The steps of exporting a model, which the `mesh` command and the window share.
namespace voxatlas::app {

struct MeshCounts {
    std::atomic<std::uint64_t> faces = 0;
    std::atomic<std::uint64_t> quads = 0;
    std::atomic<std::uint64_t> bytes = 0;
};

/// The files that an export to a .glb or an .obj will write. @throws Error if `guard` refuses one.
std::vector<std::filesystem::path> check_model_files(const std::filesystem::path& output,
                                                     const OutputGuard& guard, bool force);

/// Meshes a bounded world. Unless `output` is empty, a model that would be too large for it is refused as
/// soon as the count shows that, however much of the world is left.
void count_mesh(World& world, const WorldOptions& options, const std::filesystem::path& output,
                MeshCounts& counts, const Progress& progress);

void export_model(World& world, const Census& census, const Theme& theme, const WorldOptions& options,
                  const std::filesystem::path& output, const Progress& progress);

}  // namespace voxatlas::app
