#include "voxatlas/scene/column_mesher.hpp"

#include <algorithm>

#include "voxatlas/mesh/seams.hpp"
#include "voxatlas/world/coarse_column.hpp"

namespace voxatlas {
namespace {

ColumnMesh without_chunks(const ChunkSource& source, LodKey key, const ChunkColumn& column) {
    ColumnMesh mesh{key, std::make_shared<const AirRegions>(key, column)};
    const Box box = box_of(key);
    for (int corner = 0; corner < 4; ++corner) {
        const float climate =
            source.climate({(corner & 1) != 0 ? box.max.x : box.min.x, corner >= 2 ? box.max.z : box.min.z});
        mesh.climate[corner] = static_cast<std::int8_t>(127 * std::clamp(climate, -1.0F, 1.0F));
    }
    return mesh;
}

// A chunk's faces look into its own cells and the layers over and under it.
bool has_same_outdoors(const AirRegions& before, const AirRegions& now, int chunk_y) {
    const auto old = before.storeys.find(chunk_y);
    if (old == before.storeys.end() || old->second.outdoors != now.storeys.at(chunk_y).outdoors) return false;
    for (int place = 0; place < kChunkSide * kChunkSide; ++place) {
        for (const int y : {chunk_y * kChunkSide - 1, (chunk_y + 1) * kChunkSide}) {
            const glm::ivec3 cell(place % kChunkSide, y, place / kChunkSide);
            if (before.is_outdoors(cell) != now.is_outdoors(cell)) return false;
        }
    }
    return true;
}

}  // namespace

ColumnMesher::ColumnMesher(const MesherOptions& options, bool light)
    : mesher_(make_mesher(options)),
      coarse_mesher_(make_mesher({.kind = options.kind, .occlusion = false, .isa = options.isa})),
      lighter_(light ? std::make_unique<Lighter>() : nullptr),
      coarse_lighter_(light, options.occlusion) {}

ColumnMesh ColumnMesher::mesh(World& world, LodKey key, const std::function<bool()>& go_on) {
    if (key.level > 0) return mesh_coarsely(world, key, go_on);
    return mesh_again(world, key.column, nullptr, [](int /*chunk_y*/) { return true; });
}

ColumnMesh ColumnMesher::mesh_again(World& world, ColumnKey key, const AirRegions* before,
                                    const std::function<bool(int)>& reaches) {
    if (world.column(key)->empty()) return {{key}};
    const Surroundings surroundings = world.surroundings(key);
    ColumnMesh mesh = without_chunks(world.source(), {key}, surroundings.centre());
    for (const auto& [y, chunk] : surroundings.centre()) {
        if (before != nullptr && !reaches(y) && has_same_outdoors(*before, *mesh.rooms, y)) continue;
        const Neighbourhood chunks = surroundings.around(y);
        const MeshView unlit = mesher_->mesh(chunks);
        mesh.chunks.push_back(arrange_mesh(lighter_ ? lighter_->light(unlit, surroundings, y) : unlit, chunks,
                                           seam_quads(chunks), *mesh.rooms, y));
    }
    return mesh;
}

// With air on all four sides, so it is a closed solid, and needs no neighbour loaded.
ColumnMesh ColumnMesher::mesh_coarsely(World& world, LodKey key, const std::function<bool()>& go_on) {
    CoarseColumn sketch(key, world.blocks(), go_on);
    world.downsample(sketch);
    const ChunkColumn column = sketch.chunks();
    if (column.empty()) return {key};
    ColumnMesh mesh = without_chunks(world.source(), key, column);
    mesh.water_drop = sketch.water_drop();
    for (const auto& [y, chunk] : column) {
        Neighbourhood chunks;
        for (auto it = column.lower_bound(y - 1); it != column.end() && it->first <= y + 1; ++it)
            chunks.set({0, it->first - y, 0}, *it->second);
        const MeshView view =
            coarse_lighter_.finish(coarse_mesher_->mesh(chunks), column, y, key.level, world.blocks());
        mesh.chunks.push_back(arrange_mesh(view, chunks, {}, *mesh.rooms, y));
    }
    return mesh;
}

}  // namespace voxatlas
