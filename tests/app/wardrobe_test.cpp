#include <optional>

#include "app/viewer/wardrobe.hpp"

#include "support/process.hpp"
#include "theme/theme_fixture.hpp"

namespace voxatlas::test {
namespace {

TEST(Wardrobe, ChangesToADroppedSourceOnlyOnceItLoads) {
    const TempFolder folder;
    app::Wardrobe wardrobe({}, {});
    EXPECT_EQ(wardrobe.caption(), "meadow (beta), 1 of 3");

    folder.write("mine.png", "half");
    wardrobe.add(folder / "mine.png");
    ASSERT_TRUE(eventually([&] { return wardrobe.update(), !wardrobe.trouble().empty(); }));
    EXPECT_EQ(wardrobe.current()->name, "meadow");

    folder.write("mine.png", flat_png(kRed));
    ASSERT_TRUE(eventually([&] { return wardrobe.update(), wardrobe.trouble().empty(); }));
    EXPECT_EQ(wardrobe.caption(), "mine.png (beta), 4 of 4");
    wardrobe.next();
    EXPECT_EQ(wardrobe.current()->name, "meadow");
}

TEST(Wardrobe, ForgetsABadDropOnceAnotherWorldOpens) {
    const TempFolder folder;
    app::Wardrobe wardrobe({}, {});
    wardrobe.add(folder / "absent.png");
    ASSERT_TRUE(eventually([&] { return wardrobe.update(), !wardrobe.trouble().empty(); }));
    wardrobe.set_palette(std::nullopt);
    EXPECT_EQ(wardrobe.trouble(), "");
}

}  // namespace
}  // namespace voxatlas::test
