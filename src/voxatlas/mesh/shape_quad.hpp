#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <glm/vec2.hpp>
#include <optional>

#include "voxatlas/blocks/shape.hpp"
#include "voxatlas/mesh/face_light.hpp"
#include "voxatlas/mesh/quad.hpp"

namespace voxatlas {

/// One face of a block that is not a cube, in 16 bytes. `shaders/shape.vert` reads the same bits.
///
///     word 0: cell (15 bits), tile (3), light grades (14)
///     word 1: block (16), occlusion (8), light in front (8)
///     word 2: corner 0 (15), corner 1 (15)
///     word 3: corner 3 (15), window on the tile (17)
class ShapeQuad {
public:
    /// `occlusion` has two bits for each of corners 0 to 3.
    ShapeQuad(int cell, BlockId block, const ShapeFace& face, std::uint8_t occlusion)
        : words_{static_cast<std::uint32_t>(cell | index_of(face.tile) << kPositionBits |
                                            FaceLight::kEven << kGradesShift),
                 static_cast<std::uint32_t>(block | occlusion << kOcclusionShift),
                 pack(face.corners[0]) | pack(face.corners[1]) << kPositionBits,
                 pack(face.corners[3]) | pack(face.window) << kPositionBits} {}

    /// Carries a cube's quad, so that blended cubes and shapes can be drawn in one order. Only the shader
    /// reads it back.
    explicit ShapeQuad(const Quad& cube) : words_{kCarriesCube << kPositionBits} {
        const auto halves = std::bit_cast<std::array<std::uint32_t, 2>>(cube);
        words_[2] = halves[0];
        words_[3] = halves[1];
    }

    [[nodiscard]] glm::ivec3 position() const {
        return position_of(static_cast<int>(words_[0] & kPositionMask));
    }
    [[nodiscard]] BlockId block() const { return static_cast<BlockId>(words_[1]); }
    /// Which of the block's faces it shows a part of.
    [[nodiscard]] Face tile() const { return static_cast<Face>(words_[0] >> kPositionBits & kTileMask); }
    [[nodiscard]] int occlusion_at(int corner) const {
        return static_cast<int>(words_[1] >> (kOcclusionShift + 2 * corner) & 3);
    }

    /// Corner 0 to 3, relative to the chunk.
    [[nodiscard]] glm::vec3 corner_position(int corner) const {
        return glm::vec3(position()) + glm::vec3(corners()[corner]) / float{kShapeUnits};
    }

    /// The way that it faces, unless it is at a slant.
    [[nodiscard]] std::optional<Face> axis_aligned_face() const { return face_of_corners(corners()); }

    /// From (0, 0) at the tile's top left to (1, 1).
    [[nodiscard]] glm::vec2 place_on_tile(int corner) const {
        const auto edge = [&](int place) { return (words_[3] >> kPositionBits) / place % kEdges; };
        return glm::vec2(edge(corner == 1 || corner == 2 ? kEdges * kEdges : 1),
                         edge(corner >= 2 ? kEdges * kEdges * kEdges : kEdges)) /
               float{kShapeUnits};
    }

    /// By corner 0 to 3.
    [[nodiscard]] FaceLight light() const {
        return {static_cast<std::uint8_t>(words_[1] >> kLightShift),
                static_cast<std::uint16_t>(words_[0] >> kGradesShift)};
    }
    void set_light(FaceLight light) {
        words_[0] = (words_[0] & ((1U << kGradesShift) - 1)) | std::uint32_t{light.grades} << kGradesShift;
        words_[1] = (words_[1] & ((1U << kLightShift) - 1)) | std::uint32_t{light.front} << kLightShift;
    }

private:
    static constexpr int kPositionBits = 15;  // Of a cell or a corner, as cell_of() packs it.
    static constexpr std::uint32_t kPositionMask = (1U << kPositionBits) - 1;
    static constexpr std::uint32_t kTileMask = 7;
    static constexpr int kGradesShift = 18;
    static constexpr int kOcclusionShift = 16;
    static constexpr int kLightShift = 24;
    static constexpr int kBias = 8;  // Added to a corner, which may lie this far outside its cell.
    static constexpr std::uint32_t kCarriesCube = 7;  // In place of the tile: no Face has this value.
    // A window is four digits in this base, which fit where four bit fields would not.
    static constexpr int kEdges = kShapeUnits + 1;

    static std::uint32_t pack(glm::ivec3 corner) { return cell_of(corner + kBias); }
    static std::uint32_t pack(glm::ivec4 window) {
        return ((window.w * kEdges + window.z) * kEdges + window.y) * kEdges + window.x;
    }
    static glm::ivec3 unpack(std::uint32_t bits) {
        return position_of(static_cast<int>(bits & kPositionMask)) - kBias;
    }

    [[nodiscard]] std::array<glm::ivec3, 4> corners() const {
        const glm::ivec3 first = unpack(words_[2]);
        const glm::ivec3 second = unpack(words_[2] >> kPositionBits);
        const glm::ivec3 fourth = unpack(words_[3]);
        return {first, second, second + fourth - first, fourth};
    }

    std::array<std::uint32_t, 4> words_;
};

static_assert(sizeof(ShapeQuad) == 16);

}  // namespace voxatlas
