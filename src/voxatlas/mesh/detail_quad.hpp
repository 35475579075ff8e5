#pragma once

#include <array>
#include <cstdint>
#include <glm/vec2.hpp>

#include "voxatlas/blocks/shape.hpp"
#include "voxatlas/world/coordinates.hpp"

namespace voxatlas {

/// One face of a block that is no cube, in 16 bytes. `shaders/detail.vert` reads the same bits.
class DetailQuad {
public:
    /// `occlusion` has two bits for each of corners 0 to 3.
    DetailQuad(int cell, BlockId block, const ShapeFace& face, std::uint8_t occlusion)
        : words_{static_cast<std::uint32_t>(cell | index_of(face.tile) << 15 | occlusion << 18),
                 block | pack(face.corners[0]) << 16, pack(face.corners[1]) | pack(face.corners[3]) << 15,
                 static_cast<std::uint32_t>(face.window.x | face.window.y << 5 | face.window.z << 10 |
                                            face.window.w << 15)} {}

    [[nodiscard]] glm::ivec3 position() const { return position_of(static_cast<int>(words_[0] & 0x7FFF)); }
    [[nodiscard]] BlockId block() const { return static_cast<BlockId>(words_[1]); }
    /// Which of the block's faces it shows a part of.
    [[nodiscard]] Face tile() const { return static_cast<Face>(words_[0] >> 15 & 7); }
    [[nodiscard]] int occlusion_at(int corner) const {
        return static_cast<int>(words_[0] >> (18 + 2 * corner) & 3);
    }

    /// Corner 0 to 3, relative to the chunk.
    [[nodiscard]] glm::vec3 corner_position(int corner) const {
        const glm::ivec3 first = unpack(words_[1] >> 16), second = unpack(words_[2]),
                         fourth = unpack(words_[2] >> 15);
        const std::array corners{first, second, second + fourth - first, fourth};
        return glm::vec3(position()) + glm::vec3(corners[corner]) / float{kShapeUnits};
    }

    /// From (0, 0) at the tile's top left to (1, 1).
    [[nodiscard]] glm::vec2 place_on_tile(int corner) const {
        return glm::vec2(words_[3] >> (corner == 1 || corner == 2 ? 10 : 0) & 31,
                         words_[3] >> (corner >= 2 ? 15 : 5) & 31) /
               float{kShapeUnits};
    }

private:
    static constexpr int kBias = 8;

    static std::uint32_t pack(glm::ivec3 corner) { return cell_of(corner + kBias); }
    static glm::ivec3 unpack(std::uint32_t bits) {
        return position_of(static_cast<int>(bits & 0x7FFF)) - kBias;
    }

    std::array<std::uint32_t, 4> words_;
};

static_assert(sizeof(DetailQuad) == 16);

}  // namespace voxatlas
