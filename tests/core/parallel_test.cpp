#include <chrono>
#include <string>
#include <thread>
#include <vector>

#include "voxatlas/core/parallel.hpp"

#include "support/errors.hpp"

namespace voxatlas::test {
namespace {

TEST(ParallelFor, VisitsEveryIndexOnce) {
    for (const std::size_t count : {0, 1, 1000}) {
        std::vector<int> visits(count);
        parallel_for(count, 4,
                     [&](std::size_t index, int worker) { visits[index] += worker >= 0 && worker < 4; });
        EXPECT_EQ(visits, std::vector(count, 1));
    }
}

TEST(ParallelFor, RethrowsTheFailureOfTheLowestIndex) {
    const auto job = [](std::size_t index, int /*worker*/) {
        if (index >= 37) throw Error("job " + std::to_string(index) + " failed");
    };
    for (int trial = 0; trial < 20; ++trial)
        EXPECT_THAT([&] { parallel_for(1000, 4, job); }, fails_with("job 37 failed"));
}

TEST(ThreadTeam, RunsLoopAfterLoopThroughPausesAndFailures) {
    ThreadTeam team(3);
    for (std::size_t count = 0; count < 200; ++count) {
        if (count % 50 == 0) {
            const auto fail = [](std::size_t /*index*/, int /*worker*/) { throw Error("job failed"); };
            EXPECT_THAT([&] { team.run(10, fail); }, fails_with("job failed"));
            std::this_thread::sleep_for(std::chrono::milliseconds(2));  // The helpers fall asleep.
        }
        std::vector<int> visits(count);
        team.run(count, [&](std::size_t index, int worker) { visits[index] += worker >= 0 && worker < 3; });
        EXPECT_EQ(visits, std::vector(count, 1));
    }
}

}  // namespace
}  // namespace voxatlas::test
