#pragma once

#include <vector>

#include "voxatlas/scene/shadow_map_contents.hpp"

namespace voxatlas {

/// One cascade's shadow map, and what brings it up to date.
struct ShadowMapPlan {
    double reach = 0;  ///< As Cascade has it.
    MapSquare square;
    std::vector<Rect> cleared;  ///< These texels are cleared first.
    DrawList::Solid casters;    ///< Then these are drawn.
};

/// Where all shadow maps begin and end along z, in sun space.
struct ShadowDepths {
    double nearest = 0;  ///< Depth 0, on the sun's side.
    double farthest = 0;
};

/// Cascaded shadow maps for one frame.
struct ShadowPlan {
    glm::dmat3 to_sun_space{1};
    glm::dvec3 eye{0};  ///< In sun space.
    ShadowDepths depths;
    /// From the widest, each in the layer of its index. None if nothing casts a shadow.
    std::vector<ShadowMapPlan> maps;

    /// From positions relative to the eye into a map's clip space.
    [[nodiscard]] glm::mat4 projection(const MapSquare& square) const;
};

/// Keeps shadow maps from frame to frame, so that a frame draws only the casters that they lack.
///
/// A map starts afresh when the sun moves, when the eye has used up the room round its cascade, and when a
/// plan has more maps than the last fresh one or maps of another size. Every plan must be carried out.
class ShadowPlanner {
public:
    /// Chooses the cascades for the chunks that `seen` draws, and the quads that can shade them.
    [[nodiscard]] ShadowPlan plan(const ChunkIndex& index, const DrawList& seen, const ShadowView& view);

    /// Call it with each mesh that the index is given.
    void outdate(const ColumnMesh& mesh);

private:
    struct KeptMap {
        ShadowMapContents contents;
        bool has_indoors = false;
    };

    void start_afresh_if_needed(const ShadowPlan& wanted, std::size_t maps, int texels);

    glm::dmat3 to_sun_space_{1};
    ShadowDepths depths_;
    int texels_ = 0;
    std::vector<KeptMap> maps_;
};

}  // namespace voxatlas
