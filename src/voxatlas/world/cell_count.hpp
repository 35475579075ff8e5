#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>
#include <span>
#include <vector>

#include "voxatlas/world/chunk_source.hpp"

namespace voxatlas {

/// How many of `indices` are 0, 1 and so on. Each is less than `entries`, and they come in rows of 16.
template <class Index>
[[nodiscard]] std::vector<std::uint32_t> count_indices(std::span<const Index> indices, std::size_t entries) {
    constexpr std::size_t kRow = 16;
    // Cells side by side are mostly alike, and each would wait for the last if they shared a counter.
    constexpr std::size_t kLanes = 4;
    std::vector<std::array<std::uint32_t, kLanes>> lanes(entries);
    for (std::size_t first = 0; first < indices.size(); first += kRow) {
        const std::span<const Index, kRow> row = indices.subspan(first).template first<kRow>();
        if (std::memcmp(&row[0], &row[1], (kRow - 1) * sizeof(Index)) == 0) {
            lanes[row[0]][0] += kRow;
            continue;
        }
        for (std::size_t cell = 0; cell < kRow; ++cell) ++lanes[row[cell]][cell % kLanes];
    }
    std::vector<std::uint32_t> counts(entries);
    std::ranges::transform(lanes, counts.begin(),
                           [](const auto& of) { return of[0] + of[1] + of[2] + of[3]; });
    return counts;
}

/// Adds the cells of `box` to `census`, and returns how many are not air. `place_of` gives a cell's position
/// in the box.
template <class Index, class PlaceOf>
std::uint64_t count_cells(std::span<const BlockId> palette, std::span<const Index> indices, const Box& box,
                          PlaceOf place_of, Census& census) {
    const std::vector<std::uint32_t> counts = palette.size() == 1
                                                  ? std::vector{static_cast<std::uint32_t>(indices.size())}
                                                  : count_indices(indices, palette.size());
    std::uint64_t blocks = 0;
    for (std::size_t entry = 0; entry < palette.size(); ++entry) {
        if (palette[entry] == kAir) continue;
        census.counts[palette[entry]] += counts[entry];
        blocks += counts[entry];
    }
    if (blocks == indices.size()) census.box = enclosure(census.box, box);
    if (blocks == 0 || enclosure(census.box, box) == census.box) return blocks;

    glm::ivec3 low = box.size();
    glm::ivec3 high(-1);
    for (int cell = 0; cell < std::ssize(indices); ++cell) {
        if (palette[indices[cell]] == kAir) continue;
        low = glm::min(low, place_of(cell));
        high = glm::max(high, place_of(cell));
    }
    census.box = enclosure(census.box, {box.min + low, box.min + high + 1});
    return blocks;
}

}  // namespace voxatlas
