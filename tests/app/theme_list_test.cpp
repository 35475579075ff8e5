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

TEST(ThemeList, TakesUpAndDropsABase) {
    const TempFolder folder;
    app::ThemeList themes({}, {});
    themes.set_bases({write_zip(folder / "base.jar", {{"stone.png", flat_png(kRed)}})});
    ASSERT_TRUE(eventually([&] { return themes.update(), themes.current()->name == "base.jar"; }));

    themes.add(write_zip(folder / "top.zip", {{"dirt.png", flat_png(kBlue)}}));
    ASSERT_TRUE(eventually([&] { return themes.update(), themes.current()->name == "top.zip"; }));
    EXPECT_EQ(colour_in(*themes.current(), "stone"), kRed);
    themes.set_bases({});
    ASSERT_TRUE(eventually([&] { return themes.update(), colour_in(*themes.current(), "stone") != kRed; }));
    EXPECT_EQ(themes.caption(), "top.zip (named tiles), 4 of 4");
}

TEST(ThemeList, OffersItsThemesAndStaysWhenALoadIsCancelled) {
    const TempFolder folder;
    app::ThemeList themes({}, {});
    const app::ThemeList::Choice last = themes.choices().back();
    ASSERT_FALSE(last.is_current);
    themes.choose(last.number);
    EXPECT_EQ(themes.current()->name, last.name);

    const std::size_t before = themes.choices().size();
    themes.add(write_zip(folder / "top.zip", {{"dirt.png", flat_png(kBlue)}}));
    EXPECT_EQ(themes.loading(), folder / "top.zip");
    themes.stop_waiting();
    ASSERT_TRUE(eventually([&] { return themes.update(), themes.choices().size() > before; }));
    EXPECT_EQ(themes.current()->name, last.name);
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
