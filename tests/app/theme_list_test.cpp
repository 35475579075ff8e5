#include <optional>

#include "app/viewer/theme_list.hpp"

#include "packs/theme_fixture.hpp"
#include "support/process.hpp"

namespace voxatlas::test {
namespace {

TEST(ThemeList, ChangesToADroppedSourceOnlyOnceItLoads) {
    const TempFolder folder;
    app::ThemeList themes({}, {});
    EXPECT_EQ(themes.caption(), "meadow (beta), 1 of 3");

    folder.write("mine.png", "half");
    themes.add(folder / "mine.png");
    ASSERT_TRUE(eventually([&] { return themes.update(), !themes.trouble().empty(); }));
    EXPECT_EQ(themes.current()->name, "meadow");

    folder.write("mine.png", flat_png(kRed));
    ASSERT_TRUE(eventually([&] { return themes.update(), themes.trouble().empty(); }));
    EXPECT_EQ(themes.caption(), "mine.png (beta), 4 of 4");
    themes.next();
    EXPECT_EQ(themes.current()->name, "meadow");
}

TEST(ThemeList, ForgetsABadDropOnceAnotherWorldOpens) {
    const TempFolder folder;
    app::ThemeList themes({}, {});
    themes.add(folder / "absent.png");
    ASSERT_TRUE(eventually([&] { return themes.update(), !themes.trouble().empty(); }));
    themes.set_palette(std::nullopt);
    EXPECT_EQ(themes.trouble(), "");
}

}  // namespace
}  // namespace voxatlas::test
