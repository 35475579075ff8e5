#pragma once

#include "voxatlas/gl/context.hpp"

namespace voxatlas::test {

/// One headless OpenGL context for all tests, current on the main thread.
[[nodiscard]] const gl::Context& shared_context();

}  // namespace voxatlas::test
