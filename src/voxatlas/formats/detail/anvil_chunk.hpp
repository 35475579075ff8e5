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
/// The first data version whose blocks are names, not numbers.
inline constexpr int kFirstNamedBlocksVersion = 1451;

using SectionCells = std::array<BlockId, kSectionCells>;

/// x runs fastest, then z, then y.
constexpr glm::ivec3 position_in_section(int cell) { return {cell & 15, cell >> 8, cell >> 4 & 15}; }

/// One of Minecraft's chunks: 16 x 16 blocks, at every height.
struct AnvilChunk {
    glm::ivec2 position{0};                ///< In chunks.
    int data_version = 0;                  ///< 0 before Minecraft 1.9.
    std::map<int, SectionCells> sections;  ///< By y. Those of pure air are left out.
    std::vector<BlockEntity> block_entities;
    std::vector<Entity> entities;  ///< Minecraft 1.17 moved them to other files.
};

/// Reads a chunk of any version since 1.2. `name` starts the errors. @throws Error if it is damaged.
[[nodiscard]] AnvilChunk decode_chunk(const nbt::Compound& root, std::string_view name,
                                      const InternState& intern);

}  // namespace voxatlas::detail
