#pragma once

#include "voxatlas/gl/detail/objects.hpp"
#include "voxatlas/gl/renderer.hpp"
#include "voxatlas/scene/sky.hpp"

namespace voxatlas::gl::detail {

/// The camera, light and fog of one frame, as the shaders take them.
struct FrameShading {
    Camera camera;
    DrawOptions options;
    ViewConditions conditions;
    glm::mat4 view_projection{1};
    Sky sky = sky_of(conditions.environment, options.time_of_day);

    /// Whether all is seen through water, which hides the sky.
    [[nodiscard]] bool is_murky() const {
        return conditions.underwater && !options.unlit && !options.background;
    }
    [[nodiscard]] Rgba clear_colour() const;
    /// Daylight, fading out as the fog closes.
    [[nodiscard]] Rgba tint_of(const Billboard& billboard) const;

    /// `program` draws quads, and is in use.
    void set_uniforms(const Program& program, Pass pass) const;
};

/// For a program that draws quads into a shadow map whose texels are `texel` blocks wide.
void set_caster_uniforms(const Program& program, const Camera& camera, const glm::mat4& projection,
                         double texel);

}  // namespace voxatlas::gl::detail
