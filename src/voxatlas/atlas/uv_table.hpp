#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "voxatlas/atlas/uv.hpp"
#include "voxatlas/simd/isa.hpp"

namespace voxatlas {

/// The corner function's results for every tile of a grid, for giving UVs to many faces at once.
class UvTable {
public:
    explicit UvTable(Grid grid);

    /// Sets `faces[i]` to the UVs of the tile with index `tiles[i]`, bit for bit as convert_to_uv gives
    /// them. The spans are equally long, and every index is inside the grid.
    void fill(std::span<const std::uint16_t> tiles, std::span<FaceUvs> faces, Isa isa = default_isa()) const;

private:
    std::vector<FaceUvs> by_tile_;
};

}  // namespace voxatlas
