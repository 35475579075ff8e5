#pragma once

#include <cstddef>

namespace voxatlas {

/// Call after freeing this many bytes in small pieces. The allocator would keep them for itself; once
/// they add up, this makes it hand them back to the system.
void note_freed(std::size_t bytes);

}  // namespace voxatlas
