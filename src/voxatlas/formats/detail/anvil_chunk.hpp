#pragma once

#include <array>
#include <map>
#include <optional>
#include <string_view>
#include <vector>

#include "voxatlas/formats/detail/anvil_section.hpp"
#include "voxatlas/formats/detail/legacy_blocks.hpp"
#include "voxatlas/formats/detail/palette_cache.hpp"
#include "voxatlas/formats/world_file.hpp"

namespace voxatlas::detail {

inline constexpr int kSectionBiomesAcross = kSectionSide >> kBiomeCellBits;

/// For each 4 x 4 blocks of one of Minecraft's chunks. x runs fastest.
using ChunkBiomes = std::array<BiomeId, std::size_t{kSectionBiomesAcross} * kSectionBiomesAcross>;

/// One of Minecraft's chunks: 16 x 16 blocks, at every height.
struct AnvilChunk {
    glm::ivec2 position{0};                ///< In chunks.
    int data_version = 0;                  ///< 0 before Minecraft 1.9.
    std::map<int, AnvilSection> sections;  ///< By y. Those of pure air are left out.
    ChunkBiomes biomes{};                  ///< At its surface.
};

/// Reads the blocks of one world's chunks, of any version since 1.2. Safe on any thread.
class ChunkDecoder {
public:
    /// Borrows both.
    ChunkDecoder(const BlockReader& reader, const LegacyIds& ids)
        : reader_(&reader), ids_(&ids), palettes_(reader) {}

    /// `tags` are not compressed. `name` starts the errors. @throws Error if it is damaged.
    [[nodiscard]] AnvilChunk decode(ByteSpan tags, std::string_view name) const;

private:
    const BlockReader* reader_;
    const LegacyIds* ids_;
    PaletteCache palettes_;
};

/// In the coordinates that the chunk gives them.
[[nodiscard]] std::vector<BlockEntity> decode_block_entities(const nbt::Compound& root,
                                                             std::string_view name);

/// Minecraft 1.17 moved them to other files.
[[nodiscard]] std::vector<Entity> decode_entities(const nbt::Compound& root, std::string_view name);

}  // namespace voxatlas::detail
