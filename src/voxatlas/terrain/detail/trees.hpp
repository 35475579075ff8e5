#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "voxatlas/terrain/detail/column_buffer.hpp"

namespace voxatlas::detail {

/// What is wider than a block, and so may reach from one column into the next: trees, bushes and boulders.
class Trees {
public:
    enum class Kind : std::uint8_t { oak, great_oak, birch, spruce, acacia, dark_oak, cherry, bush, boulder };
    struct TreeBlocks {
        BlockId trunk, leaves;
    };

    struct Tree {
        glm::ivec3 root;
        Kind kind;
        TreeBlocks blocks;
    };
    /// Takes each block of a tree, at its place in the world.
    using Put = std::function<void(glm::ivec3, BlockId)>;

    static constexpr int kReach = 6;  ///< No block is farther than this from its root, along x or z.

    Trees(std::uint64_t seed, BlockTable& blocks);

    /// Each square of a grid holds at most one tree. Returns its site, for the square that holds `place`.
    [[nodiscard]] glm::ivec2 site_near(glm::ivec2 place) const;
    /// The tree at a site whose ground is at `root`, if the ground there is fertile.
    [[nodiscard]] std::optional<Tree> tree_at(const Landscape& land, glm::ivec3 root) const;
    /// The trees that may reach into the area from `low` to `high` in x and z, always in the same order.
    [[nodiscard]] std::vector<Tree> reaching(const Landscape& land, glm::ivec2 low, glm::ivec2 high) const;
    void build(const Tree& tree, const Put& put) const;

    void grow(const Landscape& land, ColumnBuffer& buffer) const;

private:
    [[nodiscard]] std::optional<Kind> choose(const Landscape& land, glm::ivec3 root) const;

    Noise places_, groves_;
    std::array<TreeBlocks, 9> blocks_by_kind_{};
};

}  // namespace voxatlas::detail
