#include <gtest/gtest.h>

#include <algorithm>
#include <memory>
#include <random>
#include <thread>
#include <unordered_map>

#include "support/sources.hpp"
#include "voxatlas/scene/scene.hpp"
#include "voxatlas/terrain/terrain.hpp"

namespace voxatlas::test {
namespace {

class Levels : public testing::Test {
protected:
    static constexpr LodRange kLod{80, kCoarsestLevel};

    [[nodiscard]] int columns_over(ColumnKey column) const {
        int count = 0;
        for (int level = 0; level <= kCoarsestLevel; ++level)
            count += int{shown_.contains(LodKey{column}.at_level(level))};
        return count;
    }

    std::unordered_map<LodKey, ColumnMesh, LodHash> shown_;
    Scene::MeshSink sink_ = [this](const ColumnMesh& mesh) {
        shown_.erase(mesh.key);
        if (mesh.regions) shown_[mesh.key] = mesh;
    };
};

TEST_F(Levels, FollowTheSizeOfACellOnScreen) {
    // At 90 degrees, a block 500 away is one pixel of a thousand.
    EXPECT_NEAR(LodRange::on_screen({.fov = 90}, 1000, 2).full_within, 500, 1e-6);
    EXPECT_EQ(LodRange::on_screen({.ortho_height = 1999}, 1000, 1).coarsest, 0);
    EXPECT_EQ(LodRange::on_screen({.ortho_height = 4000}, 1000, 1).coarsest, 2);

    Scene(std::make_shared<World>(std::make_shared<Terrain>(1)), {.distance = 4096, .lod = kLod})
        .settle({5, 70, 5}, sink_);
    EXPECT_LT(shown_.size(), 400U);
    for (const auto& [key, mesh] : shown_) {
        const Box box = box_of(key);
        const glm::dvec3 eye(5, 70, 5);
        const double distance = glm::distance(eye, glm::clamp(eye, glm::dvec3(box.min), glm::dvec3(box.max)));
        EXPECT_GE(distance + 1, key.level == 0 ? 0 : 40 << key.level);
    }
}

TEST_F(Levels, ReplaceEachOtherWithNoHoleAndNoOverlap) {
    Scene scene(std::make_shared<World>(std::make_shared<Terrain>(2)), {.distance = 1500, .lod = kLod});
    scene.settle({0, 80, 0}, sink_);
    std::mt19937 random(1);
    glm::dvec3 eye(0, 80, 0);
    for (int frame = 0; frame < 300; ++frame) {
        // Jumps and turns outrun the workers, so plans change while columns wait.
        if (frame % 15 == 0) eye = {random() % 600 - 300.0, 80, random() % 600 - 300.0};
        eye.x += 3;
        frame % 100 == 99 ? scene.settle(eye, sink_) : scene.update(eye, sink_, {.bytes = 50'000});
        std::this_thread::sleep_for(std::chrono::microseconds(500));
        for (int i = 0; i < 32 * 32; i += 3)
            ASSERT_EQ(columns_over({i % 32 - 16, i / 32 - 16}), 1) << "frame " << frame;
    }
    EXPECT_TRUE(shown_.contains({column_of(glm::floor(eye))}));
    EXPECT_EQ(scene.stats().columns_waiting, 0U);
}

TEST_F(Levels, ShowAnEditFromAfar) {
    const auto world = std::make_shared<World>(build_of({{{{0, 0, 0}, {64, 4, 64}}, "stone"}}));
    Scene scene(world, {.distance = {}, .lod = kLod});
    const glm::dvec3 eye(-100, 0, 0);
    scene.settle(eye, sink_);
    const LodKey key{{0, 0}, 1};
    ASSERT_EQ(shown_.size(), 1U);
    EXPECT_EQ(shown_.at(key).chunks.back().layout.box.max.y, 4);
    world->set_block({10, 99, 10}, world->blocks().intern("gold_block"));
    scene.settle(eye, sink_);
    EXPECT_EQ(shown_.at(key).chunks.back().layout.box, (Box{{10, 98, 10}, {12, 100, 12}}));
}

TEST_F(Levels, ShowAnEditBesideABuildAtOnce) {
    const auto world = std::make_shared<World>(build_of({{{{0, 0, 0}, {4, 4, 4}}, "stone"}}));
    Scene scene(world, {.distance = {}, .lod = kLod});
    scene.settle({0, 0, 0}, sink_);
    world->set_block({-1, 0, 0}, world->blocks().intern("stone"));
    scene.update({0, 0, 0}, sink_);
    EXPECT_TRUE(shown_.contains({{-1, 0}}));
}

}  // namespace
}  // namespace voxatlas::test
