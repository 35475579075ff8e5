// Regions are found by joining runs of open cells, row to row, in a disjoint-set forest.

#include "voxatlas/scene/air_regions.hpp"

#include <algorithm>
#include <bit>
#include <span>

namespace voxatlas {
namespace {

/// Open cells side by side in one row, or all of a gap between chunks.
struct Run {
    BitRow cells;
    int parent;
};

/// A chunk, or a gap where the column has none.
struct Section {
    int bottom;  // In cells.
    int top;
    const Chunk* chunk;
    std::vector<int> row_starts;  // Into the runs, by y and z. A gap has one row.
};

constexpr BitRow kAllCells = ~BitRow{0};

bool has_bit(BitRow row, int bit) { return (row >> bit & 1) != 0; }

// Adding the lowest set bit carries through its run of ones, and clears them.
BitRow without_lowest_run(BitRow row) {
    const BitRow lowest_bit = row & -row;
    return row & (row + lowest_bit);
}

class RegionFinder {
public:
    RegionFinder(const ChunkColumn& column, int level) {
        const int end = limits::kCoordinate >> cell_bits(level).y;
        int reached = -end - 1;
        for (const auto& [y, chunk] : column) {
            if (reached < y * kChunkSide) add_gap(reached, y * kChunkSide);
            add_chunk(y * kChunkSide, *chunk);
            reached = (y + 1) * kChunkSide;
        }
        add_gap(reached, std::max(end, reached) + 1);
        regions_.assign(runs_.size(), -1);
        regions_[root(static_cast<int>(runs_.size()) - 1)] = AirRegions::kOutdoors;
    }

    [[nodiscard]] const std::vector<Section>& sections() const { return sections_; }
    [[nodiscard]] BitRow cells(int run) const { return runs_[run].cells; }

    int region(int run) {
        int& number = regions_[root(run)];
        if (number < 0) number = std::min(region_count_++, AirRegions::kMost - 1);
        return number;
    }

private:
    int root(int run) {
        while (runs_[run].parent != run) {
            const int grandparent = runs_[runs_[run].parent].parent;
            runs_[run].parent = grandparent;
            run = grandparent;
        }
        return run;
    }

    static std::span<const int, 2> row_of(const Section& section, int y, int z) {
        return std::span<const int, 2>(&section.row_starts[section.chunk != nullptr ? y * kChunkSide + z : 0],
                                       2);
    }

    void join(int run, std::span<const int, 2> row) {
        for (int other = row[0]; other < row[1]; ++other) {
            if ((runs_[run].cells & runs_[other].cells) != 0) runs_[root(run)].parent = root(other);
        }
    }

    int add_run(BitRow cells) {
        const int number = static_cast<int>(runs_.size());
        runs_.push_back({cells, number});
        return number;
    }

    void add_gap(int bottom, int top) {
        const int run = add_run(kAllCells);
        for (int z = 0; z < kChunkSide && !sections_.empty(); ++z)
            join(run, row_of(sections_.back(), kChunkSide - 1, z));
        sections_.push_back({bottom, top, nullptr, {run, run + 1}});
    }

    void add_chunk(int bottom, const Chunk& chunk) {
        Section section{bottom, bottom + kChunkSide, &chunk, std::vector<int>(kChunkSide * kChunkSide + 1)};
        for (int row = 0; row < kChunkSide * kChunkSide; ++row) {
            const int y = row / kChunkSide;
            const int z = row % kChunkSide;
            section.row_starts[row] = static_cast<int>(runs_.size());
            for (BitRow open = ~chunk.opaque()[1][y][z]; open != 0;) {
                const BitRow rest = without_lowest_run(open);
                const int run = add_run(open ^ rest);
                open = rest;
                if (z > 0) join(run, row_of(section, y, z - 1));
                join(run, y > 0 ? row_of(section, y - 1, z) : row_of(sections_.back(), kChunkSide - 1, z));
            }
        }
        section.row_starts.back() = static_cast<int>(runs_.size());
        sections_.push_back(std::move(section));
    }

    std::vector<Run> runs_;
    std::vector<Section> sections_;
    std::vector<int> regions_;  // By root.
    int region_count_ = 1;
};

/// The cells of one side of a section, from `bottom` up to `top` and within `along`.
Box side_cells(Face side, int bottom, int top, BitRow along) {
    Box box{{0, bottom, 0}, {0, top, 0}};
    const int axis = axis_of(side);
    box.min[axis] = sign_of(side) > 0 ? kChunkSide - 1 : 0;
    box.max[axis] = box.min[axis] + 1;
    const int along_axis = 2 - axis;
    box.min[along_axis] = std::countr_zero(along);
    box.max[along_axis] = static_cast<int>(std::bit_width(along));
    return box;
}

/// What one region has of one chunk.
struct RegionPart {
    glm::uvec3 occupied{0};  // For each axis, a bit for each layer that it has a cell in.
    std::array<BitSlice, 6> sides{};
};

void add_part(AirRegions& regions, int region, const RegionPart& part, int bottom) {
    const auto range_of = [](glm::uvec3 bits) {
        return Box{{std::countr_zero(bits.x), std::countr_zero(bits.y), std::countr_zero(bits.z)},
                   {std::bit_width(bits.x), std::bit_width(bits.y), std::bit_width(bits.z)}};
    };
    Box cells = range_of(part.occupied);
    cells.min.y += bottom;
    cells.max.y += bottom;
    regions.boxes[region] = enclosure(regions.boxes[region], regions.key.in_world(cells));
    for (const Face side : kSides) {
        const BitSlice& open = part.sides[index_of(side)];
        BitRow along = 0;
        BitRow ys = 0;
        for (int y = 0; y < kChunkSide; ++y) {
            along |= open[y];
            if (open[y] != 0) ys |= BitRow{1} << y;
        }
        if (along == 0) continue;
        const Box box = side_cells(side, bottom + std::countr_zero(ys),
                                   bottom + static_cast<int>(std::bit_width(ys)), along);
        regions.portals[index_of(side)].push_back({region, regions.key.in_world(box), open});
    }
}

void add_chunk(AirRegions& regions, RegionFinder& finder, const Section& section) {
    AirRegions::ChunkMasks& masks =
        regions.masks[section.bottom / kChunkSide] = {section.chunk->opaque()[1], {}};
    std::vector<RegionPart> parts;
    for (int row = 0; row < kChunkSide * kChunkSide; ++row) {
        const int y = row / kChunkSide;
        const int z = row % kChunkSide;
        for (int run = section.row_starts[row]; run < section.row_starts[row + 1]; ++run) {
            const int region = finder.region(run);
            const BitRow cells = finder.cells(run);
            if (region >= std::ssize(parts)) parts.resize(region + 1);
            RegionPart& part = parts[region];
            part.occupied |= glm::uvec3(cells, BitRow{1} << y, BitRow{1} << z);
            if (has_bit(cells, kChunkSide - 1)) part.sides[index_of(Face::east)][y] |= BitRow{1} << z;
            if (has_bit(cells, 0)) part.sides[index_of(Face::west)][y] |= BitRow{1} << z;
            if (z == 0) part.sides[index_of(Face::north)][y] |= cells;
            if (z == kChunkSide - 1) part.sides[index_of(Face::south)][y] |= cells;
            if (region == AirRegions::kOutdoors) masks.outdoors[y][z] |= cells;
        }
    }
    for (int region = 0; region < std::ssize(parts); ++region) {
        if (parts[region].occupied.x != 0) add_part(regions, region, parts[region], section.bottom);
    }
}

void add_gap(AirRegions& regions, int region, const Section& section) {
    const Box cells{{0, section.bottom, 0}, {kChunkSide, section.top, kChunkSide}};
    regions.boxes[region] = enclosure(regions.boxes[region], regions.key.in_world(cells));
    regions.gap_is_outdoors[section.top / kChunkSide] = region == AirRegions::kOutdoors;
    for (const Face side : kSides) {
        regions.portals[index_of(side)].push_back(
            {region, regions.key.in_world(side_cells(side, section.bottom, section.top, kAllCells))});
    }
}

int layer_in_chunk(int y) { return y & kLastInChunk; }

}  // namespace

AirRegions::AirRegions(LodKey where, const ChunkColumn& column) : key(where), boxes(kMost) {
    RegionFinder finder(column, key.level);
    for (const Section& section : finder.sections()) {
        if (section.chunk != nullptr) {
            add_chunk(*this, finder, section);
        } else {
            add_gap(*this, finder.region(section.row_starts[0]), section);
        }
    }
    while (boxes.back().empty()) boxes.pop_back();
}

const BitSlice& AirRegions::outdoor_cells(int y) const {
    static constexpr BitSlice kNone{};
    static constexpr BitSlice kAll = [] {
        BitSlice all{};
        all.fill(kAllCells);
        return all;
    }();
    const int chunk_y = chunk_of({0, y, 0}).y;
    if (const auto chunk = masks.find(chunk_y); chunk != masks.end())
        return chunk->second.outdoors[layer_in_chunk(y)];
    const auto gap = gap_is_outdoors.upper_bound(chunk_y);
    return gap == gap_is_outdoors.end() || gap->second ? kAll : kNone;
}

bool AirRegions::is_outdoors(glm::ivec3 cell) const { return has_bit(outdoor_cells(cell.y)[cell.z], cell.x); }

bool AirRegions::is_opaque(glm::ivec3 cell) const {
    const auto chunk = masks.find(chunk_of(cell).y);
    return chunk != masks.end() && has_bit(chunk->second.opaque[layer_in_chunk(cell.y)][cell.z], cell.x);
}

}  // namespace voxatlas
