#pragma once

#include <array>
#include <memory>
#include <string_view>

#include "voxatlas/core/bytes.hpp"
#include "voxatlas/world/coarse_levels.hpp"

namespace voxatlas::detail {

/// Raise it when the bytes change, or the cells that a save is downsampled to.
inline constexpr int kCoarseRegionFormat = 2;
inline constexpr int kRegionColumnsAcross = 16;

/// The columns of one region, x fastest. Null for one that has not been read.
using CoarseRegion =
    std::array<std::shared_ptr<const CoarseLevels>, std::size_t{kRegionColumnsAcross} * kRegionColumnsAcross>;

/// Blocks are written by their states, so the bytes suit any table.
[[nodiscard]] Bytes encode_coarse_region(const CoarseRegion& region, const BlockTable& blocks);

/// `file` is the name that errors give. @throws Error if it is damaged.
[[nodiscard]] CoarseRegion decode_coarse_region(ByteSpan bytes, const BlockTable& blocks,
                                                std::string_view file);

}  // namespace voxatlas::detail
