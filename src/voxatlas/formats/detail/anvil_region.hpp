#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <glm/vec2.hpp>
#include <optional>
#include <span>
#include <string>

#include "voxatlas/formats/nbt.hpp"

namespace voxatlas::detail {

inline constexpr int kRegionSide = 32;  ///< In Minecraft's chunks.
inline constexpr int kRegionSlots = kRegionSide * kRegionSide;
inline constexpr std::uint64_t kRegionSectorBytes = 4096;
inline constexpr std::uint64_t kRegionHeaderBytes = 2 * kRegionSectorBytes;

/// Where a region keeps one chunk.
struct RegionEntry {
    std::uint32_t sector = 0;
    std::uint32_t sectors = 0;

    [[nodiscard]] bool used() const { return sector != 0 || sectors != 0; }
    bool operator==(const RegionEntry&) const = default;
};
using RegionTable = std::array<RegionEntry, kRegionSlots>;

[[nodiscard]] RegionTable read_region_table(ByteSpan header, std::string_view file);

/// The X and Z of a file named "r.X.Z.mca".
[[nodiscard]] std::optional<glm::ivec2> region_position(const std::filesystem::path& path);

/// A chunk as a region stores it.
struct PackedChunk {
    Bytes bytes;  ///< They may run on past its end.
    std::size_t stated_size;
    int packing;
};

/// The container of 32 x 32 chunks, x fastest. Reads only what is asked for, from any thread.
class Region {
public:
    /// Fills a span from an offset; both lie inside the file.
    using ReadAt = std::function<void(std::uint64_t offset, std::span<std::uint8_t> into)>;

    /// Reads a file beside the region, as read_file() does.
    using ReadBeside = std::function<Bytes(const std::filesystem::path& file, std::uint64_t limit)>;

    /// @throws Error if the table of chunks is cut off.
    Region(std::filesystem::path path, std::uint64_t size, ReadAt read_at, ReadBeside read_beside);

    /// Whether the file still has that chunk where it was when the region was opened.
    [[nodiscard]] bool is_current(int slot) const;
    [[nodiscard]] bool has(int slot) const { return table_[slot].used(); }
    /// In the world if the file's name tells, else in the region.
    [[nodiscard]] glm::ivec2 chunk_position(int slot) const;
    /// "FILE: chunk X, Z", which starts the messages about it.
    [[nodiscard]] std::string name_of(int slot) const;
    /// Of the table of chunks, which changes whenever the game saves one.
    [[nodiscard]] std::uint64_t digest() const { return digest_; }
    /// The tags of that chunk, unpacked but not checked. @throws Error if they do not unpack.
    [[nodiscard]] Bytes read(int slot) const;
    [[nodiscard]] PackedChunk read_packed(int slot) const { return read_packed(slot, name_of(slot)); }

private:
    [[nodiscard]] PackedChunk read_packed(int slot, std::string_view name) const;
    [[nodiscard]] Bytes bytes_at(std::uint64_t offset, std::uint64_t size, std::string_view name) const;
    [[nodiscard]] Bytes oversized_chunk(int slot) const;

    std::filesystem::path path_;
    std::optional<glm::ivec2> position_;
    std::uint64_t size_;
    ReadAt read_at_;
    ReadBeside read_beside_;
    RegionTable table_;
    std::uint64_t digest_;
};

}  // namespace voxatlas::detail
