#include "voxatlas/scene/shadow_map_contents.hpp"

#include <algorithm>
#include <glm/common.hpp>
#include <utility>

namespace voxatlas {
namespace {

// With more than this, little of a map would be kept, and finding that little would be slow.
constexpr std::size_t kMostOutdatedRects = 128;

bool overlap(const Rect& one, const Rect& other) {
    return one.x < other.x + other.width && other.x < one.x + one.width && one.y < other.y + other.height &&
           other.y < one.y + one.height;
}

}  // namespace

MapSquare MapSquare::round(glm::dvec2 centre, double texel, int texels) {
    return {(glm::round(centre / texel) - texels / 2.0) * texel, texel, texels};
}

bool MapSquare::holds(const Cascade& cascade) const {
    const glm::dvec2 off_centre = glm::abs(cascade.centre - corner - side() / 2);
    return std::max(off_centre.x, off_centre.y) + cascade.radius <= side() / 2 + texel;
}

Rect MapSquare::texels_under(const SunBounds& bounds) const {
    const auto on_map = [&](glm::dvec2 place) { return glm::ivec2(glm::clamp(place, 0.0, 1.0 * texels)); };
    // Quads overlap a little, so they may reach the next texel.
    const glm::ivec2 first = on_map((glm::dvec2(bounds.min) - corner) / texel - 1.0);
    const glm::ivec2 end = on_map((glm::dvec2(bounds.max) - corner) / texel + 2.0);
    return {first.x, first.y, end.x - first.x, end.y - first.y};
}

ShadowMapContents::ShadowMapContents(const MapSquare& square) : square_(square) { outdate_all(); }

void ShadowMapContents::outdate_all() {
    drawn_.clear();
    outdated_ = {{0, 0, square_.texels, square_.texels}};
}

bool ShadowMapContents::add(const ChunkPlace& chunk, const SunBounds& bounds, std::uint8_t seams) {
    const auto [entry, is_new] = drawn_[chunk.column].try_emplace(chunk.y);
    Drawn& drawn = entry->second;
    // A seam that is no longer needed lies inside the ground, and may stay.
    if (!is_new && (seams & ~drawn.seams) == 0) return false;
    drawn.texels = square_.texels_under(bounds);
    drawn.seams |= seams;
    return true;
}

void ShadowMapContents::outdate(const ColumnMesh& mesh) {
    const auto column = drawn_.find(mesh.key);
    if (column == drawn_.end()) return;
    std::erase_if(column->second, [&](const auto& entry) {
        const auto is_this = [&](const ChunkMesh& chunk) { return chunk.layout.y == entry.first; };
        if (mesh.regions && std::ranges::none_of(mesh.chunks, is_this)) return false;
        outdated_.push_back(entry.second.texels);
        return true;
    });
    if (column->second.empty()) drawn_.erase(column);
    if (outdated_.size() > kMostOutdatedRects) outdate_all();
}

std::vector<Rect> ShadowMapContents::take_outdated() {
    if (outdated_.empty()) return {};
    const auto is_cleared = [&](const auto& entry) {
        return std::ranges::any_of(outdated_,
                                   [&](const Rect& rect) { return overlap(rect, entry.second.texels); });
    };
    for (auto& [key, chunks] : drawn_) std::erase_if(chunks, is_cleared);
    std::erase_if(drawn_, [](const auto& column) { return column.second.empty(); });
    return std::exchange(outdated_, {});
}

}  // namespace voxatlas
