#pragma once

#include <array>
#include <glm/vec2.hpp>
#include <optional>

#include "voxatlas/blocks/model.hpp"

namespace voxatlas {

/// A decal's edges are measured in this many parts of its face. `shaders/decal.glsl` has the same value.
inline constexpr int kDecalUnits = 240;

/// A coloured rectangle that lies on a face of a model: part of a sign's text, or a banner's pattern.
struct Decal {
    glm::ivec2 from{0};  ///< From the face's corner 0: x toward corner 1, and y toward corner 3.
    glm::ivec2 to{kDecalUnits};
    Rgba colour = kWhite;
    /// An index into kBannerPatterns, whose texture it shows with the face's UVs. Nothing for plain colour.
    std::optional<int> pattern;
    int layer = 0;  ///< 0 to 31. A higher one covers a lower one.
    bool glowing = false;

    /// Its own corners 0 to 3, from those of its face. They may be positions or UVs.
    template <class Point>
    [[nodiscard]] std::array<Point, 4> corners_on(const std::array<Point, 4>& face) const {
        const auto point_at = [&](int x, int y) {
            const glm::vec2 place = glm::vec2(x, y) / float{kDecalUnits};
            return face[0] + (face[1] - face[0]) * place.x + (face[3] - face[0]) * place.y;
        };
        return {point_at(from.x, from.y), point_at(to.x, from.y), point_at(to.x, to.y),
                point_at(from.x, to.y)};
    }

    bool operator==(const Decal&) const = default;
};

}  // namespace voxatlas
