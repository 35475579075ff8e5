#pragma once

#include <map>
#include <span>
#include <unordered_map>

#include "voxatlas/gl/detail/biome_texture.hpp"
#include "voxatlas/gl/detail/quad_store.hpp"
#include "voxatlas/scene/draw_list.hpp"

namespace voxatlas::gl::detail {

/// What a draw took.
struct DrawCounts {
    int calls = 0;
    std::size_t quads = 0;

    void operator+=(const DrawCounts& more) {
        calls += more.calls;
        quads += more.quads;
    }
};

/// Every chunk's quads on the GPU. The draws take the parts of a DrawList, and a program that is in use.
class ChunkBuffers {
public:
    ChunkBuffers(const Api& gl, int texture_quads);

    /// Adds, changes or removes one column.
    void set(const ColumnMesh& mesh);
    void clear();

    /// Puts the blended faces of these chunks in order for `camera`. Returns whether they have any.
    bool sort_blended(std::span<const ChunkPlace> chunks, const Camera& camera);
    [[nodiscard]] bool have_blended_shapes(std::span<const ChunkPlace> chunks) const;

    DrawCounts draw_cubes(const Program& program, std::span<const QuadRange> ranges) const;
    DrawCounts draw_shapes(const Program& program, std::span<const QuadRange> ranges) const;
    DrawCounts draw_blended(const Program& program, std::span<const ChunkPlace> chunks) const;

    [[nodiscard]] BiomeTexture& biomes() { return biomes_; }

    [[nodiscard]] std::size_t bytes() const { return cubes_.used_bytes() + shapes_.used_bytes(); }

private:
    struct Stored {
        QuadStore::Run cubes;
        QuadStore::Run shapes;
        QuadStore::Run blended;
        BlendedFaces blended_faces;
    };

    [[nodiscard]] const Stored& stored(const ChunkPlace& place) const {
        return columns_.at(place.column).at(place.y);
    }
    [[nodiscard]] std::vector<QuadStore::Run> runs_of(std::span<const QuadRange> ranges,
                                                      QuadStore::Run Stored::*part) const;
    void release(const Stored& chunk);

    QuadIndices indices_;
    QuadStore cubes_;
    QuadStore shapes_;  // And the blended faces of both kinds.
    BiomeTexture biomes_;
    std::unordered_map<LodKey, std::map<int, Stored>, LodHash> columns_;
};

}  // namespace voxatlas::gl::detail
