#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "support/byte_writer.hpp"
#include "voxatlas/archive/compression.hpp"
#include "voxatlas/formats/nbt.hpp"

namespace voxatlas::test {

inline nbt::Compound tags_of(std::vector<nbt::Entry> entries) { return {std::move(entries)}; }

/// Palette indices by cell (x fastest, then z, then y); the other cells hold 0.
using SectionIndices = std::map<int, int>;

inline nbt::LongArray pack_section(const SectionIndices& indices, int bits, bool padded) {
    const int per_long = 64 / bits;
    nbt::LongArray longs(padded ? (4096 + per_long - 1) / per_long : 64 * bits);
    for (const auto& [cell, index] : indices) {
        const int first = padded ? cell / per_long * 64 + cell % per_long * bits : cell * bits;
        for (int bit = 0; bit < bits; ++bit)
            longs[(first + bit) / 64] |= std::int64_t{index >> bit & 1} << (first + bit) % 64;
    }
    return longs;
}

inline nbt::List section_palette(const std::vector<std::string>& states) {
    nbt::List palette;
    for (const std::string& state : states) palette.emplace_back(nbt::palette_entry_of(state));
    return palette;
}

/// A chunk as Minecraft 1.21 writes it, with one section and at most 16 states.
inline nbt::Compound recent_chunk(int x, int z, int section_y, const std::vector<std::string>& states,
                                  const SectionIndices& indices = {}) {
    nbt::Compound blocks = tags_of({{"palette", section_palette(states)}});
    if (states.size() > 1) blocks.set("data", pack_section(indices, 4, true));
    const nbt::Compound section =
        tags_of({{"Y", static_cast<std::int8_t>(section_y)}, {"block_states", blocks}});
    return tags_of({{"DataVersion", 3955}, {"xPos", x}, {"zPos", z}, {"sections", nbt::List{section}}});
}

class RegionWriter {
public:
    RegionWriter& raw(int slot, int compression, ByteSpan payload) {
        const auto size = static_cast<std::int64_t>(payload.size());
        const std::int64_t sector = std::ssize(bytes_) / 4096, sectors = (size + 5 + 4095) / 4096;
        std::ranges::copy(ByteWriter().big(3, {sector}).big(1, {sectors}).bytes(), &bytes_[4UL * slot]);
        bytes_.resize((sector + sectors) * 4096);
        std::ranges::copy(ByteWriter().big(4, {size + 1}).big(1, {compression}).raw(payload).bytes(),
                          &bytes_[sector * 4096]);
        return *this;
    }

    /// In the slot that its position calls for.
    RegionWriter& add(const nbt::Compound& chunk) {
        const auto* level = chunk.find<nbt::Compound>("Level");
        const auto inner = [&](const char* name) {
            return static_cast<int>((level != nullptr ? *level : chunk).find_integer(name).value() & 31);
        };
        return raw(inner("zPos") * 32 + inner("xPos"), 2, compress(nbt::write({"", chunk}), Wrapper::zlib));
    }

    [[nodiscard]] const Bytes& bytes() const { return bytes_; }

private:
    Bytes bytes_ = Bytes(8192);
};

inline Bytes level_dat(const nbt::Compound& data) {
    return compress(nbt::write({"", tags_of({{"Data", data}})}), Wrapper::gzip);
}

}  // namespace voxatlas::test
