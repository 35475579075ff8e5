#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <vector>

#include "voxatlas/formats/nbt_view.hpp"
#include "voxatlas/world/chunk.hpp"

namespace voxatlas::detail {

inline constexpr int kSectionSide = 16;
inline constexpr int kSectionLayerCells = kSectionSide * kSectionSide;
inline constexpr int kSectionCells = kSectionSide * kSectionLayerCells;
/// Sections are numbered from minus this up to it, which is more than any data pack may ask for.
inline constexpr int kSectionReach = 128;

using SectionCells = std::array<BlockId, kSectionCells>;
using SectionIndices = std::array<std::uint16_t, kSectionCells>;

/// x runs fastest, then z, then y.
constexpr glm::ivec3 position_in_section(int cell) { return {cell & 15, cell >> 8, cell >> 4 & 15}; }

/// 16 x 16 x 16 blocks, as indices into a palette that may repeat a block or have one that no cell uses.
class AnvilSection {
public:
    /// One block throughout.
    explicit AnvilSection(BlockId block) : palette_{block} {}
    explicit AnvilSection(const SectionCells& cells);
    /// From the bytes of an array of longs. `owner` names the file. @throws Error if they do not fit.
    AnvilSection(std::vector<BlockId> palette, ByteSpan longs, const nbt::CompoundView& owner);

    [[nodiscard]] const std::vector<BlockId>& palette() const { return palette_; }
    [[nodiscard]] const SectionIndices& indices() const { return indices_ ? *indices_ : kAllFirst; }
    [[nodiscard]] BlockId block(int cell) const { return palette_[indices()[cell]]; }
    [[nodiscard]] bool is_air() const;

private:
    static constexpr SectionIndices kAllFirst{};

    std::vector<BlockId> palette_;
    std::unique_ptr<SectionIndices> indices_;
};

}  // namespace voxatlas::detail
