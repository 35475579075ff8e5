#include "voxatlas/gl/detail/sky_pass.hpp"

namespace voxatlas::gl::detail {

void set_sky(const Program& program, const Sky& sky, const DrawOptions& /*options*/) {
    program.set("to_sun", sky.to_sun);
    program.set("zenith", sky.zenith);
    program.set("horizon", sky.horizon);
    program.set("glow", sky.glow);
}

SkyPass::SkyPass(const Api& gl)
    : gl_(gl), program_(gl, shader_source("sky.vert"), shader_source("sky.frag")), no_vertices_(gl) {}

void SkyPass::draw(Camera camera, const Sky& sky, const DrawOptions& options) const {
    if (camera.ortho_height) camera = {.yaw = camera.yaw, .pitch = 20, .fov = 40};  // A plain backdrop.
    const double reach = camera.half_height(1), aspect = static_cast<double>(options.size.x) / options.size.y;
    program_.use();
    set_sky(program_, sky, options);
    program_.set("picture_to_ray",
                 glm::mat3(camera.right() * reach * aspect, camera.up() * reach, camera.forward()));
    gl_.PolygonMode(GL_FRONT_AND_BACK, GL_FILL);
    gl_.BindVertexArray(no_vertices_.name());
    gl_.DrawArrays(GL_TRIANGLES, 0, 3);
}

}  // namespace voxatlas::gl::detail
