#pragma once

#include <array>
#include <glm/vec4.hpp>
#include <set>
#include <vector>

#include "voxatlas/blocks/block_table.hpp"
#include "voxatlas/look/theme.hpp"

namespace voxatlas::gl::detail {

/// What the shaders know of each block in one theme. `shaders/looks.glsl` says what the bits mean.
struct LookTables {
    static constexpr int kTexelsPerBlock = 8;

    /// For each block: the looks of its six sides, and then where its entries in `models` start.
    std::vector<glm::uvec4> blocks;
    /// The looks of cubes with variants, and the corners, UVs and looks of shapes' faces.
    std::vector<glm::uvec4> models;
    /// The textures whose clear texels are never seen, so that their colour may be changed.
    std::set<AtlasArea> see_through;
    /// Those whose last texel in `blocks` has a w of 1.
    std::vector<BlockId> highlighted;
    /// By Pass: whether any cube or shape needs the slower shaders, which take variants, mirrors and odd
    /// areas.
    std::array<bool, kPasses> general_cubes{};
    std::array<bool, kPasses> general_shapes{};

    [[nodiscard]] std::size_t block_count() const { return blocks.size() / kTexelsPerBlock; }
    /// Adds the block of the next id.
    void add(const Block& block, const Theme& theme);
};

}  // namespace voxatlas::gl::detail
