#include "voxatlas/scene/quad_culler.hpp"

#include <array>
#include <cstdint>
#include <utility>

namespace voxatlas {
namespace {

/// A range of a draw list, and where its quads' verdicts start.
struct ListedRange {
    QuadRange range;
    std::size_t first_verdict;
};

// `shown` is 1 for each quad at first.
void mark_hidden(std::span<const Quad> quads, const ChunkPlace& chunk, glm::dvec3 eye, const Horizon& horizon,
                 double highest_hidden, std::uint8_t* shown) {
    const glm::ivec3 cell_size = 1 << cell_bits(chunk.column.level);
    const glm::ivec3 origin = chunk.column.in_world({{0, chunk.y * kChunkSide, 0}}).min;
    for (std::size_t number = 0; number < quads.size(); ++number) {
        const Quad quad = quads[number];
        const int axis = axis_of(quad.face());
        const bool faces_up_its_axis = sign_of(quad.face()) > 0;
        const glm::ivec3 low = quad.position() + unit_step(axis) * int{faces_up_its_axis};
        const glm::ivec3 size =
            unit_step(u_axis(axis)) * quad.width() + unit_step(v_axis(axis)) * quad.height();
        const Box box{origin + low * cell_size, origin + (low + size) * cell_size};
        const bool faces_away = faces_up_its_axis != (eye[axis] > box.min[axis]);
        if (faces_away || (box.max.y < highest_hidden && horizon.hides(box))) shown[number] = 0;
    }
}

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

void cull_quads(const ChunkIndex& index, glm::dvec3 eye, std::span<const PlacedOccluders> columns,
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

    std::vector<std::uint8_t> shown(quads, 1);
    walk_horizon(eye, columns, boxes, [&](std::size_t number, const Horizon& horizon) {
        const auto& [range, first_verdict] = listed[number];
        const std::span cubes = index.cubes_of(range.chunk.column, range.chunk.y);
        mark_hidden(cubes.subspan(range.begin, range.end - range.begin), range.chunk, eye, horizon,
                    horizon.highest_hidden_in(boxes[number]), &shown[first_verdict]);
    });

    auto next = listed.begin();
    for (std::vector<QuadRange>* ranges : lists) {
        const auto end = next + std::ssize(*ranges);
        ranges->clear();
        for (; next != end; ++next) add_shown(next->range, &shown[next->first_verdict], *ranges);
    }
}

}  // namespace voxatlas
