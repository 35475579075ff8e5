#include <vector>

#include "voxatlas/world/build.hpp"

#include "support/errors.hpp"
#include "support/sources.hpp"
#include "support/vectors.hpp"

namespace voxatlas::test {
namespace {

TEST(Build, MovesItsLowestCornerToTheOrigin) {
    Build build("house");
    build.set({-5, 100, 7}, build.intern("stone"));
    build.set({30, 67, 9}, build.intern("dirt"));
    build.set({-90, 0, 0}, kAir);
    build.finish();
    EXPECT_EQ(build.bounds(), (Box{{0, 0, 0}, {36, 34, 3}}));
    EXPECT_EQ(list_blocks(build), (BlockList{{{0, 33, 0}, "stone"}, {{35, 0, 2}, "dirt"}}));
}

TEST(Build, HoldsOnlyTheColumnsWithBlocks) {
    const auto build =
        build_of({{{{0, 0, 0}, {1, 1, 1}}, "stone"}, {{{60000, 0, 60000}, {60001, 1, 60001}}, "stone"}});
    EXPECT_EQ(build->columns_in(kWholeWorld), (std::vector<ColumnKey>{{0, 0}, {1875, 1875}}));
}

TEST(Build, MayBeEmpty) {
    const Census census = take_census(*build_of({}));
    EXPECT_EQ(census.total(), 0U);
    EXPECT_TRUE(census.box.empty());
}

TEST(Build, RefusesToGrowPastTheLimits) {
    Build build("huge.vox");
    const BlockId stone = build.intern("stone");
    build.set({0, 0, 0}, stone);
    EXPECT_THAT(
        [&] {
            build.set({limits::kCoordinate, 0, 0}, stone);
        },
        fails_with("huge.vox: ", "from the origin"));
    EXPECT_THAT(
        [&] {
            build.set({1999, 1999, 1999}, stone);
        },
        fails_with("huge.vox: ", "2000x2000x2000", "limit"));
}

}  // namespace
}  // namespace voxatlas::test
