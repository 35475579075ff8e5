#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <optional>

#include "voxatlas/blocks/shape.hpp"
#include "voxatlas/mesh/decal.hpp"
#include "voxatlas/mesh/face_light.hpp"
#include "voxatlas/mesh/quad.hpp"

namespace voxatlas {

/// How much of its cell still water fills once it is lit. `shaders/cube.glsl` has the same value.
inline constexpr float kWaterSurface = 0.875F;

/// A fluid's height at a corner is in eighths of that of its still surface. This one is the top of the cell.
inline constexpr int kBrimHeight = 9;
/// And this one is the still surface of the layer below.
inline constexpr int kPoolBelowHeight = 15;

/// One face that the greedy path does not draw, in 16 bytes. `shaders/shape.vert` reads the same bits.
///
///     word 0: cell (15 bits), kind (3), light grades (14)
///     word 1: block (16), occlusion (8), light in front (8)
///     word 2: for a model, the face's number; for a fluid, its side (3) and whether it is lowered (1)
///     word 3: for a fluid, the height of each corner (4 each)
///
/// A decal is lit evenly. In place of the grades it has its pattern plus one (6), its layer (5) and whether
/// it glows (1). Word 2 is its colour (24) and its face's number (8), and word 3 its four edges (8 each).
///
/// A model's corners and UVs stay in its Shape, and in a table on the GPU.
class ShapeQuad {
public:
    enum class Kind : std::uint8_t {
        model,
        fluid,  ///< A face of water or lava that flows.
        cube,   ///< Carries a Quad, so that blended cubes and shapes can be drawn in one order.
        decal,  ///< Only in the cut-out pass.
    };

    /// `occlusion` has two bits for each of corners 0 to 3.
    ShapeQuad(int cell, BlockId block, int face_number, std::uint8_t occlusion)
        : words_{first_word(cell, Kind::model),
                 static_cast<std::uint32_t>(block | occlusion << kOcclusionShift),
                 static_cast<std::uint32_t>(face_number)} {}

    /// That side of the cell, with its corners 0 to 3 at `heights`.
    ShapeQuad(int cell, BlockId block, Face side, const std::array<int, 4>& heights)
        : words_{first_word(cell, Kind::fluid), block, static_cast<std::uint32_t>(index_of(side))} {
        for (int corner = 0; corner < 4; ++corner) words_[3] |= heights[corner] << (kHeightBits * corner);
    }

    /// Only the shader reads it back.
    explicit ShapeQuad(const Quad& cube) : words_{first_word(0, Kind::cube)} {
        const auto halves = std::bit_cast<std::array<std::uint32_t, 2>>(cube);
        words_[2] = halves[0];
        words_[3] = halves[1];
    }

    /// On a face that can_carry_decal(), with the light in front of that face and its mean occlusion.
    ShapeQuad(const ShapeQuad& face, const Decal& decal) : words_{} {
        constexpr int kEveryCorner = 0b01'01'01'01;
        int occlusion = 0;
        for (int corner = 0; corner < 4 && !decal.glowing; ++corner) occlusion += face.occlusion_at(corner);
        words_[0] = face.cell() | static_cast<int>(Kind::decal) << kCellBits |
                    (decal.pattern.value_or(-1) + 1) << kGradesShift | decal.layer << kLayerShift |
                    int{decal.glowing} << kGlowShift;
        words_[1] = face.block() | (occlusion + 2) / 4 * kEveryCorner << kOcclusionShift |
                    std::uint32_t{face.light().front} << kLightShift;
        words_[2] = word_of({decal.colour.r, decal.colour.g, decal.colour.b, face.face_number()});
        words_[3] = word_of({decal.from.x, decal.from.y, decal.to.x, decal.to.y});
    }

    [[nodiscard]] bool can_carry_decal() const { return kind() == Kind::model && face_number() <= UINT8_MAX; }

    /// Of a decal.
    [[nodiscard]] Decal decal() const {
        const auto pattern = static_cast<int>(words_[0] >> kGradesShift & 63);
        return {.from = {byte_of(3, 0), byte_of(3, 1)},
                .to = {byte_of(3, 2), byte_of(3, 3)},
                .colour = {byte_of(2, 0), byte_of(2, 1), byte_of(2, 2), 255},
                .pattern = pattern == 0 ? std::nullopt : std::optional(pattern - 1),
                .layer = static_cast<int>(words_[0] >> kLayerShift & 31),
                .glowing = (words_[0] >> kGlowShift & 1) != 0};
    }

    [[nodiscard]] Kind kind() const { return static_cast<Kind>(words_[0] >> kCellBits & 7); }
    [[nodiscard]] int cell() const { return static_cast<int>(words_[0] & ((1U << kCellBits) - 1)); }
    [[nodiscard]] glm::ivec3 position() const { return position_of(cell()); }
    [[nodiscard]] BlockId block() const { return static_cast<BlockId>(words_[1]); }
    /// Of a model or a decal: an index into its block's Shape::faces.
    [[nodiscard]] int face_number() const {
        return kind() == Kind::decal ? byte_of(2, 3) : static_cast<int>(words_[2]);
    }
    /// Of a fluid.
    [[nodiscard]] Face side() const { return static_cast<Face>(words_[2] & 7); }
    [[nodiscard]] int occlusion_at(int corner) const {
        return static_cast<int>(words_[1] >> (kOcclusionShift + 2 * corner) & 3);
    }

    /// Corners 0 to 3, in blocks from the cell's lowest corner. `shape` is its block's.
    [[nodiscard]] std::array<glm::vec3, 4> corners(const Shape& shape) const {
        if (kind() == Kind::model) return shape.faces[face_number()].corners;
        if (kind() == Kind::decal) return decal().corners_on(shape.faces[face_number()].corners);
        const float surface = (words_[2] & kLoweredBit) != 0 ? kWaterSurface : 1;
        std::array<glm::vec3, 4> points{};
        for (int corner = 0; corner < 4; ++corner) {
            const std::uint32_t height = words_[3] >> (kHeightBits * corner) & ((1U << kHeightBits) - 1);
            points[corner] = box_corner(glm::vec3(0), glm::vec3(1), side(), corner);
            points[corner].y = height == kBrimHeight ? 1 : surface * static_cast<float>(height) / 8;
            if (height == kPoolBelowHeight) points[corner].y = surface - 1;
        }
        return points;
    }

    /// The way that it faces, unless it is a model's face at a slant.
    [[nodiscard]] std::optional<Face> normal(const Shape& shape) const {
        return kind() == Kind::fluid ? side() : shape.faces[face_number()].normal;
    }

    /// By corner 0 to 3. Of a decal, only `front` has a meaning.
    [[nodiscard]] FaceLight light() const {
        return {static_cast<std::uint8_t>(words_[1] >> kLightShift),
                static_cast<std::uint16_t>(words_[0] >> kGradesShift)};
    }
    void set_light(FaceLight light) {
        words_[0] = (words_[0] & ((1U << kGradesShift) - 1)) | std::uint32_t{light.grades} << kGradesShift;
        words_[1] = (words_[1] & ((1U << kLightShift) - 1)) | std::uint32_t{light.front} << kLightShift;
    }
    /// Makes flowing water meet the lowered surface of still water.
    void lower() { words_[2] |= kLoweredBit; }

private:
    static constexpr int kCellBits = 15;
    static constexpr int kGradesShift = 18;
    static constexpr int kOcclusionShift = 16;
    static constexpr int kLightShift = 24;
    static constexpr int kLayerShift = 24;
    static constexpr int kGlowShift = 29;
    static constexpr int kHeightBits = 4;
    static constexpr std::uint32_t kLoweredBit = 1U << 3;

    static std::uint32_t first_word(int cell, Kind kind) {
        return cell | static_cast<int>(kind) << kCellBits | FaceLight::kEven << kGradesShift;
    }

    static std::uint32_t word_of(const std::array<int, 4>& bytes) {
        return bytes[0] | bytes[1] << 8 | bytes[2] << 16 | static_cast<std::uint32_t>(bytes[3]) << 24;
    }

    [[nodiscard]] std::uint8_t byte_of(int word, int byte) const {
        return static_cast<std::uint8_t>(words_[word] >> 8 * byte);
    }

    std::array<std::uint32_t, 4> words_;
};

static_assert(sizeof(ShapeQuad) == 16);

}  // namespace voxatlas
