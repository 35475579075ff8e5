#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <span>

namespace voxatlas::detail {

/// Litematica's way to store palette indices in longs: from the low bits up, with no padding, so that
/// an index may run on into the next long.
class IndexPacking {
public:
    explicit IndexPacking(std::size_t palette_size)
        : bits_(static_cast<int>(std::bit_width(std::max<std::size_t>(palette_size, 4) - 1))) {}

    [[nodiscard]] std::uint64_t longs_for(std::uint64_t cells) const { return (cells * bits_ + 63) / 64; }

    [[nodiscard]] std::uint32_t get(std::span<const std::int64_t> longs, std::uint64_t cell) const {
        const std::uint64_t word = cell * bits_ / 64, shift = cell * bits_ % 64;
        std::uint64_t index = static_cast<std::uint64_t>(longs[word]) >> shift;
        if (shift + bits_ > 64) index |= static_cast<std::uint64_t>(longs[word + 1]) << (64 - shift);
        return index & ((std::uint64_t{1} << bits_) - 1);
    }

    [[nodiscard]] int bits() const { return bits_; }

private:
    int bits_;
};

}  // namespace voxatlas::detail
