#pragma once

#include <string>

#include "voxatlas/mesh/mesher.hpp"

namespace voxatlas::test {

// Each returns the first difference in words, or "" if there is none.

/// Whether both cover the same faces once each, with the same block, pass, occlusion and light, and keep
/// every quad in the range of its direction.
[[nodiscard]] std::string difference_in_faces(const MeshView& actual, const MeshView& expected);

/// Whether both hold the same quads, in whatever order within a direction.
[[nodiscard]] std::string difference_in_quads(const MeshView& actual, const MeshView& expected);

}  // namespace voxatlas::test
