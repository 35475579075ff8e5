#include "support/plain_light.hpp"

#include <fmt/format.h>

#include <array>
#include <deque>
#include <random>
#include <vector>

#include "voxatlas/world/light.hpp"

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

std::string difference_from_plain_light(const std::shared_ptr<Build>& build) {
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

    LightField field;
    constexpr int kSide = LightField::kSide;
    for (int chunk = 0; chunk < 27; ++chunk) {
        const ChunkKey key(chunk % 3, chunk / 3 % 3, chunk / 9);
        field.compute(world.surroundings({key.x, key.z}), key.y);
        for (int cell = 0; cell < kSide * kSide * kSide; ++cell) {
            const glm::ivec3 inner = glm::ivec3(cell % kSide, cell / kSide % kSide, cell / kSide / kSide) - 1,
                             at = key * kChunkSide + inner;
            const int index = flood_index(at);
            if (index < 0) continue;
            const int expected = blocks[index]->fill == Fill::opaque
                                     ? LightField::kClosed
                                     : Light{sun[index], lamp[index]}.packed();
            if (*field.cell(inner) != expected)
                return fmt::format("{},{},{} has {:#x}, not {:#x}", at.x, at.y, at.z, *field.cell(inner),
                                   expected);
        }
    }
    return "";
}

}  // namespace voxatlas::test
