// The member of VoxelWorld that writes files.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <atomic>
#include <cmath>
#include <memory>
#include <string>

#include "voxatlas/api/voxel_world_state.hpp"
#include "voxatlas/core/file.hpp"
#include "voxatlas/core/text.hpp"
#include "voxatlas/export/gltf.hpp"
#include "voxatlas/export/obj.hpp"
#include "voxatlas/mesh/whole_world.hpp"
#include "voxatlas/packs/load_theme.hpp"
#include "voxatlas/saves/open_world.hpp"
#include "voxatlas/saves/saved_world_writer.hpp"
#include "voxatlas/scene/first_view.hpp"
#include "voxatlas/scene/voxel_world.hpp"

namespace voxatlas {
namespace {

using detail::bounded_snapshot;
using detail::VoxelWorldState;
using Path = std::filesystem::path;

WorldFile file_with_source(const VoxelWorldState& state, std::shared_ptr<const ChunkSource> source) {
    WorldFile file = state.file ? *state.file : WorldFile();
    file.source = std::move(source);
    return file;
}

// What can make the unedited blocks again, so that they need not be stored.
SaveFacts origin_of(const VoxelWorldState& state) {
    if (state.is_generated) return {.made_from = std::string(kMadeFromGenerator)};
    if (state.seed) {
        const auto seed = static_cast<std::int64_t>(*state.seed);
        return {.underlay = {.seed = seed}, .made_from = fmt::format("seed {}", seed)};
    }
    const auto* saved = dynamic_cast<const SavedSource*>(&state.world->source());
    return saved != nullptr ? saved->facts() : SaveFacts();
}

void write_saved_world(const Path& path, const VoxelWorldState& state, const SaveWorldOptions& options) {
    const World& world = *state.world;
    NewSaveOptions save{.facts = origin_of(state), .replace = true};
    if (options.camera) {
        const Camera& camera = *options.camera;
        if (!std::isfinite(camera.position.x + camera.position.y + camera.position.z + camera.yaw +
                           camera.pitch))
            throw Error(path.string() + ": the camera is not finite");
        save.facts.camera = pose_of(camera);
    }
    std::shared_ptr<const ChunkSource> source(state.world, &world.source());
    const bool stores_only_edits = save.facts.made_from == kMadeFromGenerator || !save.facts.underlay.empty();
    if (options.bounds || !stores_only_edits) {
        save.facts = {.camera = save.facts.camera};
        source = bounded_snapshot(path.string(), state.world, options.bounds);
    } else {
        // A file that was opened without its generator keeps the chunks that hide it, though they are air.
        const auto* saved = dynamic_cast<const SavedSource*>(source.get());
        if (saved != nullptr && save.facts.underlay.empty()) {
            for (const ChunkKey key : saved->stored_keys()) save.edits[key] = saved->stored_chunk(key);
        }
        for (const auto& [key, chunks] : world.edits()) {
            for (const auto& [y, chunk] : chunks) save.edits[{key.x, y, key.y}] = chunk;
        }
        if (save.facts.underlay.empty()) source = clip(source, Box());
    }
    const SavedWorldWriter written(path, file_with_source(state, source), save);
}

void require_free_side_files(const Path& obj) {
    const ObjSideFiles side_files = side_files_of(obj);
    for (const Path& file : {side_files.materials, side_files.atlas}) {
        if (file_status(file) && !side_files.are_ours())
            throw Error(file.string() +
                        ": would be replaced, and voxatlas did not write it; choose another name");
    }
}

void write_model(const Path& path, bool is_obj, std::shared_ptr<const ChunkSource> source,
                 const Theme& theme) {
    if (is_obj) require_free_side_files(path);
    World world(std::move(source));
    std::atomic<std::uint64_t> faces = 0;
    mesh_whole_world(world, {.occlusion = false}, 0,
                     [&](ChunkKey /*key*/, const MeshView& mesh, int /*worker*/) {
                         require_model_fits(path, faces += mesh.face_count());
                     });
    if (faces == 0) fail_without_blocks(path.string());
    const Model model = build_model(world, take_census(world.source()), theme);
    (is_obj ? write_obj : write_glb)(path, model);
}

}  // namespace

void VoxelWorld::save(const std::filesystem::path& path, const SaveWorldOptions& options) const {
    const std::string extension = lower_case(path.extension().string());
    if (extension == kSavedWorldExtension) return write_saved_world(path, *state_, options);

    std::shared_ptr<const Theme> theme = options.pack ? options.pack->theme_ : state_->own_theme;
    const std::shared_ptr<World>& world = state_->world;
    if (extension == ".glb" || extension == ".obj") {
        if (!theme) theme = std::make_shared<const Theme>(builtin_theme());
        return write_model(path, extension == ".obj",
                           bounded_snapshot(path.string(), world, options.bounds, theme->registry), *theme);
    }
    if (std::ranges::count(kWritableExtensions, extension) == 0) {
        throw Error(fmt::format("{}: voxatlas writes no such format; end the name in {}, .glb or .obj",
                                path.string(), fmt::join(kWritableExtensions, ", ")));
    }
    save_world(path, file_with_source(*state_, bounded_snapshot(path.string(), world, options.bounds)),
               {.theme = theme.get(), .warn = options.warn});
}

}  // namespace voxatlas
