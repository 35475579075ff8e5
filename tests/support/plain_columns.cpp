#include "support/plain_columns.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <vector>

namespace voxatlas::test {
namespace {

/// The region of each cell of a column, and of one layer under it and over it.
class PlainRegions {
public:
    static constexpr int kOpaque = -2;

    explicit PlainRegions(const ChunkColumn& column)
        : box_{{0, column.begin()->first * kChunkSide - 1, 0},
               {kChunkSide, (column.rbegin()->first + 1) * kChunkSide + 1, kChunkSide}},
          regions_(static_cast<std::size_t>(box_.cells()), kUnseen) {
        for (const auto& [y, chunk] : column) {
            for (int cell = 0; cell < kChunkCells; ++cell) {
                if (chunk->fill(cell) == Fill::opaque)
                    at(position_of(cell) + glm::ivec3(0, y * kChunkSide, 0)) = kOpaque;
            }
        }
        fill_from(box_.max - 1, AirRegions::kOutdoors);
        int count = 1;
        for (int number = 0; number < size(); ++number) {
            if (at(position(number)) == kUnseen)
                fill_from(position(number), std::min(count++, AirRegions::kMost - 1));
        }
    }

    [[nodiscard]] int size() const { return static_cast<int>(regions_.size()); }
    [[nodiscard]] const Box& box() const { return box_; }
    [[nodiscard]] glm::ivec3 position(int number) const {
        return box_.min + glm::ivec3(number % kChunkSide, number / kChunkSide / kChunkSide,
                                     number / kChunkSide % kChunkSide);
    }
    int& at(glm::ivec3 cell) {
        return regions_[((cell.y - box_.min.y) * kChunkSide + cell.z) * kChunkSide + cell.x];
    }

private:
    static constexpr int kUnseen = -1;

    void fill_from(glm::ivec3 first, int region) {
        at(first) = region;
        for (std::vector waiting{first}; !waiting.empty();) {
            const glm::ivec3 cell = waiting.back();
            waiting.pop_back();
            for (const Face face : kFaces) {
                const glm::ivec3 next = cell + normal_of(face);
                if (!box_.contains(next) || at(next) != kUnseen) continue;
                at(next) = region;
                waiting.push_back(next);
            }
        }
    }

    Box box_;
    std::vector<int> regions_;
};

bool has_portal(const AirRegions& regions, Face side, int region, glm::ivec3 cell) {
    return std::ranges::any_of(regions.portals[index_of(side)], [&](const AirRegions::Portal& portal) {
        const int along = cell[2 - axis_of(side)];
        return portal.region == region && portal.box.contains(cell) &&
               (!portal.cells || ((*portal.cells)[cell.y & kLastInChunk] >> along & 1) != 0);
    });
}

QuadGroup plain_group_of(const Quad& quad, const Neighbourhood& chunks, const AirRegions& regions) {
    const Fill fill = chunks.centre().fill(quad.cell());
    if (fill == Fill::glass) return QuadGroup::glass;
    const glm::ivec3 front = quad.position() + normal_of(quad.face());
    if (fill == Fill::opaque) {
        if (is_outside_column(front))
            return chunks.fill(front) == Fill::opaque ? QuadGroup::seam : QuadGroup::border;
        return regions.is_outdoors(front + glm::ivec3(0, chunks.origin().y, 0)) ? QuadGroup::outdoors
                                                                                : QuadGroup::indoors;
    }
    for (int i = 0; i < quad.width() * quad.height(); ++i) {
        const glm::ivec3 cell =
            quad.face_at(i % quad.width(), i / quad.width()).position() + normal_of(quad.face());
        if (is_outside_column(cell) || chunks.fill(cell) != Fill::leaves) return QuadGroup::outer_leaves;
    }
    return QuadGroup::inner_leaves;
}

Box plain_box_of(const ChunkMesh& mesh, const Chunk& chunk) {
    Box box;
    const auto take = [&](const Quad& quad) {
        box = enclosure(box,
                        {quad.position(), quad.face_at(quad.width() - 1, quad.height() - 1).position() + 1});
    };
    std::ranges::for_each(mesh.cubes, take);
    for (const std::span<const ShapeQuad> quads : {std::span(mesh.shapes), mesh.blended.quads()}) {
        for (const ShapeQuad& quad : quads) {
            if (quad.kind() == ShapeQuad::Kind::cube) {
                take(std::bit_cast<std::array<Quad, 2>>(quad)[1]);
                continue;
            }
            const auto reach = static_cast<int>(std::ceil(chunk.shape(quad.cell())->reach));
            box = enclosure(box, {quad.position() - reach, quad.position() + 1 + reach});
        }
    }
    return box;
}

}  // namespace

std::string difference_from_plain_regions(const ChunkColumn& column) {
    const AirRegions regions({}, column);
    PlainRegions plain(column);
    std::vector<Box> boxes(AirRegions::kMost);
    for (int number = 0; number < plain.size(); ++number) {
        const glm::ivec3 cell = plain.position(number);
        const int region = plain.at(cell);
        const auto fault = [&](const char* what) {
            return fmt::format("{},{},{}: {}", cell.x, cell.y, cell.z, what);
        };
        if (regions.is_opaque(cell) != (region == PlainRegions::kOpaque)) return fault("opaque");
        if (regions.is_outdoors(cell) != (region == AirRegions::kOutdoors)) return fault("outdoors");
        if (region == PlainRegions::kOpaque) continue;
        boxes[region] = enclosure(boxes[region], {cell, cell + 1});
        for (const Face side : kSides) {
            if (is_outside_column(cell + normal_of(side)) && !has_portal(regions, side, region, cell))
                return fault("no portal");
        }
    }
    std::erase_if(boxes, [](const Box& box) { return box.empty(); });
    if (boxes.size() != regions.boxes.size())
        return fmt::format("{} regions, not {}", regions.boxes.size(), boxes.size());
    for (std::size_t region = 0; region < boxes.size(); ++region) {
        if (intersection(regions.boxes[region], plain.box()) != boxes[region])
            return fmt::format("the box of region {}", region);
    }
    return "";
}

std::string difference_from_plain_layout(const ColumnMesh& mesh, const Surroundings& surroundings) {
    for (const ChunkMesh& chunk : mesh.chunks) {
        const ChunkLayout& layout = chunk.layout;
        const Neighbourhood chunks = surroundings.around(layout.y);
        if (layout.cube_starts.back() != chunk.cubes.size())
            return fmt::format("chunk {}: its ranges", layout.y);
        for (std::uint32_t number = 0; number < chunk.cubes.size(); ++number) {
            const Quad& quad = chunk.cubes[number];
            const int range = ChunkLayout::range_of(quad.face(), plain_group_of(quad, chunks, *mesh.regions));
            if (number < layout.cube_starts[range] || number >= layout.cube_starts[range + 1])
                return fmt::format("chunk {}: quad {} is outside range {}", layout.y, number, range);
        }
        const Box cells = plain_box_of(chunk, chunks.centre());
        if (!cells.empty() && layout.box != Box{cells.min + chunks.origin(), cells.max + chunks.origin()})
            return fmt::format("chunk {}: its box", layout.y);
    }
    return "";
}

}  // namespace voxatlas::test
