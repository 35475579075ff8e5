#include <fmt/format.h>

#include <algorithm>
#include <cstring>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "app/bench/benchmarks.hpp"
#include "app/input_world.hpp"
#include "app/stopwatch.hpp"
#include "voxatlas/core/error.hpp"
#include "voxatlas/mesh/volume_mesh.hpp"
#include "voxatlas/scene/voxel_world.hpp"

namespace voxatlas::app {
namespace {

constexpr int kEmbedPasses = 10;
constexpr std::size_t kFaceBytes = 4 * (2 * sizeof(glm::vec3) + sizeof(Rgba)) + sizeof(FaceUvs) +
                                   kFaceIndices.size() * sizeof(std::uint32_t);

// The compiler must take the stores as read.
void keep_stores(const void* bytes) { asm volatile("" : : "r"(bytes) : "memory"); }

/// One chunk on its way through the installed headers.
struct EngineChunk {
    std::vector<BlockId> ids = std::vector<BlockId>(kChunkCells);
    std::vector<BlockId> copy = ids;
    VoxelChunk voxels;
    std::vector<Quad> quads;
    std::size_t faces = 0;
};
using EngineWorld = std::unordered_map<ChunkKey, EngineChunk, KeyHash>;

EngineWorld ids_of(const ChunkSource& source) {
    EngineWorld chunks;
    for (const ColumnKey key : source.columns_in(source.bounds().value())) {
        for (const auto& [y, chunk] : source.load(key))
            chunk->copy_to(std::span(chunks[{key.x, y, key.y}].ids).first<kChunkCells>());
    }
    return chunks;
}

template <class Work>
double best_milliseconds_for_each(EngineWorld& chunks, Work work) {
    return best_milliseconds_of(kEmbedPasses, [&] {
        for (auto& [key, chunk] : chunks) work(key, chunk);
    });
}

// Into a world whose columns are loaded, as they are in play.
double time_set_chunk(EngineWorld& chunks, std::size_t types) {
    std::vector<BlockType> cubes;
    for (std::size_t type = 0; type < types; ++type) cubes.push_back({fmt::format("bench:{}", type)});
    VoxelWorld world = VoxelWorld::empty(BlockSet(cubes));
    for (const auto& [key, chunk] : chunks) static_cast<void>(world.block(key * kChunkSide));
    return best_milliseconds_for_each(
        chunks, [&](ChunkKey key, EngineChunk& chunk) { world.set_chunk(key, chunk.ids); });
}

// What Python's voxatlas.mesh is compared with.
double time_mesh_volume(const EngineWorld& chunks, const Box& box, bool occlusion) {
    const glm::vec<3, std::size_t> size = box.size();
    std::vector<BlockId> ids(size.x * size.y * size.z);
    for (const auto& [key, chunk] : chunks) {
        for (int cell = 0; cell < kChunkCells; ++cell) {
            if (chunk.ids[cell] == kAir) continue;
            const glm::ivec3 place = key * kChunkSide + position_of(cell) - box.min;
            ids[place.x + size.x * (place.y + size.y * place.z)] = chunk.ids[cell];
        }
    }
    return best_milliseconds_of(kEmbedPasses, [&] {
        keep_stores(mesh_volume(Volume(ids.data(), box.size()), {.occlusion = occlusion}).buffers.uvs.data());
    });
}

}  // namespace

Report bench_embed(const WorldOptions& options) {
    const std::string_view isa = name_of(default_isa());
    if (options.mesher.isa != default_isa())
        throw Error(fmt::format(
            "--isa: VoxelMesher always takes the widest set, which is {} here; leave it out", isa));
    const InputWorld input = open_input_world(options, {.bounded = true, .all_cubes = true});
    EngineWorld chunks = ids_of(input.source());
    VoxelMesher mesher(
        std::vector<VoxelType>(input.source().blocks().size() - 1),
        {.merge = options.mesher.kind == MesherKind::greedy, .occlusion = options.mesher.occlusion});

    const double make_ms = best_milliseconds_for_each(
        chunks, [&](ChunkKey /*key*/, EngineChunk& chunk) { chunk.voxels = mesher.make_chunk(chunk.ids); });
    const double memcpy_ms = best_milliseconds_for_each(chunks, [](ChunkKey /*key*/, EngineChunk& chunk) {
        keep_stores(std::memcpy(chunk.copy.data(), chunk.ids.data(), sizeof(ChunkCells)));
    });

    const auto mesh = [&](ChunkKey key, const EngineChunk& chunk) {
        const auto neighbour = [&](glm::ivec3 offset) -> const VoxelChunk* {
            const auto found = chunks.find(key + offset);
            return found == chunks.end() ? nullptr : &found->second.voxels;
        };
        return mesher.mesh(chunk.voxels, neighbour);
    };
    const double mesh_ms = best_milliseconds_for_each(chunks, mesh);
    std::size_t quad_count = 0;
    std::vector<MergedVertex> merged;
    for (auto& [key, chunk] : chunks) {
        const std::span quads = mesh(key, chunk).of(Pass::opaque);
        chunk.quads.assign(quads.begin(), quads.end());
        quad_count += quads.size();
        merged.resize(std::max(merged.size(), 4 * quads.size()));
    }
    const double merged_ms = best_milliseconds_for_each(chunks, [&](ChunkKey key, const EngineChunk& chunk) {
        mesher.write_vertices(mesh(key, chunk), Pass::opaque, merged);
    });
    const double set_ms = time_set_chunk(chunks, input.source().blocks().size() - 1);
    const double volume_ms =
        time_mesh_volume(chunks, input.source().bounds().value(), options.mesher.occlusion);

    VertexBuffers out;
    const double vertices_ms = best_milliseconds_for_each(chunks, [&](ChunkKey key, EngineChunk& chunk) {
        out.positions.clear();
        out.normals.clear();
        out.uvs.clear();
        out.colours.clear();
        out.indices.clear();
        mesher.append_vertices(chunk.quads, key * kChunkSide, out);
        chunk.faces = out.uvs.size();
    });
    std::size_t faces = 0;
    std::size_t most_faces = 1;
    for (const auto& [key, chunk] : chunks) {
        faces += chunk.faces;
        most_faces = std::max(most_faces, chunk.faces);
    }
    std::vector<char> bytes(most_faces * kFaceBytes);
    const double memset_ms = best_milliseconds_for_each(chunks, [&](ChunkKey /*key*/, EngineChunk& chunk) {
        keep_stores(std::memset(bytes.data(), 1, chunk.faces * kFaceBytes));
    });

    Report report{{{"chunks", chunks.size()},
                   {"faces", faces},
                   {"isa", isa},
                   {"occlusion", options.mesher.occlusion},
                   {"make_chunk_ms", make_ms},
                   {"memcpy_ms", memcpy_ms},
                   {"mesh_ms", mesh_ms},
                   {"append_vertices_ms", vertices_ms},
                   {"memset_ms", memset_ms},
                   {"quads", quad_count},
                   {"set_chunk_ms", set_ms},
                   {"mesh_and_write_vertices_ms", merged_ms},
                   {"mesh_volume_ms", volume_ms}}};
    report.text = fmt::format("VoxelMesher on {} as cubes: {} faces, {}, occlusion {}, one thread\n",
                              input.name, with_commas(faces), isa, options.mesher.occlusion ? "on" : "off");
    for (const auto& [name, ms] : {std::pair("make_chunk", make_ms),
                                   {"  memcpy of its ids", memcpy_ms},
                                   {"VoxelWorld::set_chunk", set_ms},
                                   {"mesh", mesh_ms},
                                   {"mesh and write_vertices", merged_ms},
                                   {"append_vertices", vertices_ms},
                                   {"  memset of its output", memset_ms},
                                   {"mesh_volume", volume_ms}}) {
        report.text += fmt::format("{:<26}{:>10.3f} ms\n", name, ms);
    }
    return report;
}

}  // namespace voxatlas::app
