#include "voxatlas/scene/column_mesher.hpp"

#include <algorithm>
#include <span>
#include <vector>

#include "voxatlas/mesh/seams.hpp"

namespace voxatlas {
namespace {

ColumnMesh without_chunks(const ChunkSource& source, LodKey key, const ChunkColumn& column) {
    ColumnMesh mesh{key, std::make_shared<const AirRegions>(key, column)};
    mesh.occluders = find_occluders(column, key.level);
    const Box box = box_of(key);
    for (int corner = 0; corner < 4; ++corner) {
        const int x = corner % 2 == 0 ? box.min.x : box.max.x;
        const int z = corner < 2 ? box.min.z : box.max.z;
        const float climate = source.climate({x, z});
        mesh.climate[corner] = static_cast<std::int8_t>(127 * std::clamp(climate, -1.0F, 1.0F));
    }
    return mesh;
}

// A chunk's faces look into its own cells and the layers over and under it.
bool has_same_outdoors(const AirRegions& before, const AirRegions& now, int chunk_y) {
    for (int y = chunk_y * kChunkSide - 1; y <= (chunk_y + 1) * kChunkSide; ++y) {
        if (before.outdoor_cells(y) != now.outdoor_cells(y)) return false;
    }
    return true;
}

// The first of `ys` that one flood can light. It spans a gap of one chunk, which two floods' margins would.
std::span<const int> first_run(std::span<const int> ys) {
    std::size_t count = 1;
    while (count < ys.size() && ys[count] - ys[count - 1] <= 2 && ys[count] - ys[0] < LightField::kMostChunks)
        ++count;
    return ys.first(count);
}

}  // namespace

ColumnMesher::ColumnMesher(const MesherOptions& options, bool light)
    : isa_(options.isa),
      mesher_(make_mesher(options)),
      coarse_mesher_(make_mesher({.kind = options.kind, .occlusion = false, .isa = options.isa})),
      light_(light ? std::make_unique<LightField>(options.isa) : nullptr),
      coarse_lighter_(light, options.occlusion) {}

ColumnMesh ColumnMesher::mesh(StyledWorld& world, ColumnKey key, MeshScope scope) {
    return remesh(
        world, key, nullptr, [](const Surroundings& /*columns*/, int /*chunk_y*/) { return true; }, scope);
}

ColumnMesh ColumnMesher::remesh(StyledWorld& world, ColumnKey key, const AirRegions* before,
                                const Reaches& reaches, MeshScope scope) {
    if (world.world().column(key)->empty()) return {{key}};
    const Surroundings surroundings = world.surroundings(key);
    ColumnMesh mesh = without_chunks(world.world().source(), {key}, surroundings.centre());
    mesh.biomes = BiomeGrid(surroundings);
    const std::optional<int> floor =
        scope == MeshScope::all ? std::nullopt : floor_from_above(mesh.occluders);
    std::vector<int> wanted;
    for (const auto& [y, chunk] : surroundings.centre()) {
        if (floor && (y + 1) * kChunkSide < *floor) continue;
        if (before == nullptr || reaches(surroundings, y) || !has_same_outdoors(*before, *mesh.regions, y))
            wanted.push_back(y);
    }
    mesh.chunks.reserve(wanted.size());
    for (std::span<const int> rest = wanted; !rest.empty();) {
        const std::span run = first_run(rest);
        rest = rest.subspan(run.size());
        if (light_) light_->flood(surroundings, run.front(), run.back());
        for (const int y : run) {
            const Neighbourhood chunks = surroundings.around(y);
            MeshView view = light_ ? mesher_->mesh(chunks, *light_) : mesher_->mesh(chunks);
            view =
                decals_.add_decals(view, chunks.centre(), {key.x, y, key.y}, world.world(), world.blocks());
            if (scope == MeshScope::tops) view = top_faces_.select(view, surroundings.centre(), y);
            const std::vector<Quad> seams =
                scope == MeshScope::tops ? std::vector<Quad>() : seam_quads(chunks);
            mesh.chunks.push_back(arrange_mesh(view, chunks, seams, *mesh.regions, y, isa_));
        }
    }
    return mesh;
}

// With air on all four sides, so it is a closed solid, and needs no neighbour loaded.
ColumnMesh ColumnMesher::mesh_coarse(const StyledWorld& world, const CoarseColumn& coarse) {
    const LodKey key = coarse.key();
    const ChunkColumn column = coarse.chunks();
    if (column.empty()) return {key};
    ColumnMesh mesh = without_chunks(world.world().source(), key, column);
    mesh.water_drop = coarse.water_drop();
    mesh.biomes = BiomeGrid(column.biomes);
    for (const auto& [y, chunk] : column) {
        Neighbourhood chunks;
        add_to_neighbourhood(column, {0, 0}, y, chunks);
        const MeshView view =
            coarse_lighter_.finish(coarse_mesher_->mesh(chunks), column, y, key.level, world.blocks());
        mesh.chunks.push_back(arrange_mesh(view, chunks, {}, *mesh.regions, y, isa_));
    }
    return mesh;
}

}  // namespace voxatlas
