#pragma once

#include <optional>

#include "voxatlas/gl/detail/objects.hpp"
#include "voxatlas/gl/renderer.hpp"
#include "voxatlas/scene/sky.hpp"

namespace voxatlas::gl::detail {

/// Sets the uniforms of sky.glsl and water.glsl in the program that is in use.
void set_sky(const Program& program, const Sky& sky, const DrawOptions& options);

/// Draws the sky at the far plane.
class SkyPass {
public:
    explicit SkyPass(const Api& gl);

    /// After the solid world, so that only the pixels which it leaves are shaded.
    void draw(Camera camera, const Sky& sky, const DrawOptions& options);

private:
    const Program& program_for(bool night);

    const Api& gl_;
    // Each is compiled when it is first needed.
    std::optional<Program> by_day_;
    std::optional<Program> by_night_;
    VertexArray no_vertices_;
};

}  // namespace voxatlas::gl::detail
