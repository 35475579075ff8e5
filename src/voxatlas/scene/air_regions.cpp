// A cell that is open straight up to the sky is outdoors, which settles most of them a layer at a time. The
// rest are found by joining their runs, row to row, in a disjoint-set forest.

#include "voxatlas/scene/air_regions.hpp"

#include <algorithm>
#include <bit>
#include <span>

namespace voxatlas {
namespace {

/// Covered cells side by side in one row, or all of a gap between chunks.
struct Run {
    BitRow cells;
    int parent;
    int y;  // In its chunk.
    int z;
};

/// A chunk, or a gap where the column has none.
struct Section {
    int bottom;  // In cells.
    int top;
    const Chunk* chunk = nullptr;
    AirRegions::ChunkMasks* masks = nullptr;
    bool sees_sky = false;  // Of a gap.
    int first_run = 0;
    int end_run = 0;
};

/// The runs of one layer.
struct RunLayer {
    BitSlice cells{};
    std::array<int, kChunkSide> first_runs{};  // Defined for the rows that have a cell.
};

constexpr BitRow kAllCells = ~BitRow{0};
constexpr BitSlice kWholeLayer = [] {
    BitSlice all{};
    all.fill(kAllCells);
    return all;
}();
constexpr BitSlice kSingleBits = [] {
    BitSlice bits{};
    for (int bit = 0; bit < kChunkSide; ++bit) bits[bit] = BitRow{1} << bit;
    return bits;
}();

bool has_bit(BitRow row, int bit) { return (row >> bit & 1) != 0; }

/// Bit i is set if row i has any of `cells`. It has no branch, so that it vectorises.
BitRow rows_with(const BitSlice& rows, BitRow cells) {
    BitRow found = 0;
    for (int row = 0; row < kChunkSide; ++row) found |= kSingleBits[row] & -BitRow{(rows[row] & cells) != 0};
    return found;
}

BitRow union_of(const BitSlice& rows) {
    BitRow cells = 0;
    for (const BitRow row : rows) cells |= row;
    return cells;
}

// Adding the lowest set bit carries through its run of ones, and clears them.
BitRow without_lowest_run(BitRow row) {
    const BitRow lowest_bit = row & -row;
    return row & (row + lowest_bit);
}

/// From the bottom up, with a gap at each end.
std::vector<Section> sections_of(const ChunkColumn& column, AirRegions& regions) {
    std::vector<Section> sections;
    const int end = limits::kCoordinate >> cell_bits(regions.key.level).y;
    int reached = -end - 1;
    for (const auto& [y, chunk] : column) {
        if (reached < y * kChunkSide) sections.push_back({reached, y * kChunkSide});
        reached = (y + 1) * kChunkSide;
        sections.push_back({y * kChunkSide, reached, chunk.get(), &regions.masks[y]});
        sections.back().masks->opaque = chunk->opaque()[1];
    }
    sections.push_back({reached, std::max(end, reached) + 1});
    return sections;
}

/// Marks as outdoors the cells that are open straight up to the sky, or to a gap that is.
void mark_sky(std::span<Section> sections) {
    BitSlice sky = kWholeLayer;
    for (std::size_t number = sections.size(); number-- > 0 && union_of(sky) != 0;) {
        Section& section = sections[number];
        if (section.chunk == nullptr) {
            section.sees_sky = true;
            sky = kWholeLayer;
            continue;
        }
        for (int y = kLastInChunk; y >= 0; --y) {
            for (int z = 0; z < kChunkSide; ++z) sky[z] &= ~section.masks->opaque[y][z];
            section.masks->outdoors[y] = sky;
        }
    }
}

class RegionFinder {
public:
    explicit RegionFinder(std::span<Section> sections) {
        constexpr std::size_t kUsualRuns = 2048;
        runs_.reserve(kUsualRuns);
        add_run(0, 0, 0);  // kSkyRun
        for (Section& section : sections) {
            section.first_run = static_cast<int>(runs_.size());
            if (section.chunk == nullptr) add_gap(section.sees_sky);
            for (int y = 0; section.chunk != nullptr && y < kChunkSide; ++y) add_layer(*section.masks, y);
            section.end_run = static_cast<int>(runs_.size());
        }
        // A parent comes before its children, so one pass numbers them all.
        regions_.resize(runs_.size(), AirRegions::kOutdoors);
        int count = 1;
        for (int run = kSkyRun + 1; run < std::ssize(runs_); ++run) {
            const int parent = runs_[run].parent;
            regions_[run] = parent == run ? std::min(count++, AirRegions::kMost - 1) : regions_[parent];
        }
    }

    [[nodiscard]] const Run& run(int number) const { return runs_[number]; }
    [[nodiscard]] int region(int run) const { return regions_[run]; }

private:
    /// Stands for all that mark_sky() found.
    static constexpr int kSkyRun = 0;

    int root(int run) {
        // Two steps nearly always reach it, and then the loop is predictable.
        int found = runs_[runs_[run].parent].parent;
        while (runs_[found].parent != found) [[unlikely]] {
                const int grandparent = runs_[runs_[found].parent].parent;
                runs_[found].parent = grandparent;
                found = grandparent;
            }
        return found;
    }

    /// Joins `own_root` to the runs in row `z` of `layer` that touch `cells`, and returns the new root.
    int join(int own_root, BitRow cells, const RunLayer& layer, int z) {
        BitRow touching = cells & layer.cells[z];
        for (int other = layer.first_runs[z]; touching != 0; ++other) {
            if ((touching & runs_[other].cells) == 0) continue;
            touching &= ~runs_[other].cells;
            const int other_root = root(other);
            const int later = std::max(own_root, other_root);
            own_root = std::min(own_root, other_root);
            runs_[later].parent = own_root;
        }
        return own_root;
    }

    int add_run(BitRow cells, int y, int z) {
        const int number = static_cast<int>(runs_.size());
        runs_.push_back({cells, number, y, z});
        return number;
    }

    void add_gap(bool sees_sky) {
        const int run = add_run(kAllCells, 0, 0);
        int own_root = sees_sky ? kSkyRun : run;
        runs_[run].parent = own_root;
        RunLayer& under = layers_[newest_];
        for (int z = 0; z < kChunkSide; ++z) own_root = join(own_root, kAllCells, under, z);
        under.cells = kWholeLayer;
        under.first_runs.fill(run);
    }

    void add_layer(const AirRegions::ChunkMasks& masks, int y) {
        const RunLayer& under = layers_[newest_];
        newest_ ^= 1;
        RunLayer& layer = layers_[newest_];
        const BitSlice& sky = masks.outdoors[y];
        BitSlice covered;
        for (int z = 0; z < kChunkSide; ++z) covered[z] = ~(masks.opaque[y][z] | sky[z]);
        layer.cells = covered;
        for (BitRow rows = rows_with(covered, kAllCells); rows != 0; rows &= rows - 1) {
            const int z = std::countr_zero(rows);
            const BitRow beside_sky =
                sky[z] << 1 | sky[z] >> 1 | sky[std::max(z - 1, 0)] | sky[std::min(z + 1, kLastInChunk)];
            layer.first_runs[z] = static_cast<int>(runs_.size());
            for (BitRow rest = covered[z]; rest != 0;) {
                const BitRow cells = rest ^ without_lowest_run(rest);
                rest ^= cells;
                const int run = add_run(cells, y, z);
                int own_root = (cells & beside_sky) != 0 ? kSkyRun : run;
                if (z > 0) own_root = join(own_root, cells, layer, z - 1);
                runs_[run].parent = join(own_root, cells, under, z);
            }
        }
    }

    std::vector<Run> runs_;
    std::vector<int> regions_;  // By run.
    std::array<RunLayer, 2> layers_{};
    int newest_ = 0;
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
        const BitRow along = union_of(open);
        if (along == 0) continue;
        const BitRow ys = rows_with(open, kAllCells);
        const Box box = side_cells(side, bottom + std::countr_zero(ys),
                                   bottom + static_cast<int>(std::bit_width(ys)), along);
        regions.portals[index_of(side)].push_back({region, regions.key.in_world(box), open});
    }
}

RegionPart part_of(const BitVolume& cells) {
    RegionPart part;
    for (int y = 0; y < kChunkSide; ++y) {
        const BitSlice& layer = cells[y];
        const BitRow any_z = union_of(layer);
        if (any_z == 0) continue;
        part.occupied |= glm::uvec3(any_z, kSingleBits[y], rows_with(layer, kAllCells));
        part.sides[index_of(Face::east)][y] = rows_with(layer, kSingleBits.back());
        part.sides[index_of(Face::west)][y] = rows_with(layer, kSingleBits.front());
        part.sides[index_of(Face::north)][y] = layer.front();
        part.sides[index_of(Face::south)][y] = layer.back();
    }
    return part;
}

void add_chunk(AirRegions& regions, const RegionFinder& finder, const Section& section) {
    std::vector<RegionPart> parts;
    parts.reserve(AirRegions::kMost);
    parts.push_back(part_of(section.masks->outdoors));
    std::array<int, AirRegions::kMost> part_numbers{};
    part_numbers.fill(-1);
    part_numbers[AirRegions::kOutdoors] = 0;
    for (int run = section.first_run; run < section.end_run; ++run) {
        const int region = finder.region(run);
        if (part_numbers[region] < 0) {
            part_numbers[region] = static_cast<int>(parts.size());
            parts.emplace_back();
        }
        const auto [cells, parent, y, z] = finder.run(run);
        RegionPart& part = parts[part_numbers[region]];
        part.occupied.x |= cells;
        part.occupied.y |= kSingleBits[y];
        part.occupied.z |= kSingleBits[z];
        part.sides[index_of(Face::east)][y] |= cells >> kLastInChunk << z;
        part.sides[index_of(Face::west)][y] |= (cells & 1) << z;
        if (z == 0) part.sides[index_of(Face::north)][y] |= cells;
        if (z == kLastInChunk) part.sides[index_of(Face::south)][y] |= cells;
        section.masks->outdoors[y][z] |= cells & -BitRow{region == AirRegions::kOutdoors};
    }
    for (int region = 0; region < AirRegions::kMost; ++region) {
        const int number = part_numbers[region];
        if (number >= 0 && parts[number].occupied.x != 0)
            add_part(regions, region, parts[number], section.bottom);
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
    std::vector<Section> sections = sections_of(column, *this);
    mark_sky(sections);
    const RegionFinder finder(sections);
    for (const Section& section : sections) {
        if (section.chunk != nullptr) {
            add_chunk(*this, finder, section);
        } else {
            add_gap(*this, finder.region(section.first_run), section);
        }
    }
    while (boxes.back().empty()) boxes.pop_back();
}

const BitSlice& AirRegions::outdoor_cells(int y) const {
    static constexpr BitSlice kNone{};
    const int chunk_y = chunk_of({0, y, 0}).y;
    if (const auto chunk = masks.find(chunk_y); chunk != masks.end())
        return chunk->second.outdoors[layer_in_chunk(y)];
    const auto gap = gap_is_outdoors.upper_bound(chunk_y);
    return gap == gap_is_outdoors.end() || gap->second ? kWholeLayer : kNone;
}

bool AirRegions::is_outdoors(glm::ivec3 cell) const { return has_bit(outdoor_cells(cell.y)[cell.z], cell.x); }

bool AirRegions::is_opaque(glm::ivec3 cell) const {
    const auto chunk = masks.find(chunk_of(cell).y);
    return chunk != masks.end() && has_bit(chunk->second.opaque[layer_in_chunk(cell.y)][cell.z], cell.x);
}

}  // namespace voxatlas
