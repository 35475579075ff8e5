#pragma once

#include <functional>
#include <span>

#include "voxatlas/gl/detail/objects.hpp"
#include "voxatlas/scene/shadow_plan.hpp"

namespace voxatlas::gl::detail {

/// The depth of what the sun sees, in one layer of a texture for each cascade.
class ShadowMaps {
public:
    explicit ShadowMaps(const Api& gl);

    /// The texels across a cascade that suit a picture of this height.
    [[nodiscard]] int texels_for(int picture_height, bool streams) const;

    /// Calls `draw_casters` for each map that has any, with its layer as the target, and then binds the
    /// caller's framebuffer again.
    void draw(const ShadowPlan& plan, const std::function<void(const ShadowMapPlan&)>& draw_casters);

    [[nodiscard]] BorrowedUnit bind() const;
    /// Sets the uniforms of `shaders/cascades.glsl` in the program that is in use.
    void describe(const Program& program, const ShadowPlan& plan) const;

private:
    void reserve(int texels, int layers);
    void clear(std::span<const Rect> areas) const;

    const Api& gl_;
    Texture texture_;
    Framebuffer framebuffer_;
    int most_texels_;
    int texels_ = 0;
    int layers_ = 0;
};

}  // namespace voxatlas::gl::detail
