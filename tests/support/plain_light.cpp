#include "support/plain_light.hpp"

#include <fmt/format.h>

#include <array>
#include <deque>
#include <random>
#include <vector>

namespace voxatlas::test {
namespace {

// With a rim of open air, from which the sun shines in.
constexpr int kFloodSide = kCaveSide + 2 * kFullLight, kFloodCells = kFloodSide * kFloodSide * kFloodSide;

glm::ivec3 flood_position(int index) {
    return glm::ivec3(index % kFloodSide, index / kFloodSide % kFloodSide, index / kFloodSide / kFloodSide) -
           kFullLight;
}

int flood_index(glm::ivec3 position) {
    position += kFullLight;
    const bool inside = Box{glm::ivec3(0), glm::ivec3(kFloodSide)}.contains(position);
    return inside ? (position.z * kFloodSide + position.y) * kFloodSide + position.x : -1;
}

void flood(std::vector<int>& levels, const std::vector<const Block*>& blocks) {
    std::deque<int> queue;
    for (int index = 0; index < kFloodCells; ++index) {
        if (levels[index] > 1) queue.push_back(index);
    }
    for (; !queue.empty(); queue.pop_front()) {
        if (blocks[queue.front()]->roof) continue;
        for (const Face face : kFaces) {
            const int next = flood_index(flood_position(queue.front()) + normal_of(face));
            if (next < 0 || blocks[next]->fill == Fill::opaque || levels[next] >= levels[queue.front()] - 1)
                continue;
            levels[next] = levels[queue.front()] - 1;
            queue.push_back(next);
        }
    }
}

// Whether the open cells of each layer of 3 x 3 round `position` agree with the middle one, where that
// counts.
bool is_even_round(const LightField& field, glm::ivec3 position, int axis) {
    for (int number = 0; number < 27; ++number) {
        const glm::ivec3 middle = position + unit_step(axis) * (number / 9 - 1);
        const glm::ivec3 along_u = unit_step(u_axis(axis)) * (number % 3 - 1);
        const glm::ivec3 along_v = unit_step(v_axis(axis)) * (number / 3 % 3 - 1);
        const auto is_closed = [&](glm::ivec3 step) {
            return *field.cell(middle + step) == LightField::kClosed;
        };
        if (is_closed({0, 0, 0}) || is_closed(along_u + along_v) ||
            (is_closed(along_u) && is_closed(along_v)))
            continue;
        if (*field.cell(middle + along_u + along_v) != *field.cell(middle)) return false;
    }
    return true;
}

std::string unmarked_uneven_cell(const LightField& field) {
    for (int cell = 0; cell < kChunkCells; ++cell) {
        const glm::ivec3 at = position_of(cell);
        for (int axis = 0; axis < 3; ++axis) {
            const bool marked =
                (field.uneven()[axis][at[axis]][at[v_axis(axis)]] >> at[u_axis(axis)] & 1) != 0;
            if (!marked && !is_even_round(field, at, axis))
                return fmt::format("{},{},{} is uneven across axis {}", at.x, at.y, at.z, axis);
        }
    }
    return "";
}

}  // namespace

std::shared_ptr<Build> random_cave(unsigned seed) {
    std::mt19937 random(seed);
    const auto point = [&](int limit) {
        return glm::ivec3{random() % limit, random() % limit, random() % limit};
    };
    auto build = std::make_shared<Build>("cave");
    build->set({0, 0, 0}, build->intern("stone"));
    for (int box = 0; box < 60; ++box) {
        const BlockId block = build->intern(
            std::array{"stone", "stone", "stone", "water", "oak_leaves", "oak_slab"}[random() % 6]);
        const glm::ivec3 low = point(kCaveSide);
        glm::ivec3 size = point(60) + 1;
        size[static_cast<int>(random() % 3)] = 1;
        size = glm::min(size, kCaveSide - low);
        for (int i = 0; i < size.x * size.y * size.z; ++i)
            build->set(low + glm::ivec3(i % size.x, i / size.x % size.y, i / size.x / size.y), block);
    }
    for (int lamp = 0; lamp < 30; ++lamp)
        build->set(point(kCaveSide),
                   build->intern(std::array{"glowstone", "torch", "magma_block"}[lamp % 3]));
    build->finish();
    return build;
}

std::shared_ptr<Build> random_clutter(unsigned seed) {
    constexpr int kSide = kChunkSide + 6;
    std::mt19937 random(seed);
    auto build = std::make_shared<Build>("clutter");
    std::vector<BlockId> clutter;
    for (const char* state : {"water", "water", "oak_leaves", "oak_leaves", "glass", "ice", "oak_slab",
                              "poppy", "oak_fence[waterlogged=true]", "water[level=3]", "dirt"})
        clutter.push_back(build->intern(state));
    const BlockId stone = build->intern("stone");
    const std::array lamps{build->intern("lantern"), build->intern("glowstone"),
                           build->intern("magma_block")};
    BlockId block = stone;
    for (int cell = 0; cell < kSide * kSide * kSide; ++cell) {
        // Two cells in three repeat the last, so that faces merge.
        if (cell > 0 && random() % 3 == 0) {
            const unsigned pick = random() % 100;
            block = pick < 25 * seed ? stone : pick % 2 == 0 ? kAir : clutter[random() % clutter.size()];
        }
        const bool is_lamp = random() % 1000 == 0;
        build->set({cell % kSide, cell / kSide % kSide, cell / kSide / kSide},
                   is_lamp ? lamps[random() % lamps.size()] : block);
    }
    build->finish();
    return build;
}

std::string difference_from_plain_light(const std::shared_ptr<Build>& build, LightField& field) {
    World world(build);
    std::vector<const Block*> blocks(kFloodCells);
    std::vector<int> sun(kFloodCells), lamp(kFloodCells);
    for (int index = kFloodCells - 1; index >= 0; --index) {
        const Block& block = *(blocks[index] = &build->blocks()[world.block(flood_position(index))]);
        const int above = flood_index(flood_position(index) + glm::ivec3(0, 1, 0));
        sun[index] = block.shades || block.fill == Fill::opaque ? 0 : above < 0 ? kFullLight : sun[above];
        lamp[index] = block.light;
    }
    flood(sun, blocks);
    flood(lamp, blocks);

    constexpr int kSide = LightField::kSide;
    for (int chunk = 0; chunk < 27; ++chunk) {
        const ChunkKey key(chunk % 3, chunk / 3 % 3, chunk / 9);
        // Runs of one, two and three chunks, with this one at each place in them.
        field.flood(world.surroundings({key.x, key.z}), key.y - key.x % 2, key.y + key.z % 2);
        field.select(key.y);
        if (std::string fault = key.x == key.z ? unmarked_uneven_cell(field) : ""; !fault.empty())
            return fault;
        for (int cell = 0; cell < kSide * kSide * kSide; ++cell) {
            const glm::ivec3 inner = glm::ivec3(cell % kSide, cell / kSide % kSide, cell / kSide / kSide) - 1,
                             at = key * kChunkSide + inner;
            const int index = flood_index(at);
            if (index < 0) continue;
            const Light light{sun[index],
                              sun[index] == 0 ? std::min(lamp[index], kFullLight - 1) : lamp[index]};
            const int expected = blocks[index]->fill == Fill::opaque ? LightField::kClosed : light.packed();
            if (*field.cell(inner) != expected)
                return fmt::format("{},{},{} has {:#x}, not {:#x}", at.x, at.y, at.z, *field.cell(inner),
                                   expected);
        }
    }
    return "";
}

}  // namespace voxatlas::test
