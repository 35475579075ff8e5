#pragma once

#include <functional>

#include "voxatlas/gl/detail/objects.hpp"
#include "voxatlas/scene/shadow_plan.hpp"

namespace voxatlas::gl::detail {

/// The depth of what the sun sees, in one layer of a texture for each cascade.
class ShadowMaps {
public:
    explicit ShadowMaps(const Api& gl);

    /// The side of a map that suits a picture of this height.
    [[nodiscard]] int texels_for(int picture_height, bool streams) const;

    /// Calls `draw_casters` for each cascade with its layer as the target, and then binds the caller's
    /// framebuffer again.
    void draw(const ShadowPlan& plan, int texels, const std::function<void(const Cascade&)>& draw_casters);

    [[nodiscard]] BorrowedUnit bind() const;
    /// Sets the uniforms of `shaders/shadows.glsl` in the program that is in use.
    void describe(const Program& program, const ShadowPlan& plan) const;

private:
    void reserve(int texels, int layers);

    const Api& gl_;
    Texture texture_;
    Framebuffer framebuffer_;
    int most_texels_;
    int texels_ = 0;
    int layers_ = 0;
};

}  // namespace voxatlas::gl::detail
