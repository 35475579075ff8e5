#pragma once

#include <array>
#include <functional>
#include <map>
#include <unordered_map>
#include <vector>

#include "voxatlas/gl/detail/quad_store.hpp"
#include "voxatlas/gl/renderer.hpp"
#include "voxatlas/scene/portal_culler.hpp"

namespace voxatlas::gl::detail {

/// Every chunk's mesh on the GPU, and which of their quads a frame draws in what order.
class ChunkStore {
public:
    ChunkStore(const Api& gl, int buffer_quads);

    void set(const ColumnMesh& mesh);
    void clear();

    /// Chooses the chunks whose box `admit` takes, and puts them and their blended faces in order.
    void choose(const Camera& camera, std::optional<double> full_detail_within,
                const std::function<bool(const Box&)>& admit);

    /// Leaves out, of the chosen chunks, what cannot be seen. The arguments are as Sight takes them.
    void look(const Camera& camera, double aspect, double near, bool cull) {
        sight_.look(camera, aspect, near, cull);
    }

    /// Draws one pass of the chosen chunks. `prepare` is given each program after it is put to use.
    void draw(Pass pass, const Camera& camera, const std::function<void(const Program&)>& prepare,
              RenderStats& stats);

    [[nodiscard]] std::size_t size() const { return chunk_count_; }
    [[nodiscard]] std::size_t chosen() const { return near_to_far_.size(); }
    [[nodiscard]] std::size_t bytes() const { return cubes_.used_bytes() + shapes_.used_bytes(); }

private:
    struct Stored {
        LodKey column;
        int y;
        glm::ivec4 origin;  // As `shaders/surface.glsl` reads it.
        bool overhangs;
        bool solid_leaves = false, far = false;  // In this frame.
        Box box;
        QuadStore::Allocation quads, shapes, blended_quads;
        decltype(ChunkMesh::starts) starts;
        decltype(ChunkMesh::shape_starts) shape_starts;
        BlendedFaces blended;
    };

    void release(const Stored& chunk);
    void upload_blended(Stored& chunk);

    const Api& gl_;
    QuadStore cubes_, shapes_;
    std::array<Program, kSolidPasses> cube_programs_;
    std::array<Program, kPasses> shape_programs_;
    Program far_program_;
    std::unordered_map<LodKey, std::map<int, Stored>, LodHash> columns_;
    std::size_t chunk_count_ = 0;
    Sight sight_;
    std::vector<const Stored*> near_to_far_;
};

}  // namespace voxatlas::gl::detail
