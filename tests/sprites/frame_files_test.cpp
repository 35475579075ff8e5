#include "voxatlas/sprites/frame_files.hpp"

#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "sprites/sample_library.hpp"
#include "support/errors.hpp"
#include "support/temp_folder.hpp"
#include "voxatlas/codec/image_file.hpp"
#include "voxatlas/image/editing.hpp"
#include "voxatlas/sprites/sheets.hpp"

namespace voxatlas::test {
namespace {

TEST(ExtractFrames, NeverLeavesItsFolderOrOverwritesAnEntry) {
    const TempFolder folder;
    std::vector<Frame> frames;
    for (const std::string name :
         {"../up", "/abs", "a", "A", "a-3", "a.png/b", "..\\..\\win", "", "..", "c:\n"}) {
        frames.push_back(sample_frame(frames.size()));
        frames.back().info.name = name;
    }
    const auto library = LibraryReader::open(write_library(folder / "a.lib", frames));
    const std::vector<std::string> names = file_names_of(*library);
    EXPECT_THAT(names,
                testing::ElementsAre("up", "abs", "a", "A-3-3", "a-3", "a.png_/b", "win", "7", "8", "c__"));
    EXPECT_EQ(extract_frames(*library, "a.lib", folder / "out"), frames.size());
    for (std::size_t i = 0; i < names.size(); ++i)
        EXPECT_EQ(read_image(folder / "out" / (names[i] + ".png")), restore_frame(frames[i], {0, 0, 20, 12}));

    std::filesystem::create_directory(folder / "linked");
    std::filesystem::create_symlink(folder / "a.lib", folder / "linked/up.png");
    EXPECT_THAT([&] { extract_frames(*library, "a.lib", folder / "linked"); }, fails_with("up.png", "link"));
}

TEST(WriteSheets, PlacesEveryFrameWhereItsJsonSays) {
    const TempFolder folder;
    const auto sheets = write_sheets(*LibraryReader::open(write_samples(folder / "a.lib", 12, 6)),
                                     folder / "s.png", {.side = 20});
    ASSERT_EQ(sheets.images.size(), 2);
    int found = 0;
    for (const std::string stem : {"s", "s-2"}) {
        const nlohmann::json json = nlohmann::json::parse(folder.read(stem + ".json"));
        const Image sheet = read_image(folder / json["meta"]["image"].get<std::string>());
        for (const auto& [name, entry] : json["frames"].items()) {
            const int index = entry["spriteSourceSize"]["x"];
            EXPECT_EQ(name, "f" + std::to_string(index) + ".png");
            EXPECT_EQ(crop(sheet, {entry["frame"]["x"], entry["frame"]["y"], 8, 8}),
                      sample_frame(index, 6).pixels);
            ++found;
        }
    }
    EXPECT_EQ(found, 12);
}

TEST(WriteSheets, KeepsAnAnimationOnOnePageAndTheMultiatlasCurrent) {
    const TempFolder folder;
    const auto writer = LibraryWriter::open(write_samples(folder / "a.lib", 6));
    writer->set_animation({"even", {0, 2, 4}, {10, 10, 10}});
    writer->set_animation({"odd", {1, 3, 5}, {10, 10, 10}});
    writer->commit();
    const auto library = LibraryReader::open(folder / "a.lib");
    write_sheets(*library, folder / "s.png", {.side = 20});
    for (const auto& [file, name] : {std::pair("s.json", "even"), std::pair("s-2.json", "odd")}) {
        const nlohmann::json json = nlohmann::json::parse(folder.read(file));
        EXPECT_EQ(json["animations"].at(name).size(), 3);
        for (const nlohmann::json& key : json["animations"].at(name))
            EXPECT_TRUE(json["frames"].contains(key.get<std::string>()));
    }
    EXPECT_EQ(nlohmann::json::parse(folder.read("s.multiatlas.json"))["textures"].size(), 2);
    write_sheets(*library, folder / "s.png");
    EXPECT_EQ(nlohmann::json::parse(folder.read("s.multiatlas.json"))["textures"].size(), 1);
}

}  // namespace
}  // namespace voxatlas::test
