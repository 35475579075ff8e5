#include "voxatlas/gl/detail/frame_shading.hpp"

#include <algorithm>
#include <array>

#include "voxatlas/gl/detail/sky_pass.hpp"
#include "voxatlas/mesh/vertices.hpp"

namespace voxatlas::gl::detail {
namespace {

constexpr float kQuadOverlapPixels = 0.15F;  // It closes the pinholes at T-junctions.
constexpr float kUnderwaterVisibility = 44;  // In blocks.
constexpr glm::vec3 kMurk{0.012F, 0.10F, 0.20F};

// A colour in linear light as the display takes it. Multiplying a texel by that multiplies its light.
glm::vec3 to_display(glm::vec3 light) { return glm::pow(light, glm::vec3(1 / 2.2F)); }

Rgba to_rgba(glm::vec3 light, float alpha) {
    const glm::u8vec4 levels(glm::min(glm::vec4(to_display(light), alpha), 1.0F) * 255.0F + 0.5F);
    return {levels.r, levels.g, levels.b, levels.a};
}

// As fog.glsl takes it.
glm::vec3 fog_of(const FrameShading& frame) {
    const DrawOptions& options = frame.options;
    if (frame.is_murky()) return {-3, 1 / kUnderwaterVisibility, 0};
    const std::optional<double> distance = frame.conditions.fog_distance;
    if (!distance || options.unlit || options.background) return glm::vec3(0);
    return {0.45 * *distance, 1 / (0.52 * *distance), frame.sky.haze};
}

void set_lighting(const Program& program, const FrameShading& frame) {
    const DrawOptions& options = frame.options;
    std::array<glm::vec3, 6> face_light{};
    std::array<glm::vec3, 6> face_shade{};
    for (const Face face : kFaces) {
        face_shade[index_of(face)] = shade_on(frame.sky, face);
        // A side that the sun grazes is nearly in its own shadow.
        const float facing = glm::dot(glm::vec3(normal_of(face)), frame.sky.to_shine);
        const float sun = options.shadows && face != Face::top ? glm::smoothstep(0.0F, 0.25F, facing) : 1;
        face_light[index_of(face)] = glm::mix(face_shade[index_of(face)], light_on(frame.sky, face), sun);
    }

    set_sky(program, frame.sky, options);
    program.set("lit", int{!options.unlit});
    program.set("face_light", face_light);
    program.set("face_shade", face_shade);
    program.set("occlusion_light",
                glm::vec4(kOcclusionLight[0], kOcclusionLight[1], kOcclusionLight[2], kOcclusionLight[3]));
    const float brightened = 0.004F + 0.36F * options.brightness * options.brightness * options.brightness;
    program.set("ambient", frame.sky.ambient + brightened);
    program.set("tinted", int{options.tint && !options.unlit});
    program.set("fog", fog_of(frame));
    program.set("murk", glm::vec4(to_display(kMurk * frame.sky.daylight), frame.is_murky()));
}

void set_eye(const Program& program, const Camera& camera) {
    program.set("eye_block", glm::ivec3(glm::floor(camera.position)));
    program.set("eye_fraction", glm::vec3(glm::fract(camera.position)));
}

void set_camera(const Program& program, const FrameShading& frame, Pass pass) {
    const Camera& camera = frame.camera;
    // Where blended quads overlapped, it would show.
    program.set("growth", pass == Pass::blended ? 0.0F : kQuadOverlapPixels);
    set_eye(program, camera);
    program.set("eye_place", glm::vec2(glm::mod(glm::dvec2(camera.position.x, camera.position.z), 1024.0)));
    program.set("parallel_ray", camera.ortho_height ? glm::vec3(camera.forward()) : glm::vec3(0));
    program.set("view_projection", frame.view_projection);
    program.set("pixel",
                glm::vec2(glm::dvec2(camera.half_height(0), camera.half_height(1) - camera.half_height(0)) *
                          (2.0 / frame.options.size.y)));
}

}  // namespace

void set_caster_uniforms(const Program& program, const Camera& camera, const glm::mat4& projection,
                         double texel) {
    set_eye(program, camera);
    program.set("growth", kQuadOverlapPixels);
    program.set("pixel", glm::vec2(texel, 0));
    program.set("view_projection", projection);
}

Rgba FrameShading::clear_colour() const {
    return options.background.value_or(to_rgba(kMurk * sky.daylight, 1));
}

Rgba FrameShading::tint_of(const Billboard& billboard) const {
    const glm::vec3 fog = fog_of(*this);
    const glm::vec3 away(billboard.position - camera.position);
    const float haze = std::clamp((glm::length(glm::vec2(away.x, away.z)) - fog.x) * fog.y, 0.0F, 1.0F);
    return to_rgba(options.unlit ? glm::vec3(1) : sky.daylight, 1 - haze * haze * haze);
}

void FrameShading::set_uniforms(const Program& program, Pass pass) const {
    set_camera(program, *this, pass);
    set_lighting(program, *this);
}

}  // namespace voxatlas::gl::detail
