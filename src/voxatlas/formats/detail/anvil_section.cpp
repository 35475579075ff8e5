#include "voxatlas/formats/detail/anvil_section.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cstring>
#include <utility>

namespace voxatlas::detail {
namespace {

// Written out, so that compilers make it one load.
std::uint64_t long_at(ByteSpan longs, std::size_t index) {
    const std::span<const std::uint8_t, 8> bytes = longs.subspan(8 * index).first<8>();
    const auto part = [&](int byte) { return std::uint64_t{bytes[byte]} << (56 - 8 * byte); };
    return part(0) | part(1) | part(2) | part(3) | part(4) | part(5) | part(6) | part(7);
}

// Four indices from the low bits of `word`, each in 16 bits of its own.
template <int Bits>
std::array<std::uint16_t, 4> spread_four(std::uint64_t word) {
    constexpr std::uint64_t kTwo = (1U << 2 * Bits) - 1;
    constexpr std::uint64_t kOneOfEachPair = ((1U << Bits) - 1) * 0x1'0000'0001;
    const std::uint64_t pairs = (word & kTwo) | (word >> 2 * Bits & kTwo) << 32;
    const std::uint64_t spread = (pairs & kOneOfEachPair) | (pairs >> Bits & kOneOfEachPair) << 16;
    auto four = std::bit_cast<std::array<std::uint16_t, 4>>(spread);
    if constexpr (std::endian::native == std::endian::big) std::ranges::reverse(four);
    return four;
}

// Most sections have 4 bits. A long's bytes are swapped, and then each holds two indices. Returns the
// highest.
int unpack_nibbles(ByteSpan longs, SectionIndices& indices) {
    std::array<std::uint8_t, kSectionCells / 2> pairs;
    for (std::size_t word = 0; word < pairs.size() / 8; ++word) {
        std::uint64_t swapped;
        std::memcpy(&swapped, &longs[8 * word], sizeof swapped);
        swapped = __builtin_bswap64(swapped);
        std::memcpy(&pairs[8 * word], &swapped, sizeof swapped);
    }
    std::uint8_t highest = 0;
    for (std::size_t pair = 0; pair < pairs.size(); ++pair) {
        const std::uint8_t first = pairs[pair] & 15;
        const std::uint8_t second = pairs[pair] >> 4;
        indices[2 * pair] = first;
        indices[2 * pair + 1] = second;
        highest = std::max(highest, std::max(first, second));
    }
    return highest;
}

// Nearly all the others have 5, with which a long holds whole groups of four.
template <int Bits>
void unpack_in_fours(ByteSpan longs, SectionIndices& indices) {
    constexpr int kPerLong = 64 / Bits;
    static_assert(kPerLong % 4 == 0 && kSectionCells % kPerLong % 4 == 0);
    const auto unpack = [&](int word_number, int count) {
        const std::uint64_t word = long_at(longs, word_number);
        for (int first = 0; first < count; first += 4) {
            const std::array<std::uint16_t, 4> four = spread_four<Bits>(word >> first * Bits);
            std::ranges::copy(four, &indices[word_number * kPerLong + first]);
        }
    };
    for (int word = 0; word < kSectionCells / kPerLong; ++word) unpack(word, kPerLong);
    if constexpr (kSectionCells % kPerLong != 0) unpack(kSectionCells / kPerLong, kSectionCells % kPerLong);
}

void unpack_one_by_one(ByteSpan longs, int bits, bool padded, SectionIndices& indices) {
    std::size_t word = 0;
    int shift = 0;
    for (std::uint16_t& cell : indices) {
        std::uint64_t index = long_at(longs, word) >> shift;
        if (shift + bits > 64) index |= long_at(longs, word + 1) << (64 - shift);
        cell = static_cast<std::uint16_t>(index & ((1U << bits) - 1));
        shift += bits;
        if (padded ? shift + bits > 64 : shift >= 64) {
            ++word;
            shift = padded ? 0 : shift - 64;
        }
    }
}

// SSE2 has only a signed maximum, and std::ranges::max would not be vectorised with it.
int highest_of(const SectionIndices& indices) {
    std::int16_t highest = INT16_MIN;
    for (const std::uint16_t index : indices)
        highest = std::max(highest, static_cast<std::int16_t>(index + INT16_MIN));
    return highest - INT16_MIN;
}

// Returns the highest.
int unpack_indices(ByteSpan longs, int bits, bool padded, SectionIndices& indices) {
    if (bits == 4) return unpack_nibbles(longs, indices);
    if (bits == 5 && padded) {
        unpack_in_fours<5>(longs, indices);
    } else {
        unpack_one_by_one(longs, bits, padded, indices);
    }
    return highest_of(indices);
}

}  // namespace

AnvilSection::AnvilSection(const SectionCells& cells) : indices_(std::make_unique<SectionIndices>()) {
    constexpr int kAbsent = -1;
    std::vector<int> index_of_block(std::ranges::max(cells) + 1, kAbsent);
    for (int cell = 0; cell < kSectionCells; ++cell) {
        int& index = index_of_block[cells[cell]];
        if (index == kAbsent) {
            index = static_cast<int>(palette_.size());
            palette_.push_back(cells[cell]);
        }
        (*indices_)[cell] = static_cast<std::uint16_t>(index);
    }
}

AnvilSection::AnvilSection(std::vector<BlockId> palette, ByteSpan longs, const nbt::CompoundView& owner)
    : palette_(std::move(palette)), indices_(std::make_unique_for_overwrite<SectionIndices>()) {
    const int bits = std::max(4, static_cast<int>(std::bit_width(palette_.size() - 1)));
    const int per_long = 64 / bits;
    const std::ptrdiff_t count = std::ssize(longs) / 8;
    // Since 1.16 no index runs across two longs. Where that matters, it shows in the length.
    const bool padded = count == (kSectionCells + per_long - 1) / per_long;
    if (!padded && count != kSectionCells * bits / 64)
        owner.fail(
            fmt::format("damaged: a section has {} longs for a palette of {}", count, palette_.size()));

    const int highest = unpack_indices(longs, bits, padded, *indices_);
    if (highest >= std::ssize(palette_))
        owner.fail(fmt::format("damaged: index {} is outside a palette of {}", highest, palette_.size()));
}

bool AnvilSection::is_air() const {
    if (palette_.size() == 1) return palette_.front() == kAir;
    return std::ranges::all_of(*indices_, [&](std::uint16_t index) { return palette_[index] == kAir; });
}

}  // namespace voxatlas::detail
