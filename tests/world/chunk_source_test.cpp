#include <memory>
#include <vector>

#include "voxatlas/world/chunk_source.hpp"

#include <gtest/gtest.h>

#include "support/sources.hpp"

namespace voxatlas::test {
namespace {

TEST(Census, CountsEachBlockOnAnyNumberOfThreads) {
    const auto build = build_of({{{{-3, 5, 1}, {67, 8, 41}}, "stone"}, {{{0, 7, 1}, {2, 9, 2}}, "dirt"}});
    for (const int threads : {1, 3}) {
        const Census census = take_census(*build, threads);
        EXPECT_EQ(census.counts, (std::vector<std::uint64_t>{0, 70 * 3 * 40 - 2, 4}));
        EXPECT_EQ(census.box, (Box{{0, 0, 0}, {70, 4, 40}}));
    }
}

TEST(Clip, KeepsAHalfOpenBoxWhereItWas) {
    const Census census = take_census(*clip(std::make_shared<EndlessFloor>(), {{-33, 30, -1}, {5, 99, 2}}));
    EXPECT_EQ(census.box, (Box{{-33, 30, -1}, {5, 32, 2}}));
    EXPECT_EQ(census.total(), 38U * 2 * 3);
}

TEST(Clip, LeavesAirOutside) {
    const auto floor = std::make_shared<EndlessFloor>();
    EXPECT_TRUE(clip(floor, {{0, 0, 0}, {32, 32, 32}})->load({1, 0}).empty());
    EXPECT_TRUE(list_blocks(*clip(floor, {{0, 32, 0}, {9, 40, 9}})).empty());
}

}  // namespace
}  // namespace voxatlas::test
