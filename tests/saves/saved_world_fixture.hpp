#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

#include "voxatlas/saves/open_world.hpp"
#include "voxatlas/saves/saved_world_writer.hpp"
#include "voxatlas/world/world.hpp"

namespace voxatlas::test {

inline const SavedSource& saved_source_of(const WorldFile& file) {
    return dynamic_cast<const SavedSource&>(*file.source);
}

/// Changes one block, and returns what a writer needs to hear of it.
inline ChunksByKey edit_of(World& world, glm::ivec3 position, std::string_view state) {
    world.set_block(position, world.blocks().intern(state));
    return {{chunk_of(position), world.column(column_of(position))->at(chunk_of(position).y)}};
}

inline std::string state_in_file(const std::filesystem::path& path, glm::ivec3 position) {
    World world(open_world(path).source);
    return world.blocks()[world.block(position)].state;
}

}  // namespace voxatlas::test
