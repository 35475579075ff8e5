// Palette indices with no instruction of any one CPU. Most rows repeat the one before, and are not looked up.

#include <algorithm>
#include <cstring>

#include "voxatlas/simd/index_kernels.hpp"

namespace voxatlas::detail::portable {
namespace {

constexpr int kRow = 32;

bool repeats(const std::uint8_t* bytes, int row) {
    return row > 0 && std::memcmp(bytes + row, bytes + row - kRow, kRow) == 0;
}

IdRange narrow(const std::uint16_t* __restrict ids, std::uint8_t* __restrict bytes) {
    IdRange range{ids[0], ids[0]};
    for (int cell = 0; cell < kIndexCount; ++cell) {
        range.lowest = std::min(range.lowest, ids[cell]);
        range.highest = std::max(range.highest, ids[cell]);
        bytes[cell] = static_cast<std::uint8_t>(ids[cell]);
    }
    return range;
}

ByteTable find_used(const std::uint8_t* bytes) {
    ByteTable used{};
    for (int row = 0; row < kIndexCount; row += kRow) {
        if (repeats(bytes, row)) continue;
        for (int cell = row; cell < row + kRow; ++cell) used[bytes[cell]] = 1;
    }
    return used;
}

void translate(const std::uint8_t* bytes, const ByteTable& table, int /*highest*/, std::uint8_t* out) {
    std::array<std::uint8_t, kRow> translated{};
    for (int row = 0; row < kIndexCount; row += kRow) {
        if (!repeats(bytes, row)) {
            for (int x = 0; x < kRow; ++x) translated[x] = table[bytes[row + x]];
        }
        std::memcpy(out + row, translated.data(), kRow);
    }
}

}  // namespace

const IndexKernels kIndexKernels{narrow, find_used, translate};

}  // namespace voxatlas::detail::portable
