#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <vector>

#include "voxatlas/gl/detail/quad_indices.hpp"

namespace voxatlas::gl::detail {

/// The format of an integer texture.
struct TexelFormat {
    GLenum internal;
    GLenum channels;
    GLenum type;
    std::size_t bytes;
};

/// Quads on the GPU: one texel each, in a 2D integer texture that is cut into pages. A second texture gives
/// each page its chunk's origin, so that one call can draw any number of chunks.
/// `shaders/surface.glsl` reads both.
class QuadStore {
public:
    static constexpr int kPageQuads = 64;
    static constexpr int kRowPages = 32;
    static constexpr int kRowQuads = kRowPages * kPageQuads;

    /// Quads side by side in one texture.
    struct Run {
        int arena = 0;
        int first = 0;
        int count = 0;
    };

    /// Past `texture_quads`, more textures are used. `indices` must outlive it.
    QuadStore(const Api& gl, QuadIndices& indices, const TexelFormat& format, int texture_quads);

    [[nodiscard]] Run add(std::span<const std::byte> quads, glm::ivec4 origin);
    /// Gives a run as many other quads.
    void replace(const Run& run, std::span<const std::byte> quads);
    void remove(const Run& run);

    /// Draws in the order given, with `program`, which is in use. Returns the number of draw calls: one, and
    /// one more for each change of texture.
    int draw(const Program& program, std::span<const Run> runs) const;

    [[nodiscard]] std::size_t used_bytes() const { return used_pages_ * kPageQuads * format_.bytes; }

private:
    /// One pair of textures, and its free pages.
    struct Arena {
        explicit Arena(const Api& gl) : quads(gl), origins(gl) {}

        std::optional<int> take(int count);
        void give_back(int first, int count);

        Texture quads;
        Texture origins;
        int rows = 0;
        std::map<int, int> gaps;  // First page to number of pages.
    };

    Run allocate(int quads);
    void grow(Arena& arena, int rows) const;
    void draw_ranges(std::span<const Run> runs) const;
    void draw_listed(std::span<const Run> runs) const;

    const Api& gl_;
    QuadIndices& indices_;
    TexelFormat format_;
    int most_rows_;
    std::vector<Arena> arenas_;
    std::size_t used_pages_ = 0;
};

}  // namespace voxatlas::gl::detail
