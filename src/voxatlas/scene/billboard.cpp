#include "voxatlas/scene/billboard.hpp"

#include <algorithm>
#include <glm/geometric.hpp>

#include "voxatlas/core/limits.hpp"

namespace voxatlas {
namespace {

glm::vec2 pivot_in_frame(const Billboard& billboard) {
    return billboard.sprite.info.pivot.value_or(glm::vec2(0)) + billboard.pivot;
}

}  // namespace

Box bounds_of(const Billboard& billboard) {
    const FrameInfo& info = billboard.sprite.info;
    const glm::vec2 low = glm::vec2(info.x, info.y) - pivot_in_frame(billboard);
    const glm::vec2 high = low + glm::vec2(info.width, info.height);
    const double reach =
        std::min<double>(glm::length(glm::max(glm::abs(low), glm::abs(high))) / billboard.pixels_per_block,
                         limits::kViewDistance);
    return {glm::ivec3(glm::floor(billboard.position - reach)),
            glm::ivec3(glm::floor(billboard.position + reach)) + 1};
}

glm::mat4 frame_to_eye(const Billboard& billboard, const Camera& camera) {
    // Leaning halfway back from upright keeps it visible from above, and out of the wall behind it.
    const glm::vec3 down =
        -glm::vec3(glm::normalize(camera.up() + glm::dvec3(0, 1, 0))) / billboard.pixels_per_block;
    const glm::vec3 across =
        glm::vec3(camera.right()) * (billboard.mirrored ? -1.0F : 1.0F) / billboard.pixels_per_block;
    const glm::vec2 pivot = pivot_in_frame(billboard);
    const glm::vec3 origin =
        glm::vec3(billboard.position - camera.position) - across * pivot.x - down * pivot.y;
    return {glm::vec4(across, 0), glm::vec4(down, 0), glm::vec4(0), glm::vec4(origin, 1)};
}

}  // namespace voxatlas
