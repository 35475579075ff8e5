#include "voxatlas/scene/scene.hpp"

#include <algorithm>
#include <glm/geometric.hpp>
#include <memory>
#include <thread>
#include <unordered_map>
#include <vector>

#include "support/errors.hpp"
#include "support/process.hpp"
#include "support/sources.hpp"

namespace voxatlas::test {
namespace {

class Streaming : public testing::Test {
protected:
    static constexpr double kRadius = 100;

    static double gap_to(ChunkKey key, glm::dvec3 eye) {
        const Box box = box_of(key);
        return glm::distance(eye, glm::clamp(eye, glm::dvec3(box.min), glm::dvec3(box.max)));
    }

    [[nodiscard]] bool shows_all_round(glm::dvec3 eye) const {
        for (int i = 0; i < 11 * 11; ++i) {
            const ChunkKey key = chunk_of(glm::floor(eye)) + ChunkKey(i % 11 - 5, 0, i / 11 - 5);
            if (gap_to(key, eye) < kRadius && !shown_.contains(key)) return false;
        }
        return true;
    }

    std::unordered_map<ChunkKey, ChunkMesh, KeyHash> shown_;
    std::vector<ChunkKey> arrivals_;
    Scene::MeshSink sink_ = [this](const ColumnMesh& mesh) {
        const ColumnKey column = mesh.key.column;
        if (!mesh.regions) shown_.erase({column.x, 0, column.y});
        for (const ChunkMesh& chunk : mesh.chunks)
            shown_[arrivals_.emplace_back(column.x, chunk.layout.y, column.y)] = chunk;
    };
    std::shared_ptr<World> floor_ = std::make_shared<World>(std::make_shared<EndlessFloor>());
};

TEST_F(Streaming, SettlesOnACompleteViewNearestFirst) {
    const glm::dvec3 eye(-70, 16, 5);
    Scene scene(floor_, {.distance = kRadius, .threads = 1});
    scene.settle(eye, sink_);
    EXPECT_TRUE(shows_all_round(eye));
    EXPECT_EQ(scene.stats().columns_waiting, 0U);
    EXPECT_TRUE(std::ranges::is_sorted(arrivals_, {}, [&](ChunkKey key) { return gap_to(key, eye); }));
    EXPECT_LE(gap_to(arrivals_.back(), eye), kRadius);
}

TEST_F(Streaming, MeshesAChunkOnlyWithItsNeighbours) {
    Scene(floor_, {.distance = kRadius}).settle({0, 16, 0}, sink_);
    ASSERT_FALSE(shown_.empty());
    for (const auto& [key, mesh] : shown_) {
        EXPECT_EQ(mesh.cubes.size(), 6U) << "its top and bottom, and a seam on each side";
        const int border = ChunkLayout::range_of(Face::east, QuadGroup::border);
        EXPECT_EQ(mesh.layout.cube_starts[border], mesh.layout.cube_starts[border + 1]);
        EXPECT_EQ(mesh.layout.box, box_of(key));
    }
}

TEST_F(Streaming, UpdatesWithinItsBudgetUntilTheViewIsComplete) {
    Scene scene(floor_, {.distance = kRadius});
    EXPECT_TRUE(eventually([&] {
        arrivals_.clear();
        scene.update({0, 16, 0}, sink_, {.bytes = 1});
        EXPECT_LE(arrivals_.size(), 1U);
        return shows_all_round({0, 16, 0});
    }));
}

TEST_F(Streaming, WithoutWorkersDoesOneBoundedStepAtATimeOnTheCallersThread) {
    struct Watched : EndlessFloor {
        [[nodiscard]] ChunkColumn load(ColumnKey key) const override {
            EXPECT_EQ(std::this_thread::get_id(), caller);
            return EndlessFloor::load(key);
        }
        std::thread::id caller = std::this_thread::get_id();
    };
    const auto floor = std::make_shared<Watched>();
    const SceneOptions options{.distance = 400, .lod = {80, kCoarsestLevel}, .workers = false};
    Scene scene(std::make_shared<World>(floor), options);
    do {
        const int loads_before = floor->loads();
        scene.update({0, 16, 0}, sink_, {.time = {}});
        ASSERT_LE(floor->loads() - loads_before, 9) << "a column and those round it";
    } while (scene.stats().columns_waiting > 0);

    Scene at_once(floor_, options);
    at_once.settle({0, 16, 0}, sink_);
    Scene threaded(floor_, {.distance = options.distance, .lod = options.lod});
    threaded.settle({0, 16, 0}, sink_);
    EXPECT_EQ(scene.stats().chunks_meshed, threaded.stats().chunks_meshed);
    EXPECT_EQ(at_once.stats().chunks_meshed, threaded.stats().chunks_meshed);
}

TEST_F(Streaming, LeavesTheColumnsOfAnotherSceneInMemory) {
    Scene moving(floor_, {.distance = kRadius});
    {
        Scene resting(floor_, {.distance = kRadius});
        resting.settle({0, 16, 0}, sink_);
        moving.settle({5000, 16, 0}, sink_);
        EXPECT_NE(floor_->loaded_column({0, 0}), nullptr);
    }
    moving.settle({6000, 16, 0}, sink_);
    EXPECT_EQ(floor_->loaded_column({0, 0}), nullptr);
}

TEST_F(Streaming, KeepsMemoryLevelOverALongFlight) {
    Scene scene(floor_, {.distance = kRadius, .threads = 3});
    scene.settle({0, 16, 0}, sink_);
    const std::size_t meshes = shown_.size(), columns = floor_->loaded_columns();
    for (int step = 1; step <= 200; ++step) {
        const glm::dvec3 eye(step * 23, 16, step * -9);
        scene.update(eye, sink_);
        if (step % 10 != 0) continue;
        scene.settle(eye, sink_);
        ASSERT_TRUE(shows_all_round(eye));
        ASSERT_LT(shown_.size(), 2 * meshes);
        ASSERT_LT(floor_->loaded_columns(), 2 * columns);
    }
    EXPECT_EQ(scene.stats().chunks_remeshed, 0U);
}

TEST_F(Streaming, MeshesNothingTwiceWhenTheEyeGoesBackAndForth) {
    Scene scene(floor_, {.distance = kRadius});
    for (int turn = 0; turn < 6; ++turn) scene.settle({turn % 2 * 20, 16, 0}, sink_);
    EXPECT_EQ(scene.stats().chunks_meshed, shown_.size());
}

TEST_F(Streaming, ShowsAllOfABuildFromAnyDistance) {
    Scene scene(std::make_shared<World>(build_of({{{{0, 0, 0}, {70, 33, 1}}, "stone"}})), {.distance = {}});
    scene.settle({1e6, 0, 0}, sink_);
    EXPECT_EQ(shown_.size(), 6U);
    EXPECT_THAT([&] { const Scene endless(floor_, {.distance = {}}); }, fails_with("needs a view distance"));
}

TEST_F(Streaming, PassesOnAWorkersFailure) {
    struct Unreadable : EndlessFloor {
        [[nodiscard]] ChunkColumn load(ColumnKey /*key*/) const override { throw Error("save: unreadable"); }
    };
    Scene scene(std::make_shared<World>(std::make_shared<Unreadable>()), {});
    EXPECT_THAT([&] { scene.settle({0, 0, 0}, sink_); }, fails_with("save: unreadable"));
}

}  // namespace
}  // namespace voxatlas::test
