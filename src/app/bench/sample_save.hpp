#pragma once

#include <filesystem>

namespace voxatlas::app {

/// Writes 256 x 256 blocks of the default terrain into `folder`, as the blocks of a Minecraft 1.21 save.
void write_sample_save(const std::filesystem::path& folder);

}  // namespace voxatlas::app
