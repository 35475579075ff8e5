// AirRegions are found by joining runs of open cells, row to row, in a disjoint-set forest.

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
struct Slab {
    int bottom, top;  // In cells.
    const Chunk* chunk;
    std::vector<int> row_starts;  // Into the runs, by y and z. A gap has one row.
};

class RoomFinder {
public:
    RoomFinder(const ChunkColumn& column, int level) {
        const int end = limits::kCoordinate >> cell_bits(level).y;
        int reached = -end - 1;
        for (const auto& [y, chunk] : column) {
            if (reached < y * kChunkSide) add_gap(reached, y * kChunkSide);
            add_chunk(y * kChunkSide, *chunk);
            reached = (y + 1) * kChunkSide;
        }
        add_gap(reached, std::max(end, reached) + 1);
        rooms_.assign(runs_.size(), -1);
        rooms_[root(static_cast<int>(runs_.size()) - 1)] = AirRegions::kOutdoors;
    }

    [[nodiscard]] const std::vector<Slab>& slabs() const { return slabs_; }
    [[nodiscard]] BitRow cells(int run) const { return runs_[run].cells; }

    int room(int run) {
        int& number = rooms_[root(run)];
        if (number < 0) number = std::min(room_count_++, AirRegions::kMost - 1);
        return number;
    }

private:
    int root(int run) {
        while (runs_[run].parent != run) run = runs_[run].parent = runs_[runs_[run].parent].parent;
        return run;
    }

    static std::span<const int, 2> row_of(const Slab& slab, int y, int z) {
        return std::span<const int, 2>(&slab.row_starts[slab.chunk != nullptr ? y * kChunkSide + z : 0], 2);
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
        const int run = add_run(~BitRow{0});
        for (int z = 0; z < kChunkSide && !slabs_.empty(); ++z)
            join(run, row_of(slabs_.back(), kChunkSide - 1, z));
        slabs_.push_back({bottom, top, nullptr, {run, run + 1}});
    }

    void add_chunk(int bottom, const Chunk& chunk) {
        Slab slab{bottom, bottom + kChunkSide, &chunk, std::vector<int>(kChunkSide * kChunkSide + 1)};
        for (int row = 0; row < kChunkSide * kChunkSide; ++row) {
            const int y = row / kChunkSide, z = row % kChunkSide;
            slab.row_starts[row] = static_cast<int>(runs_.size());
            for (BitRow open = ~chunk.opaque()[1][y][z]; open != 0;) {
                const BitRow rest = open & (open + (open & -open));
                const int run = add_run(open ^ rest);
                open = rest;
                if (z > 0) join(run, row_of(slab, y, z - 1));
                join(run, y > 0 ? row_of(slab, y - 1, z) : row_of(slabs_.back(), kChunkSide - 1, z));
            }
        }
        slab.row_starts.back() = static_cast<int>(runs_.size());
        slabs_.push_back(std::move(slab));
    }

    std::vector<Run> runs_;
    std::vector<Slab> slabs_;
    std::vector<int> rooms_;  // By root.
    int room_count_ = 1;
};

/// The cells of one side of a slab, from `bottom` up to `top` and within `along`.
Box side_cells(Face side, int bottom, int top, BitRow along) {
    Box box{{0, bottom, 0}, {0, top, 0}};
    const int axis = axis_of(side);
    box.min[axis] = sign_of(side) > 0 ? kChunkSide - 1 : 0, box.max[axis] = box.min[axis] + 1;
    box.min[2 - axis] = std::countr_zero(along), box.max[2 - axis] = static_cast<int>(std::bit_width(along));
    return box;
}

/// What one room has of one chunk.
struct RoomPart {
    BitRow xs = 0, ys = 0, zs = 0;
    std::array<BitSlice, 6> sides{};
};

void add_part(AirRegions& rooms, int room, const RoomPart& part, int bottom) {
    const auto range_of = [](glm::uvec3 bits) {
        return Box{{std::countr_zero(bits.x), std::countr_zero(bits.y), std::countr_zero(bits.z)},
                   {std::bit_width(bits.x), std::bit_width(bits.y), std::bit_width(bits.z)}};
    };
    Box cells = range_of({part.xs, part.ys, part.zs});
    cells.min.y += bottom, cells.max.y += bottom;
    rooms.boxes[room] = enclosure(rooms.boxes[room], rooms.key.in_world(cells));
    for (const Face side : kSides) {
        const BitSlice& open = part.sides[index_of(side)];
        BitRow along = 0, ys = 0;
        for (int y = 0; y < kChunkSide; ++y) along |= open[y], ys |= BitRow{open[y] != 0} << y;
        if (along == 0) continue;
        const Box box = side_cells(side, bottom + std::countr_zero(ys),
                                   bottom + static_cast<int>(std::bit_width(ys)), along);
        rooms.openings[index_of(side)].push_back({room, rooms.key.in_world(box), open});
    }
}

void add_storey(AirRegions& rooms, RoomFinder& finder, const Slab& slab) {
    AirRegions::Storey& storey = rooms.storeys[slab.bottom / kChunkSide] = {slab.chunk->opaque()[1], {}};
    std::vector<RoomPart> parts;
    for (int row = 0; row < kChunkSide * kChunkSide; ++row) {
        const int y = row / kChunkSide, z = row % kChunkSide;
        for (int run = slab.row_starts[row]; run < slab.row_starts[row + 1]; ++run) {
            const int room = finder.room(run);
            const BitRow cells = finder.cells(run);
            if (room >= std::ssize(parts)) parts.resize(room + 1);
            RoomPart& part = parts[room];
            part.xs |= cells, part.ys |= BitRow{1} << y, part.zs |= BitRow{1} << z;
            part.sides[index_of(Face::east)][y] |= cells >> 31 << z;
            part.sides[index_of(Face::west)][y] |= (cells & 1) << z;
            if (z == 0) part.sides[index_of(Face::north)][y] |= cells;
            if (z == kChunkSide - 1) part.sides[index_of(Face::south)][y] |= cells;
            if (room == AirRegions::kOutdoors) storey.outdoors[y][z] |= cells;
        }
    }
    for (int room = 0; room < std::ssize(parts); ++room) {
        if (parts[room].xs != 0) add_part(rooms, room, parts[room], slab.bottom);
    }
}

void add_gap(AirRegions& rooms, int room, const Slab& slab) {
    const Box cells{{0, slab.bottom, 0}, {kChunkSide, slab.top, kChunkSide}};
    rooms.boxes[room] = enclosure(rooms.boxes[room], rooms.key.in_world(cells));
    rooms.gap_is_outdoors[slab.top / kChunkSide] = room == AirRegions::kOutdoors;
    for (const Face side : kSides) {
        rooms.openings[index_of(side)].push_back(
            {room, rooms.key.in_world(side_cells(side, slab.bottom, slab.top, ~BitRow{0}))});
    }
}

bool has_cell(const BitVolume& volume, glm::ivec3 cell) {
    return (volume[cell.y & 31][cell.z] >> cell.x & 1) != 0;
}

}  // namespace

AirRegions::AirRegions(LodKey where, const ChunkColumn& column) : key(where), boxes(kMost) {
    RoomFinder finder(column, key.level);
    for (const Slab& slab : finder.slabs())
        slab.chunk != nullptr ? add_storey(*this, finder, slab)
                              : add_gap(*this, finder.room(slab.row_starts[0]), slab);
    while (boxes.back().empty()) boxes.pop_back();
}

bool AirRegions::is_outdoors(glm::ivec3 cell) const {
    const int y = chunk_of(cell).y;
    if (const auto storey = storeys.find(y); storey != storeys.end())
        return has_cell(storey->second.outdoors, cell);
    const auto gap = gap_is_outdoors.upper_bound(y);
    return gap == gap_is_outdoors.end() || gap->second;
}

bool AirRegions::is_opaque(glm::ivec3 cell) const {
    const auto storey = storeys.find(chunk_of(cell).y);
    return storey != storeys.end() && has_cell(storey->second.opaque, cell);
}

}  // namespace voxatlas
