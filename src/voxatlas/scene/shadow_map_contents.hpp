#pragma once

#include <cstdint>
#include <map>
#include <unordered_map>
#include <vector>

#include "voxatlas/scene/cascades.hpp"
#include "voxatlas/scene/draw_list.hpp"

namespace voxatlas {

/// Where a shadow map lies in sun space. Its texels are fixed in the world, so shadows do not crawl as the
/// camera moves.
struct MapSquare {
    glm::dvec2 corner{0};  ///< The lowest.
    double texel = 0;      ///< Its width in blocks.
    int texels = 0;        ///< Along one side.

    [[nodiscard]] static MapSquare round(glm::dvec2 centre, double texel, int texels);
    [[nodiscard]] double side() const { return texel * texels; }
    /// Whether the cascade lies inside, to within a texel.
    [[nodiscard]] bool holds(const Cascade& cascade) const;
    /// The texels that something inside `bounds` may be drawn on, counted from the corner.
    [[nodiscard]] Rect texels_under(const SunBounds& bounds) const;
};

/// Which chunks one shadow map has had drawn into it, and which of its texels are out of date.
///
/// A map keeps the nearest depth, so a chunk can be added at any time, or twice. To take one out, its texels
/// are cleared, and the chunks that share them are drawn again.
class ShadowMapContents {
public:
    ShadowMapContents() = default;
    /// A map that is all out of date.
    explicit ShadowMapContents(const MapSquare& square);

    [[nodiscard]] const MapSquare& square() const { return square_; }

    /// Notes that a chunk is drawn, with the seams of the sides in `seams`, a bit for each Face. Returns
    /// false if the map has all of that already.
    bool add(const ChunkPlace& chunk, const SunBounds& bounds, std::uint8_t seams);
    /// Marks the texels of the chunks that `mesh` replaces or removes as out of date.
    void outdate(const ColumnMesh& mesh);
    /// Returns the texels to clear, and forgets the chunks that were drawn on them.
    [[nodiscard]] std::vector<Rect> take_outdated();

private:
    struct Drawn {
        Rect texels;
        std::uint8_t seams = 0;
    };

    void outdate_all();

    MapSquare square_;
    std::unordered_map<LodKey, std::map<int, Drawn>, LodHash> drawn_;
    std::vector<Rect> outdated_;
};

}  // namespace voxatlas
