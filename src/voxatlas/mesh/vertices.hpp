#pragma once

#include <array>
#include <cstdint>
#include <glm/vec3.hpp>
#include <span>
#include <vector>

#include "voxatlas/atlas/uv_table.hpp"
#include "voxatlas/blocks/block_table.hpp"
#include "voxatlas/look/theme.hpp"
#include "voxatlas/mesh/mesher.hpp"
#include "voxatlas/mesh/voxel_mesher.hpp"

namespace voxatlas {

/// How much light is left at each level of occlusion. The shaders use the same values.
inline constexpr std::array kOcclusionLight{1.0F, 0.68F, 0.5F, 0.34F};

/// Gives quads their vertices and UVs in one theme. Borrows the theme and the table.
class VertexBuilder {
public:
    VertexBuilder(const Theme& theme, const BlockTable& blocks, bool tint = true);

    /// Appends a face for each cube face that `quads` cover, since a UV cannot repeat an atlas tile.
    /// `origin` is their chunk's lowest corner.
    void append(std::span<const Quad> quads, glm::ivec3 origin, VertexBuffers& out);

    /// The same for all of one pass, shapes included.
    void append(const PassQuads& pass, glm::ivec3 origin, VertexBuffers& out);

private:
    struct ResolvedLook {
        std::uint16_t tile;
        int quarter_turns;
        glm::vec3 tint;
    };

    const ResolvedLook& look_of(BlockId block, Face face);
    void append_shape(const ShapeQuad& quad, glm::ivec3 origin, VertexBuffers& out);
    void append_face(const Quad& quad, glm::ivec3 origin, VertexBuffers& out);

    const Theme& theme_;
    const BlockTable& blocks_;
    bool tint_;
    UvTable uv_table_;
    std::vector<ResolvedLook> looks_;  // By block and face.
    std::vector<std::uint16_t> tiles_;
};

}  // namespace voxatlas
