#include "voxatlas/scene/map_pieces.hpp"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>

#include "voxatlas/scene/frustum.hpp"

namespace voxatlas {
namespace {

constexpr double kPieceColumns = 24 * 24;
constexpr int kLeastPiecePixels = 16;
constexpr double kLongestShadow = 256;  // In blocks. A low sun would otherwise call for all of the world.

glm::ivec3 longest_shadow(const Box& blocks, std::optional<glm::dvec3> to_sun) {
    if (!to_sun) return glm::ivec3(0);
    const double across = std::hypot(to_sun->x, to_sun->z);
    return glm::round(-*to_sun * std::min(blocks.size().y / to_sun->y, kLongestShadow / across));
}

}  // namespace

MapPieces::MapPieces(const Camera& camera, glm::ivec2 picture, const Box& blocks, int level,
                     std::optional<glm::dvec3> to_sun)
    : camera_(camera),
      picture_(picture),
      blocks_(blocks),
      column_side_(kChunkSide << level),
      pixel_(2 * camera.half_height(0) / picture.y),
      shadow_(longest_shadow(blocks, to_sun)),
      has_shadows_(to_sun.has_value()) {}

bool MapPieces::is_needed() const {
    return blocks_.size().x / column_side_ * (blocks_.size().z / column_side_) > 2 * kPieceColumns;
}

double MapPieces::ray_length() const {
    constexpr double kNearlyParallel = 1e-9;
    const glm::dvec3 lengths =
        glm::dvec3(blocks_.size()) / glm::max(glm::abs(camera_.forward()), kNearlyParallel);
    return std::min({lengths.x, lengths.y, lengths.z});
}

// On the ground, a piece is as wide as in the picture. It is longer, the flatter the view is.
glm::ivec2 MapPieces::largest_piece() const {
    const glm::dvec3 ahead = camera_.forward();
    const double side = std::sqrt(kPieceColumns) * column_side_;
    const double diagonal = std::hypot(blocks_.size().x, blocks_.size().z);
    const double level = std::hypot(ahead.x, ahead.z);
    const double height = std::max(side * std::abs(ahead.y), level * blocks_.size().y);
    const double length = std::min(side + ray_length() * level, diagonal);
    const glm::dvec2 pixels = glm::dvec2(side * side / std::max(length, side), height) / pixel_;
    return glm::clamp(glm::ceil(pixels), glm::dvec2(kLeastPiecePixels),
                      glm::dvec2(glm::max(picture_, kLeastPiecePixels)));
}

PlanArea MapPieces::columns_for(const Rect& piece) const {
    const Frustum frustum(camera_, 1.0 * picture_.x / picture_.y, PicturePart::of(piece, picture_));
    const auto contains = [frustum, blocks = blocks_, shadow = shadow_](const Box& column) {
        // A shape may stick out of its block by one more.
        const Box box = intersection({column.min - 1, column.max + 1}, {blocks.min - 1, blocks.max + 1});
        const Box shaded = intersection({box.min + shadow, box.max + shadow}, kWholeWorld);
        Box swept = enclosure(box, shaded);
        swept.min.y = box.min.y;
        return !box.empty() && frustum.may_see(swept);
    };
    if (!looks_straight_down(camera_) || camera_.position.y < blocks_.max.y) return {contains};
    return {contains, has_shadows_ ? MeshScope::over_ground : MeshScope::tops};
}

Sphere MapPieces::sphere_round(const Rect& piece) const {
    const glm::dvec2 size(piece.width, piece.height);
    const glm::dvec2 offset = (glm::dvec2(piece.x, piece.y) + (size - glm::dvec2(picture_)) / 2.0) * pixel_;
    const glm::dvec3 start = camera_.position + camera_.right() * offset.x - camera_.up() * offset.y;

    // The middle of the slab between the two sides of the world that the rays cross soonest.
    const glm::dvec3 ahead = camera_.forward();
    const glm::dvec3 steepness = glm::abs(ahead) / glm::dvec3(blocks_.size());
    const int axis = steepness.y >= std::max(steepness.x, steepness.z) ? 1
                     : steepness.x > steepness.z                       ? 0
                                                                       : 2;
    const double middle = (blocks_.min[axis] + blocks_.max[axis]) / 2.0;
    const glm::dvec2 tilt = glm::abs(glm::dvec2(camera_.right()[axis], camera_.up()[axis]) / ahead[axis]);
    const double depth = ray_length() + glm::dot(tilt, size) * pixel_;
    return {start + ahead * (middle - start[axis]) / ahead[axis],
            glm::length(glm::dvec3(size * pixel_, depth)) / 2};
}

}  // namespace voxatlas
