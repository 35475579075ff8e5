#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "voxatlas/gl/detail/objects.hpp"

namespace voxatlas::gl::detail {

/// The index buffer that all quads share: two triangles of the vertices 4n to 4n + 3, for each quad n.
///
/// WebGL 2 has no base vertex, so the indices must reach as far as the quads do. Drawing without indices
/// would save this memory, but shades six vertices a quad in place of four.
class QuadIndices {
public:
    static constexpr int kPerQuad = 6;

    explicit QuadIndices(const Api& gl)
        : gl_(gl), vertex_array_(gl), buffer_(gl), listed_vertex_array_(gl), listed_buffer_(gl) {}

    /// Binds a vertex array whose indices cover at least this many quads.
    void bind(int quads);

    /// Binds one whose indices are those of `quads` alone, by their numbers, for one draw call.
    void bind_only(std::span<const std::uint32_t> quads);

    /// Of a quad's first index, as the draw calls take it.
    [[nodiscard]] static const void* offset_of(int quad);

private:
    const Api& gl_;
    VertexArray vertex_array_;
    Buffer buffer_;
    int quads_ = 0;
    VertexArray listed_vertex_array_;
    Buffer listed_buffer_;
    std::vector<std::uint32_t> listed_indices_;
};

}  // namespace voxatlas::gl::detail
