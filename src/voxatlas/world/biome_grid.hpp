#pragma once

#include <array>

#include "voxatlas/world/biome_cells.hpp"

namespace voxatlas {

class Surroundings;

/// A column's biome cells with a border of one cell, so that colours blend across its sides.
struct BiomeGrid {
    static constexpr int kSide = kBiomeCellsAcross + 2;

    BiomeGrid() = default;
    /// The border repeats the edge.
    explicit BiomeGrid(const BiomeCells& own);
    /// The border is the neighbours'.
    explicit BiomeGrid(const Surroundings& columns);

    /// From -1 to kBiomeCellsAcross.
    [[nodiscard]] BiomeId at(glm::ivec2 cell) const { return cells_[index_of(cell)]; }
    [[nodiscard]] bool empty() const { return *this == BiomeGrid(); }

    bool operator==(const BiomeGrid&) const = default;

private:
    static int index_of(glm::ivec2 cell) { return cell.x + 1 + (cell.y + 1) * kSide; }

    void spread_into_gaps();

    std::array<BiomeId, std::size_t{kSide} * kSide> cells_{};
};

}  // namespace voxatlas
