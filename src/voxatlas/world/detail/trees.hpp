#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "voxatlas/world/detail/column_draft.hpp"

namespace voxatlas::detail {

/// What is wider than a block, and so may reach from one column into the next: trees, bushes and boulders.
class Trees {
public:
    enum class Kind : std::uint8_t { oak, great_oak, birch, spruce, acacia, dark_oak, cherry, bush, boulder };
    struct Timber {
        BlockId trunk, crown;
    };

    Trees(std::uint64_t seed, BlockTable& blocks);

    void grow(const Landscape& land, ColumnDraft& draft) const;

private:
    [[nodiscard]] std::optional<Kind> choose(const Landscape& land, glm::ivec3 root) const;

    Noise places_, groves_;
    std::array<Timber, 9> timbers_{};  // By Kind.
};

}  // namespace voxatlas::detail
