#pragma once

#include <array>
#include <cstdint>

namespace voxatlas {

/// Bit u is the cell at u along one line of a chunk.
using BitRow = std::uint32_t;

/// Rows v of one layer of a chunk.
using BitSlice = std::array<BitRow, 32>;

/// The layers of a chunk along one axis.
struct alignas(64) BitVolume : std::array<BitSlice, 32> {};

/// One bit for each cell, laid out three times as `[axis][layer][v]`, with u and v as u_axis() and
/// v_axis() give them. One slice routine then serves all six directions.
using CellMask = std::array<BitVolume, 3>;

}  // namespace voxatlas
