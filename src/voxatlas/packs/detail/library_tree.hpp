#pragma once

#include <memory>

#include "voxatlas/archive/file_tree.hpp"

namespace voxatlas::detail {

/// A sprite library as the folder of tiles that extracting it would give.
[[nodiscard]] std::unique_ptr<FileTree> open_library_as_tree(const std::filesystem::path& path);

}  // namespace voxatlas::detail
