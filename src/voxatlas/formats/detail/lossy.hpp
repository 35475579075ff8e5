#pragma once

#include <cstddef>
#include <span>
#include <string>

#include "voxatlas/formats/world_file.hpp"

/// What the writers share: walking the blocks, and saying what a format cannot hold.
namespace voxatlas::lossy {

/// Calls `visit(position, id)` for each block that `census` counted, in a fixed order.
/// @throws Error, naming `file`, at a block that it did not: a running game may write to a save at any time.
template <class Visit>
void for_each_block(const ChunkSource& source, const Census& census, const std::string& file,
                    const Visit& visit) {
    for (const ColumnKey key : source.columns_in(census.box)) {
        for (const auto& [y, chunk] : source.load(key)) {
            const glm::ivec3 corner = ChunkKey(key.x, y, key.y) * kChunkSide;
            for (int cell = 0; cell < kChunkCells; ++cell) {
                const BlockId id = chunk->block(cell);
                if (id == kAir) continue;
                const glm::ivec3 position = corner + position_of(cell);
                if (id >= census.counts.size() || census.counts[id] == 0 || !census.box.contains(position))
                    throw Error(file + ": the world changed while it was read");
                visit(position, id);
            }
        }
    }
}

/// The world's own, or else MagicaVoxel's.
[[nodiscard]] Palette palette_of(const WorldFile& world);

/// The index of the choice that looks most like `colour`. Alpha does not count.
[[nodiscard]] std::size_t nearest_colour(Rgba colour, std::span<const Rgba> choices);

/// "2 block entities and 1 entity", or nothing if the world has neither.
[[nodiscard]] std::string entities_in_words(const WorldFile& world);

/// Starts the message with the file's name.
void warn(const SaveOptions& options, const std::string& message);

}  // namespace voxatlas::lossy
