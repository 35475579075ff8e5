#include "voxatlas/scene/lod_policy.hpp"

#include <algorithm>
#include <cmath>

#include "voxatlas/scene/frustum.hpp"
#include "voxatlas/world/lod.hpp"

namespace voxatlas {
namespace {

// In blocks. The least leaves room to walk and build in, however small the picture.
constexpr double kLeastFullDetail = 80;
constexpr double kMostFullDetail = 768;

constexpr double kLandscapeCellPixels = 3;
constexpr double kSlowLandscapeCellPixels = 8;
constexpr double kSmallBlockPixels = 4;
constexpr double kSmallMapBlockPixels = 1.5;
constexpr double kInvisibleCellPixels = 0.5;

}  // namespace

LodRange LodRange::on_screen(const Camera& camera, int picture_height, double cell_pixels) {
    // In blocks, one block ahead of the eye.
    const double cell_width = cell_pixels * 2 * camera.half_height(1) / std::max(picture_height, 1);
    if (!camera.ortho_height) return {std::max(2 / cell_width, kLeastFullDetail), kCoarsestLevel};
    return {kLeastFullDetail, std::clamp(std::ilogb(cell_width), 0, kCoarsestLevel)};
}

std::optional<LodRange> LodPolicy::range_for(const Camera& camera, int picture_height) const {
    if (cell_pixels == 0.0) return std::nullopt;
    if (cell_pixels) return LodRange::on_screen(camera, picture_height, *cell_pixels);

    // A build or a map is looked at as a whole, so no coarse cell may show.
    // A landscape shows them, and reaches farther for it.
    if (!streams || camera.ortho_height)
        return LodRange::on_screen(camera, picture_height, kInvisibleCellPixels * (slow_frames ? 2 : 1));
    const double usual = slow_frames ? kSlowLandscapeCellPixels : kLandscapeCellPixels;
    LodRange range = LodRange::on_screen(camera, picture_height, landscape_pixels.value_or(usual));
    // A narrow field of view would otherwise ask for full detail all round, to the horizon.
    range.full_within = std::min(range.full_within, kMostFullDetail);
    return range;
}

std::optional<double> LodPolicy::small_blocks_from(const Camera& camera, int picture_height) const {
    if (looks_straight_down(camera) && picture_height <= *camera.ortho_height * kSmallMapBlockPixels)
        return 0;
    if (!streams || camera.ortho_height) return std::nullopt;
    return std::max(picture_height / (2 * camera.half_height(1) * kSmallBlockPixels), kLeastFullDetail);
}

}  // namespace voxatlas
