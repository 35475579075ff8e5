#include <string>

#include "voxatlas/packs/theme_watcher.hpp"

#include "packs/pack_kit.hpp"
#include "support/process.hpp"

namespace voxatlas::test {
namespace {

class Watching : public ThemeTest {
protected:
    bool comes_to_show(Rgba colour, const std::string& trouble = "") {
        return eventually([&] {
            for (ThemeWatcher::Update& update : watcher_.take_updates()) {
                if (update.theme) stone_ = colour_in(*update.theme, "stone");
                trouble_ = update.trouble;
            }
            return stone_ == colour && trouble_.empty() == trouble.empty() &&
                   trouble_.find(trouble) != std::string::npos;
        });
    }

    ThemeWatcher watcher_;
    Rgba stone_;
    std::string trouble_;
};

TEST_F(Watching, FollowsAnImageThroughEveryWayOfSaving) {
    folder_.write("atlas.png", flat_png(kRed));
    watcher_.watch_later(0, folder_ / "atlas.png", {});
    ASSERT_TRUE(comes_to_show(kRed));

    folder_.write("new.png", flat_png(kGreen));
    std::filesystem::rename(folder_ / "new.png", folder_ / "atlas.png");
    ASSERT_TRUE(comes_to_show(kGreen));

    std::filesystem::remove(folder_ / "atlas.png");
    ASSERT_TRUE(comes_to_show(kGreen, "cannot open"));
    folder_.write("atlas.png", ByteSpan(flat_png(kBlue)).first(50));
    ASSERT_TRUE(comes_to_show(kGreen, "truncated"));
    folder_.write("atlas.png", flat_png(kBlue));
    ASSERT_TRUE(comes_to_show(kBlue));

    folder_.write("atlas.toml", "[blocks]\nstnoe = [1, 1]");
    ASSERT_TRUE(comes_to_show(kBlue, "line 2"));
}

TEST_F(Watching, FollowsTheModelsOfABase) {
    const PackKit pack = PackKit().texture("red", flat_png(kRed)).texture("green", flat_png(kGreen));
    const auto save = [&](std::string_view model) {
        write_folder(folder_ / "base", PackKit(pack).block("minecraft:stone", model).files);
    };
    save(cube_of("kit:red"));
    watcher_.watch_later(0, {}, {.bases = {folder_ / "base"}});
    ASSERT_TRUE(comes_to_show(kRed));
    save(cube_of("kit:green"));
    ASSERT_TRUE(comes_to_show(kGreen));
    save("{");
    ASSERT_TRUE(comes_to_show(colour_in(builtin_theme(), "stone"), "stone.json"));
}

TEST_F(Watching, KeepsAFoldersTileWhileItIsHalfWritten) {
    const LoadedTheme first =
        watcher_.watch(0, write_folder(folder_ / "pack", {{"stone.png", flat_png(kRed)}}), {});
    EXPECT_EQ(colour_in(first.theme, "stone"), kRed);
    folder_.write("pack/stone.png", "half");
    ASSERT_TRUE(comes_to_show(kRed, "stone.png"));
    folder_.write("pack/stone.png", flat_png(kGreen));
    ASSERT_TRUE(comes_to_show(kGreen));
}

}  // namespace
}  // namespace voxatlas::test
