#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <vector>

#include "voxatlas/gl/detail/objects.hpp"

namespace voxatlas::gl::detail {

/// Quads on the GPU, in buffer textures cut into pages. A second buffer texture gives each page its
/// chunk's origin, so that one call can draw any number of chunks.
class QuadStore {
public:
    static constexpr int kPageQuads = 64;
    /// What a 16-bit index buffer reaches. Meshes are stored in pieces of at most this many.
    static constexpr int kPieceQuads = 16384;
    static constexpr int kQuadUnit = 1, kOriginUnit = 2;

    /// Quads side by side in one buffer.
    struct Run {
        int arena = 0;
        int first = 0;
        int count = 0;
    };
    using Allocation = std::vector<Run>;

    /// A quad is one texel of `format`. Past `buffer_quads`, or the driver's limit, more buffers are used.
    QuadStore(const Api& gl, GLenum format, int quad_bytes, int buffer_quads);

    [[nodiscard]] Allocation add(std::span<const std::byte> quads, glm::ivec4 origin);
    void remove(const Allocation& allocation);

    /// Appends the runs that hold an allocation's quads from `begin` up to `end`.
    static void select(const Allocation& allocation, std::uint32_t begin, std::uint32_t end,
                       std::vector<Run>& runs);

    /// Draws in the order given, with the program in use, and returns the number of draw calls.
    int draw(std::span<const Run> runs);

    [[nodiscard]] std::size_t used_bytes() const { return used_pages_ * kPageQuads * quad_bytes_; }

private:
    struct Arena {
        explicit Arena(const Api& gl) : quads(gl), origins(gl), quad_texture(gl), origin_texture(gl) {}

        std::optional<int> take(int count);
        void give_back(int first, int count);

        Buffer quads, origins;
        Texture quad_texture, origin_texture;
        int pages = 0;
        std::map<int, int> gaps;  // First page to number of pages.
    };

    Run allocate(int quads);
    void grow(Arena& arena);

    const Api& gl_;
    GLenum format_;
    std::size_t quad_bytes_;
    int most_pages_;
    VertexArray vertex_array_;
    Buffer indices_;
    std::vector<Arena> arenas_;
    std::size_t used_pages_ = 0;
};

}  // namespace voxatlas::gl::detail
