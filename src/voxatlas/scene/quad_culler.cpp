#include "voxatlas/scene/quad_culler.hpp"

#include <algorithm>
#include <array>
#include <cstdint>

namespace voxatlas {
namespace {

/// A range of a draw list, and where its quads' verdicts start.
struct ListedRange {
    QuadRange range;
    std::size_t first_verdict;
};

/// Tests the quads of one chunk.
class QuadTest {
public:
    QuadTest(const ChunkPlace& chunk, const Box& box, glm::dvec3 eye, const Frustum& frustum,
             const Horizon& horizon)
        : origin_(chunk.column.in_world({{0, chunk.y * kChunkSide, 0}}).min),
          cell_size_(1 << cell_bits(chunk.column.level)),
          eye_(eye),
          frustum_(frustum.sees_all_of(box) ? nullptr : &frustum),
          horizon_(horizon),
          highest_hidden_(horizon.highest_hidden_in(box)) {}

    [[nodiscard]] bool may_show(Quad quad) const {
        const int axis = axis_of(quad.face());
        const bool faces_up_its_axis = sign_of(quad.face()) > 0;
        const glm::ivec3 low = quad.position() + unit_step(axis) * int{faces_up_its_axis};
        const glm::ivec3 size =
            unit_step(u_axis(axis)) * quad.width() + unit_step(v_axis(axis)) * quad.height();
        const Box box{origin_ + low * cell_size_, origin_ + (low + size) * cell_size_};
        if (faces_up_its_axis != (eye_[axis] > box.min[axis])) return false;
        // A block wider, since quads overlap a little and a flat Box counts as empty.
        if (frustum_ != nullptr && !frustum_->may_see({box.min - 1, box.max + 1})) return false;
        return box.max.y >= highest_hidden_ || !horizon_.hides(box);
    }

private:
    glm::ivec3 origin_;
    glm::ivec3 cell_size_;
    glm::dvec3 eye_;
    const Frustum* frustum_;  // Null if all of the chunk is in it.
    const Horizon& horizon_;
    double highest_hidden_;
};

void add_shown(const QuadRange& range, const std::uint8_t* shown, std::vector<QuadRange>& ranges) {
    const std::span verdicts(shown, range.end - range.begin);
    for (auto first = std::ranges::find(verdicts, 1); first != verdicts.end();) {
        const auto end = std::find(first, verdicts.end(), 0);
        ranges.push_back({range.chunk, range.begin + static_cast<std::uint32_t>(first - verdicts.begin()),
                          range.begin + static_cast<std::uint32_t>(end - verdicts.begin())});
        first = std::find(end, verdicts.end(), 1);
    }
}

}  // namespace

void cull_quads(const ChunkIndex& index, const CullView& view, std::span<const PlacedOccluders> columns,
                DrawList& list) {
    auto& [opaque, cutout] = list.solid;
    const std::array lists{&opaque.cubes, &opaque.far_cubes, &cutout.cubes};
    std::vector<ListedRange> listed;
    std::vector<Box> boxes;
    std::size_t quads = 0;
    for (const std::vector<QuadRange>* ranges : lists) {
        for (const QuadRange& range : *ranges) {
            listed.push_back({range, quads});
            boxes.push_back(index.chunks_of(range.chunk.column).at(range.chunk.y).box);
            quads += range.end - range.begin;
        }
    }

    const glm::dvec3 eye = view.camera.position;
    const Frustum frustum(view.camera, view.aspect, view.part);
    std::vector<std::uint8_t> shown(quads);
    walk_horizon(eye, columns, boxes, [&](std::size_t number, const Horizon& horizon) {
        const auto& [range, first_verdict] = listed[number];
        const std::span cubes = index.cubes_of(range.chunk.column, range.chunk.y);
        const QuadTest test(range.chunk, boxes[number], eye, frustum, horizon);
        std::ranges::transform(cubes.subspan(range.begin, range.end - range.begin), &shown[first_verdict],
                               [&](Quad quad) { return test.may_show(quad); });
    });

    auto next = listed.begin();
    for (std::vector<QuadRange>* ranges : lists) {
        const auto end = next + std::ssize(*ranges);
        ranges->clear();
        for (; next != end; ++next) add_shown(next->range, &shown[next->first_verdict], *ranges);
    }
}

}  // namespace voxatlas
