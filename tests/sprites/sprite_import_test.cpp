#include "voxatlas/sprites/sprite_import.hpp"

#include <fmt/format.h>

#include <string>
#include <vector>

#include "sprites/sample_library.hpp"
#include "support/errors.hpp"
#include "support/pack_writer.hpp"
#include "support/sample_animations.hpp"
#include "support/temp_folder.hpp"
#include "voxatlas/codec/image_file.hpp"
#include "voxatlas/core/file.hpp"
#include "voxatlas/sprites/sheets.hpp"

namespace voxatlas::test {
namespace {

using testing::ElementsAre;

class Import : public testing::Test {
protected:
    Import() { folder_.write("page.png", encode_png(page_)); }

    SpriteImport open(const std::vector<std::string>& names, const ImportOptions& options = {}) {
        std::vector<std::filesystem::path> paths(names.size());
        for (std::size_t i = 0; i < names.size(); ++i) paths[i] = folder_ / names[i];
        return SpriteImport(paths, options);
    }

    SpriteImport open_json(std::string_view json) {
        folder_.write("hero.json", json);
        return open({"hero.json"});
    }

    /// Of four frames in a row, which last 10, 20, 30 and 40 ms.
    SpriteImport open_aseprite(std::string_view meta) {
        std::string frames;
        for (int n = 0; n < 4; ++n) {
            frames += fmt::format(
                R"({}"hero {}.aseprite": {{"frame": {{"x": {}, "y": 0, "w": 4, "h": 4}}, "duration": {}}})",
                n == 0 ? "" : ",", 12 - n, 4 * n, 10 + 10 * n);
        }
        return open_json(fmt::format(R"({{"frames": {{{}}}, "meta": {{"image": "C:\\art\\page.png", {}}}}})",
                                     frames, meta));
    }

    static std::vector<std::string> names_of(const SpriteImport& frames) {
        std::vector<std::string> names;
        while (names.size() < frames.size()) names.push_back(frames.read(names.size()).info.name);
        return names;
    }

    TempFolder folder_;
    Image page_ = gradient_image(16, 16);
    Bytes png_ = flat_png(kWhite);
};

TEST_F(Import, TakesImagesByContentInNaturalOrder) {
    write_zip(folder_ / "a.zip", {{"set/run10.png", png_},
                                  {"set/Run2", png_},
                                  {"set/idle/1.png", png_},
                                  {"set/Thumbs.db", bytes_of("x")},
                                  {"set/game.json", bytes_of(R"({"frames": 3})")}});
    const SpriteImport frames = open({"a.zip"});
    EXPECT_THAT(names_of(frames), ElementsAre("idle/1", "Run2", "run10"));
    EXPECT_THAT(frames.animations(),
                ElementsAre(SpriteAnimation{"idle", {0}, {100}}, SpriteAnimation{"set", {1, 2}, {100, 100}}));
}

TEST_F(Import, DropsNoFrameOfAFolderSilently) {
    const std::vector<FilmPatch> patches{{gradient_image(2, 2), 0, 0, 0}, {Image(2, 2, kWhite), 0, 0, 30}};
    write_folder(folder_ / "art", {{"1.png", png_},
                                   {"2.gif", gif_of(2, 2, {patches[0]})},
                                   {"3.webp", webp_of({page_})},
                                   {"4.tif", bytes_of("II*....")},
                                   {"fire.png", apng_of(2, 2, patches)}});
    std::vector<std::string> warnings;
    const SpriteImport frames = open(
        {"art/"}, {.duration_ms = 70, .warn = [&](const std::string& text) { warnings.push_back(text); }});
    EXPECT_THAT(names_of(frames), ElementsAre("1", "2", "3", "fire/0", "fire/1"));
    EXPECT_THAT(frames.animations(), ElementsAre(SpriteAnimation{"art", {0, 1, 2}, {70, 70, 70}},
                                                 SpriteAnimation{"fire", {3, 4}, {70, 30}}));
    EXPECT_EQ(frames.read(4).pixels, patches[1].pixels);
    EXPECT_EQ(frames.read(3).pixels, patches[0].pixels);
    EXPECT_THAT(warnings, ElementsAre(testing::HasSubstr("4.tif: skipped")));
}

TEST_F(Import, PacksSourcesInTurnAndChangesOnlyNamesThatClash) {
    for (const char* name : {"walk", "run", "old/run"})
        write_folder(folder_ / name, {{"2.png", png_}, {"10.png", png_}});
    EXPECT_THAT(names_of(open({"walk", "run", "page.png"})),
                ElementsAre("walk/2", "walk/10", "run/2", "run/10", "page"));
    EXPECT_THAT(names_of(open({"walk/10.png", "walk/2.png", "run/2.png"})),
                ElementsAre("walk/2", "walk/10", "run/2"));
    EXPECT_THAT(names_of(open({"page.png", "page.png"})), ElementsAre("page", "page-2"));
    EXPECT_EQ(open({"run", "old/run"}).animations().at(1).name, "run-2");

    const auto writer = LibraryWriter::create(folder_ / "a.lib");
    open({"run"}).add_to(*writer);
    writer->commit();
    const auto existing = LibraryReader::open(folder_ / "a.lib");
    open({"old/run"}, {.existing = existing.get()}).add_to(*writer);
    writer->commit();
    const auto library = LibraryReader::open(folder_ / "a.lib");
    EXPECT_EQ(library->find("run/10"), 3);
    EXPECT_EQ(library->animation(1), (SpriteAnimation{"run-2", {2, 3}, {100, 100}}));
}

TEST_F(Import, CutsAGridRowByRow) {
    const SpriteImport frames = open({"page.png"}, {.grid = glm::ivec2(4, 2), .pivot = glm::vec2(0.5, 1)});
    EXPECT_EQ(frames.animations().at(0).frames.size(), 8);
    EXPECT_EQ(frames.read(5).pixels, crop(page_, {4, 8, 4, 8}));
    EXPECT_EQ(frames.read(5).info, (FrameInfo{"page/5", 0, 0, 4, 8, 4, 8, glm::vec2(2, 8)}));
    EXPECT_THAT([&] { return open({"page.png"}, {.grid = glm::ivec2(3, 2)}).read(0); },
                fails_with("page.png", "3 columns"));
}

TEST_F(Import, PlaysTagsInTheirDirection) {
    const SpriteImport frames = open_aseprite(R"("frameTags": [
        {"name": "a", "from": 1, "to": 2, "direction": "reverse", "repeat": "2"},
        {"name": "b", "from": 1, "to": 3, "direction": "pingpong"},
        {"name": "c", "from": 0, "to": 2, "direction": "pingpong_reverse", "repeat": "2"},
        {"name": "a", "from": 3, "to": 3, "direction": "pingpong"}])");
    EXPECT_THAT(names_of(frames), ElementsAre("hero 12", "hero 11", "hero 10", "hero 9"));
    EXPECT_THAT(frames.animations(),
                ElementsAre(SpriteAnimation{"a", {2, 1}, {30, 20}, 2},
                            SpriteAnimation{"b", {1, 2, 3, 2}, {20, 30, 40, 30}},
                            SpriteAnimation{"c", {2, 1, 0, 1, 2}, {30, 20, 10, 20, 30}, 1},
                            SpriteAnimation{"a-2", {3}, {40}}));
}

TEST_F(Import, KeepsAsepritesTimesWithNoTagAndItsSlicesPivot) {
    const SpriteImport frames =
        open_aseprite(R"("slices": [{"name": "hit", "keys": [{"frame": 0}]}, {"name": "feet", "keys": [
        {"frame": 0, "bounds": {"x": 1, "y": 1, "w": 2, "h": 2}, "pivot": {"x": 1, "y": 2}},
        {"frame": 2, "bounds": {"x": 0, "y": 0, "w": 2, "h": 2}, "pivot": {"x": 1, "y": 1}}]}])");
    EXPECT_THAT(frames.animations(), ElementsAre(SpriteAnimation{"hero", {0, 1, 2, 3}, {10, 20, 30, 40}}));
    EXPECT_EQ(frames.read(1).info.pivot, glm::vec2(2, 3));
    EXPECT_EQ(frames.read(3).info.pivot, glm::vec2(1, 1));
}

TEST_F(Import, UndoesTrimmingTurningAndPadding) {
    const SpriteImport frames = open_json(
        "\xEF\xBB\xBF"
        R"({"meta": {"image": "page.png"}, "frames": {
        "a.png": {"frame": {"x": 2, "y": 1, "w": 3, "h": 5}, "rotated": true, "trimmed": true, "pivot": {"x": 0.5, "y": 1},
                  "spriteSourceSize": {"x": 4, "y": 2, "w": 3, "h": 5}, "sourceSize": {"w": 10, "h": 8}},
        "a.png": {"frame": {"x": 0, "y": 0, "w": 6, "h": 4}, "trimmed": false,
                  "spriteSourceSize": {"x": 0, "y": 0, "w": 4, "h": 2}, "sourceSize": {"w": 4, "h": 2}}}})");
    EXPECT_EQ(frames.read(0).info, (FrameInfo{"a", 4, 2, 3, 5, 10, 8, glm::vec2(5, 8)}));
    EXPECT_EQ(turned_clockwise(frames.read(0).pixels), crop(page_, {2, 1, 5, 3}));
    EXPECT_EQ(frames.read(1).info, (FrameInfo{"a-2", 0, 0, 4, 2, 4, 2}));
    EXPECT_EQ(frames.read(1).pixels, crop(page_, {1, 1, 4, 2}));
    EXPECT_THAT(frames.animations(), testing::IsEmpty());
}

TEST_F(Import, NamesTheFileAndTheEntryThatMakeNoSense) {
    const auto expect_refused = [&](std::string_view frame, std::string_view rest, const char* cause) {
        const std::string json = fmt::format(R"({{"frames": {{"a": {}}}, {}}})", frame, rest);
        EXPECT_THAT([&] { return open_json(json).read(0); }, fails_with("hero.json", cause));
    };
    const std::string_view sound = R"({"frame": {"x": 0, "y": 0, "w": 4, "h": 4}})";
    const std::string_view meta = R"("meta": {"image": "page.png"})";
    expect_refused(R"({"frame": {"x": 13, "y": 0, "w": 4, "h": 4}})", meta,
                   "frame \"a\": its 4x4 rectangle at 13, 0");
    expect_refused(R"({"frame": {"x": -1, "y": 0, "w": 4, "h": 4}})", meta, "frame \"a\": its \"frame.x\"");
    expect_refused(R"({"frame": {"x": 0, "y": 0, "w": 4}})", meta, "frame \"a\": has no \"frame.h\"");
    expect_refused(sound, R"("meta": {"image": "gone.png"})", "gone.png");
    expect_refused(sound, R"("meta": {"image": "page.png", "related_multi_packs": ["gone.json"]})",
                   "gone.json");
    expect_refused(sound, R"("image": "page.png", "animations": {"run": ["b"]})",
                   "animation \"run\": shows the frame \"b\"");
    EXPECT_THAT([&] { return open_aseprite(R"("frameTags": [{"name": "run", "from": 2, "to": 4}])"); },
                fails_with("hero.json: tag \"run\"", "has 4 frames"));
    EXPECT_THAT(
        [&] {
            return open_aseprite(R"("frameTags": [{"name": "run", "from": 0, "to": 1, "direction": "up"}])");
        },
        fails_with("hero.json: tag \"run\"", "direction"));
}

TEST_F(Import, RefusesEveryTruncationOfASheet) {
    const Bytes whole = sheet_json_samples().front();
    for (std::size_t size = 0; size < whole.size(); ++size)
        ASSERT_THAT([&] { return open_json(as_text(whole).substr(0, size)); }, fails_with("hero.json"))
            << size;
}

TEST_F(Import, GetsALibraryBackFromItsOwnSheets) {
    std::vector<Frame> frames;
    while (frames.size() < 12) frames.push_back(sample_frame(frames.size(), 10));
    frames[3].info.pivot = {7.3F, 12};
    frames[5] = {{"blank", 0, 0, 0, 0, 20, 12}, {}};
    const std::vector<SpriteAnimation> animations{{"a \"b\"", {0, 11, 0}, {10, 20, 30}, 2},
                                                  {"long", {1, 2, 3, 4, 5, 6, 7}, {1, 2, 3, 4, 5, 6, 7}}};
    const auto writer = LibraryWriter::open(write_library(folder_ / "a.lib", frames));
    for (const SpriteAnimation& animation : animations) writer->set_animation(animation);
    writer->commit();

    make_folder(folder_ / "out");
    std::string warning;
    const SheetFiles files =
        write_sheets(*LibraryReader::open(folder_ / "a.lib"), folder_ / "out/s.png",
                     {.side = 20, .warn = [&](const std::string& text) { warning = text; }});
    EXPECT_THAT(warning, testing::HasSubstr("\"long\" does not fit"));
    ASSERT_GT(files.images.size(), 2);
    FileSet zipped;
    for (const auto& file : std::filesystem::directory_iterator(folder_ / "out"))
        zipped["art/" + file.path().filename().string()] = read_file(file);
    write_zip(folder_ / "out.zip", zipped);

    for (const char* source : {"out", "out.zip", "out/s.json", "out/s-2.json", "out/s.multiatlas.json"}) {
        SCOPED_TRACE(source);
        const SpriteImport again = open({source});
        EXPECT_EQ(again.animations(), animations);
        ASSERT_EQ(again.size(), frames.size());
        for (std::size_t index = 0; index < frames.size(); ++index) {
            EXPECT_EQ(again.read(index).info, frames[index].info);
            EXPECT_EQ(again.read(index).pixels, frames[index].pixels);
        }
    }
}

}  // namespace
}  // namespace voxatlas::test
