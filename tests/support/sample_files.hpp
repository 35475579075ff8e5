#pragma once

#include <filesystem>
#include <vector>

#include "voxatlas/core/bytes.hpp"
#include "voxatlas/formats/nbt.hpp"

/// Small, sound files of each format that is read, which between them use most of what it can hold.
namespace voxatlas::test {

[[nodiscard]] std::vector<Bytes> vox_samples();

/// The nodes are not compressed yet.
struct MtsSample {
    Bytes header;
    Bytes nodes;
};
[[nodiscard]] std::vector<MtsSample> mts_samples();

[[nodiscard]] std::vector<nbt::Compound> sponge_samples();
[[nodiscard]] std::vector<nbt::Compound> legacy_schematic_samples();
[[nodiscard]] std::vector<nbt::Compound> litematic_samples();
[[nodiscard]] std::vector<nbt::Compound> structure_samples();
[[nodiscard]] std::vector<nbt::Compound> classic_world_samples();
/// Each is chunk 0, 0.
[[nodiscard]] std::vector<nbt::Compound> anvil_chunk_samples();
[[nodiscard]] std::vector<nbt::Compound> level_dat_samples();
/// Block entities and entities from before Minecraft 1.13.
[[nodiscard]] std::vector<nbt::Compound> old_entity_samples();

/// PNG, JPEG, BMP and TGA.
[[nodiscard]] std::vector<Bytes> image_samples();

}  // namespace voxatlas::test
