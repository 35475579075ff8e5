#include "voxatlas/gl/detail/chunk_buffers.hpp"

#include <algorithm>
#include <bit>
#include <vector>

namespace voxatlas::gl::detail {
namespace {

constexpr TexelFormat kCubeFormat{GL_RG32UI, GL_RG_INTEGER, GL_UNSIGNED_INT, sizeof(Quad)};
constexpr TexelFormat kShapeFormat{GL_RGBA32UI, GL_RGBA_INTEGER, GL_UNSIGNED_INT, sizeof(ShapeQuad)};

// As `shaders/surface.glsl` reads it.
glm::ivec4 page_origin_of(const ColumnMesh& mesh, int chunk_y, int biome_slot) {
    const glm::ivec3 corner = mesh.key.in_world({{0, chunk_y * kChunkSide, 0}}).min;
    return {corner + glm::ivec3(mesh.key.level, mesh.water_drop, biome_slot > 0),
            biome_slot > 0 ? biome_slot : std::bit_cast<int>(mesh.climate)};
}

DrawCounts draw_runs(const QuadStore& store, const Program& program, std::span<const QuadStore::Run> runs) {
    DrawCounts counts{.calls = store.draw(program, runs)};
    for (const QuadStore::Run& run : runs) counts.quads += run.count;
    return counts;
}

}  // namespace

ChunkBuffers::ChunkBuffers(const Api& gl, int texture_quads)
    : indices_(gl),
      cubes_(gl, indices_, kCubeFormat, texture_quads),
      shapes_(gl, indices_, kShapeFormat, texture_quads),
      biomes_(gl) {}

void ChunkBuffers::release(const Stored& chunk) {
    cubes_.remove(chunk.cubes);
    shapes_.remove(chunk.shapes);
    shapes_.remove(chunk.blended);
}

void ChunkBuffers::set(const ColumnMesh& mesh) {
    std::map<int, Stored>& chunks = columns_[mesh.key];
    if (!mesh.regions) {
        for (const auto& [y, chunk] : chunks) release(chunk);
        columns_.erase(mesh.key);
        biomes_.remove(mesh.key);
        return;
    }
    const int biome_slot = biomes_.set(mesh.key, mesh.biomes);
    for (const ChunkMesh& chunk : mesh.chunks) {
        const int y = chunk.layout.y;
        if (const auto old = chunks.extract(y)) release(old.mapped());
        if (chunk.bytes() == 0) continue;
        const glm::ivec4 origin = page_origin_of(mesh, y, biome_slot);
        chunks[y] = {.cubes = cubes_.add(std::as_bytes(std::span(chunk.cubes)), origin),
                     .shapes = shapes_.add(std::as_bytes(std::span(chunk.shapes)), origin),
                     .blended = shapes_.add(std::as_bytes(chunk.blended.quads()), origin),
                     .blended_faces = chunk.blended};
    }
}

void ChunkBuffers::clear() {
    while (!columns_.empty()) set({columns_.begin()->first});
}

bool ChunkBuffers::sort_blended(std::span<const ChunkPlace> chunks, const Camera& camera) {
    bool any = false;
    for (const ChunkPlace& place : chunks) {
        Stored& chunk = columns_.at(place.column).at(place.y);
        if (chunk.blended.count == 0) continue;
        any = true;
        if (chunk.blended_faces.sort_from(place.eye_cell(camera)))
            shapes_.replace(chunk.blended, std::as_bytes(chunk.blended_faces.quads()));
    }
    return any;
}

bool ChunkBuffers::have_blended_shapes(std::span<const ChunkPlace> chunks) const {
    return std::ranges::any_of(
        chunks, [&](const ChunkPlace& place) { return stored(place).blended_faces.has_shapes(); });
}

// Grouping them by texture would save draw calls. But where quads overlap the later one shows, so the picture
// would then depend on which worker finished first.
std::vector<QuadStore::Run> ChunkBuffers::runs_of(std::span<const QuadRange> ranges,
                                                  QuadStore::Run Stored::*part) const {
    std::vector<QuadStore::Run> runs;
    runs.reserve(ranges.size());
    const QuadRange* last = nullptr;
    QuadStore::Run whole;
    for (const QuadRange& range : ranges) {
        if (last == nullptr || last->chunk != range.chunk) whole = stored(range.chunk).*part;
        last = &range;
        runs.push_back({whole.arena, whole.first + static_cast<int>(range.begin),
                        static_cast<int>(range.end - range.begin)});
    }
    return runs;
}

DrawCounts ChunkBuffers::draw_cubes(const Program& program, std::span<const QuadRange> ranges) const {
    return draw_runs(cubes_, program, runs_of(ranges, &Stored::cubes));
}

DrawCounts ChunkBuffers::draw_shapes(const Program& program, std::span<const QuadRange> ranges) const {
    return draw_runs(shapes_, program, runs_of(ranges, &Stored::shapes));
}

DrawCounts ChunkBuffers::draw_blended(const Program& program, std::span<const ChunkPlace> chunks) const {
    std::vector<QuadStore::Run> runs;
    for (const ChunkPlace& place : chunks) {
        if (const QuadStore::Run& run = stored(place).blended; run.count > 0) runs.push_back(run);
    }
    return draw_runs(shapes_, program, runs);
}

}  // namespace voxatlas::gl::detail
