#include "voxatlas/gl/detail/sky_pass.hpp"

namespace voxatlas::gl::detail {
namespace {

constexpr double kCloudCell = 192;                        // Blocks in a cell of the clouds' noise.
constexpr double kCloudPeriod = 256;                      // Cells after which that noise repeats.
constexpr glm::dvec2 kWind(2.4, 0.7);                     // Blocks a second.
constexpr glm::dvec4 kWaveRates(0.23, 0.31, 0.43, 0.53);  // Crests a second.

// Wrapped in doubles: a float would make the clouds jump far from the origin, or after hours.
glm::vec2 place_under_clouds(const Camera& camera, double seconds) {
    const glm::dvec2 place = glm::dvec2(camera.position.x, camera.position.z) - kWind * seconds;
    return glm::mod(place / kCloudCell, kCloudPeriod);
}

}  // namespace

void set_sky(const Program& program, const Sky& sky, const DrawOptions& options) {
    program.set("to_sun", sky.to_sun);
    program.set("zenith", sky.zenith);
    program.set("horizon", sky.horizon);
    program.set("nadir", sky.nadir);
    program.set("glow", sky.glow);
    program.set("to_shine", sky.to_shine);
    program.set("shine", sky.shine);
    program.set("wave_phases", glm::vec4(glm::fract(kWaveRates * options.seconds)));
}

SkyPass::SkyPass(const Api& gl) : gl_(gl), no_vertices_(gl) {}

const Program& SkyPass::program_for(bool night) {
    std::optional<Program>& program = night ? by_night_ : by_day_;
    if (program) return *program;
    return program.emplace(gl_, shader_source("sky.vert"),
                           (night ? "#define NIGHT\n" : "") + shader_source("sky.frag"));
}

void SkyPass::draw(Camera camera, const Sky& sky, const DrawOptions& options) {
    const bool plain = camera.ortho_height.has_value();
    if (plain) camera = {.yaw = camera.yaw, .pitch = 20, .fov = 40};
    const double reach = camera.half_height(1);
    const Program& program = program_for(sky.starlight > 0);
    program.use();
    set_sky(program, sky, options);
    const glm::dmat3 whole(camera.right() * reach * options.aspect(), camera.up() * reach, camera.forward());
    const PicturePart part = options.part();
    const glm::dvec2 half = (part.max - part.min) / 2.0;
    program.set("picture_to_ray",
                glm::mat3(whole[0] * half.x, whole[1] * half.y, whole * glm::dvec3(part.min + half, 1)));
    program.set("adorned", plain || !sky.has_sun ? 0.0F : 1.0F);
    program.set("cloud_place", place_under_clouds(camera, options.seconds));
    program.set("cloud_light", sky.cloud_light);
    program.set("cloud_shade", sky.cloud_shade);
    program.set("to_stars",
                glm::transpose(glm::mat3(sky.to_sun, sky.pole, glm::cross(sky.to_sun, sky.pole))));
    program.set("starlight", sky.starlight);
    program.set("pixel_angle", static_cast<float>(2 * reach / options.size.y));
    gl_.PolygonMode(GL_FRONT_AND_BACK, GL_FILL);
    gl_.BindVertexArray(no_vertices_.name());
    gl_.DrawArrays(GL_TRIANGLES, 0, 3);
}

}  // namespace voxatlas::gl::detail
