#include "voxatlas/scene/horizon_culler.hpp"

#include <gtest/gtest.h>

#include <random>

namespace voxatlas {
namespace {

// One column that is stone from `bottom` up to `top` throughout.
Occluders wall_of(int bottom, int top) {
    Occluders wall;
    wall.slabs.fill({bottom, top});
    return wall;
}

bool is_hidden_by(const std::vector<PlacedOccluders>& columns, glm::dvec3 eye, const Box& box) {
    return find_hidden_by_hills(eye, columns, {&box, 1}).front();
}

bool ray_meets_a_slab(const std::vector<PlacedOccluders>& columns, glm::dvec3 from, glm::dvec3 to) {
    for (const PlacedOccluders& column : columns) {
        for (int patch = 0; patch < 64; ++patch) {
            const glm::ivec3 cell(patch % 8 * 4, 0, patch / 8 * 4);
            Box slab = column.key.in_world({cell, cell + 4});
            slab.min.y = column.occluders->slabs[patch].bottom;
            slab.max.y = column.occluders->slabs[patch].top;
            const glm::dvec3 one = (glm::dvec3(slab.min) - from) / (to - from);
            const glm::dvec3 other = (glm::dvec3(slab.max) - from) / (to - from);
            const glm::dvec3 enter = glm::min(one, other);
            const glm::dvec3 leave = glm::max(one, other);
            if (std::max({enter.x, enter.y, enter.z, 0.0}) < std::min({leave.x, leave.y, leave.z, 1.0}))
                return true;
        }
    }
    return false;
}

TEST(Occluders, AreTheHighestThickRunsThatFillAPatch) {
    const BlockTable blocks;
    const BlockId stone = blocks.intern("stone");
    ChunkCells cells{};
    for (int cell = 0; cell < kChunkCells; ++cell) {
        const int y = position_of(cell).y;
        if ((y >= 2 && y < 12) || y == 20) cells[cell] = stone;
    }
    cells[cell_of({5, 11, 9})] = kAir;
    const ChunkColumn column{{1, std::make_shared<const Chunk>(cells, blocks)}};

    const Occluders found = find_occluders(column, 0);
    for (int patch = 0; patch < 64; ++patch) {
        EXPECT_EQ(found.slabs[patch].bottom, 34) << patch;
        EXPECT_EQ(found.slabs[patch].top, patch == 2 * 8 + 1 ? 43 : 44) << patch;
    }
    EXPECT_EQ(find_occluders(column, 1).slabs[0].top, 88);
}

TEST(HorizonCuller, HidesWhatIsBehindAHillOnEverySide) {
    const Occluders hill = wall_of(0, 40);
    const glm::dvec3 eye(16.5, 20, 16.5);
    for (const glm::ivec2 way :
         {glm::ivec2(1, 0), {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}}) {
        const std::vector<PlacedOccluders> columns{{{2 * way}, &hill}};
        const auto box_at = [&](int columns_away, int y) {
            const glm::ivec3 low = glm::ivec3(way.x, 0, way.y) * (32 * columns_away) + glm::ivec3(8, y, 8);
            return Box{low, low + 16};
        };
        EXPECT_TRUE(is_hidden_by(columns, eye, box_at(6, 10)));
        EXPECT_FALSE(is_hidden_by(columns, eye, box_at(6, 100))) << "it shows over the hill";
        EXPECT_FALSE(is_hidden_by(columns, eye, box_at(6, -100))) << "it shows under the hill";
        EXPECT_FALSE(is_hidden_by(columns, eye, box_at(1, 10))) << "it is in front";
    }
}

TEST(HorizonCuller, NeverHidesWhatARayReaches) {
    std::mt19937 random(1);
    const auto between = [&](int low, int high) { return low + static_cast<int>(random() % (high - low)); };
    int hidden = 0;
    for (int trial = 0; trial < 6; ++trial) {
        std::vector<Occluders> ground(16);
        std::vector<PlacedOccluders> columns;
        for (int number = 0; number < 16; ++number) {
            for (Occluders::Slab& slab : ground[number].slabs) slab = {between(-30, 0), between(0, 30)};
            columns.push_back({{{number % 4 - 2, number / 4 - 2}}, &ground[number]});
        }
        const glm::dvec3 eye(between(-90, 90) + 0.3, between(-10, 40) + 0.4, between(-90, 90) + 0.6);
        std::vector<Box> boxes;
        for (int number = 0; number < 40; ++number) {
            const glm::ivec3 low(between(-200, 200), between(-40, 40), between(-200, 200));
            boxes.push_back({low, low + between(1, 20)});
        }
        const std::vector<bool> found = find_hidden_by_hills(eye, columns, boxes);
        for (std::size_t number = 0; number < boxes.size(); ++number) {
            if (!found[number]) continue;
            ++hidden;
            for (int corner = 0; corner < 8; ++corner) {
                const glm::ivec3 ends(corner & 1, corner >> 1 & 1, corner >> 2);
                EXPECT_TRUE(ray_meets_a_slab(columns, eye, boxes[number].min + ends * boxes[number].size()));
            }
        }
    }
    EXPECT_GT(hidden, 20);
}

}  // namespace
}  // namespace voxatlas
