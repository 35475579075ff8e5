#pragma once

#include <array>
#include <map>
#include <optional>
#include <string_view>
#include <vector>

#include "voxatlas/formats/detail/legacy_blocks.hpp"
#include "voxatlas/formats/world_file.hpp"

namespace voxatlas::detail {

inline constexpr int kSectionSide = 16;
inline constexpr int kSectionCells = kSectionSide * kSectionSide * kSectionSide;
/// Sections are numbered from minus this up to it, which is more than any data pack may ask for.
inline constexpr int kSectionReach = 128;

using SectionCells = std::array<BlockId, kSectionCells>;

/// x runs fastest, then z, then y.
constexpr glm::ivec3 position_in_section(int cell) { return {cell & 15, cell >> 8, cell >> 4 & 15}; }

/// One of Minecraft's chunks: 16 x 16 blocks, at every height.
struct AnvilChunk {
    glm::ivec2 position{0};                ///< In chunks.
    int data_version = 0;                  ///< 0 before Minecraft 1.9.
    std::map<int, SectionCells> sections;  ///< By y. Those of pure air are left out.
};

/// Reads a chunk of any version since 1.2. `name` starts the errors. @throws Error if it is damaged.
[[nodiscard]] AnvilChunk decode_chunk(const nbt::Compound& root, std::string_view name,
                                      const BlockReader& reader, const LegacyIds& ids);

/// In the coordinates that the chunk gives them.
[[nodiscard]] std::vector<BlockEntity> decode_block_entities(const nbt::Compound& root,
                                                             std::string_view name);

/// Minecraft 1.17 moved them to other files.
[[nodiscard]] std::vector<Entity> decode_entities(const nbt::Compound& root, std::string_view name);

}  // namespace voxatlas::detail
