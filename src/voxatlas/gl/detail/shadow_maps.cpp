#include "voxatlas/gl/detail/shadow_maps.hpp"

#include <algorithm>
#include <array>

namespace voxatlas::gl::detail {
namespace {

constexpr int kShadowUnit = 5;

}  // namespace

ShadowMaps::ShadowMaps(const Api& gl)
    : gl_(gl), texture_(gl), framebuffer_(gl), most_texels_(get_integer(gl, GL_MAX_TEXTURE_SIZE)) {}

// A landscape's cascades follow the eye, and have about one texel for a pixel. A build may have only one.
int ShadowMaps::texels_for(int picture_height, bool streams) const {
    constexpr int kTallPicture = 900;
    return std::min(streams && picture_height <= kTallPicture ? 1024 : 2048, most_texels_ / 2);
}

BorrowedUnit ShadowMaps::bind() const { return {gl_, kShadowUnit, GL_TEXTURE_2D_ARRAY, texture_}; }

void ShadowMaps::reserve(int texels, int layers) {
    if (texels == texels_ && layers <= layers_) return;
    texels_ = texels;
    layers_ = layers;
    const BorrowedUnit unit = bind();
    reset_unpacking(gl_);
    gl_.TexImage3D(GL_TEXTURE_2D_ARRAY, 0, GL_DEPTH_COMPONENT32F, texels, texels, layers, 0,
                   GL_DEPTH_COMPONENT, GL_FLOAT, nullptr);
    for (const GLenum filter : {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER})
        gl_.TexParameteri(GL_TEXTURE_2D_ARRAY, filter, GL_LINEAR);
    for (const GLenum wrap : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T})
        gl_.TexParameteri(GL_TEXTURE_2D_ARRAY, wrap, GL_CLAMP_TO_EDGE);
    gl_.TexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    gl_.TexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_COMPARE_FUNC, GL_LEQUAL);
}

void ShadowMaps::draw(const ShadowPlan& plan, const std::function<void(const ShadowMapPlan&)>& draw_casters) {
    reserve(plan.maps.front().square.texels, static_cast<int>(plan.maps.size()));
    const int callers_framebuffer = get_integer(gl_, GL_DRAW_FRAMEBUFFER_BINDING);
    gl_.BindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer_.name());
    const GLenum no_colour = GL_NONE;
    gl_.DrawBuffers(1, &no_colour);
    gl_.Viewport(0, 0, texels_, texels_);
    for (int layer = 0; layer < std::ssize(plan.maps); ++layer) {
        const ShadowMapPlan& map = plan.maps[layer];
        if (map.cleared.empty() && map.casters == DrawList::Solid()) continue;
        gl_.FramebufferTextureLayer(GL_DRAW_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, texture_.name(), 0, layer);
        clear(map.cleared);
        draw_casters(map);
    }
    gl_.BindFramebuffer(GL_DRAW_FRAMEBUFFER, callers_framebuffer);
}

void ShadowMaps::clear(std::span<const Rect> areas) const {
    std::array<GLint, 4> callers_box{};
    gl_.GetIntegerv(GL_SCISSOR_BOX, callers_box.data());
    gl_.Enable(GL_SCISSOR_TEST);
    for (const Rect& area : areas) {
        gl_.Scissor(area.x, area.y, area.width, area.height);
        gl_.Clear(GL_DEPTH_BUFFER_BIT);
    }
    gl_.Disable(GL_SCISSOR_TEST);
    gl_.Scissor(callers_box[0], callers_box[1], callers_box[2], callers_box[3]);
}

void ShadowMaps::describe(const Program& program, const ShadowPlan& plan) const {
    glm::vec4 squared_reaches(-1);
    glm::vec4 sides(1);
    glm::vec4 lefts(0);
    glm::vec4 bottoms(0);
    for (int layer = 0; layer < std::ssize(plan.maps); ++layer) {
        const ShadowMapPlan& map = plan.maps[layer];
        if (layer > 0) squared_reaches[layer] = static_cast<float>(map.reach * map.reach);
        sides[layer] = static_cast<float>(map.square.side());
        lefts[layer] = static_cast<float>(map.square.corner.x - plan.eye.x);
        bottoms[layer] = static_cast<float>(map.square.corner.y - plan.eye.y);
    }
    const auto [nearest, farthest] = plan.depths;
    program.set("shadow_maps", kShadowUnit);
    program.set("to_sun_space", glm::mat3(plan.to_sun_space));
    program.set("squared_reaches", squared_reaches);
    program.set("map_sides", sides);
    program.set("map_lefts", lefts);
    program.set("map_bottoms", bottoms);
    program.set("shadow_depth", glm::vec2(nearest - plan.eye.z, 1 / (nearest - farthest)));
    program.set("shadow_texel", 1.0F / static_cast<float>(texels_));
    program.set("shadow_fade", static_cast<float>(1 / plan.maps.front().reach));
}

}  // namespace voxatlas::gl::detail
