#pragma once

namespace voxatlas::gl {

/// What to tell a user whose driver cannot make the context that we need.
inline constexpr const char* kNeedsOpenGl33 =
    "voxatlas needs OpenGL 3.3 or later; update the graphics driver";

}  // namespace voxatlas::gl
