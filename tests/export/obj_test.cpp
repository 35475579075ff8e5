#include <string>
#include <string_view>
#include <vector>

#include "voxatlas/export/obj.hpp"

#include "export/model_fixture.hpp"
#include "support/errors.hpp"
#include "support/patterns.hpp"
#include "voxatlas/codec/image_file.hpp"
#include "voxatlas/core/text.hpp"

namespace voxatlas::test {
namespace {

class Obj : public ModelTest {
protected:
    // What follows `keyword` in each line that starts with it.
    [[nodiscard]] std::vector<std::string> lines_of(const std::string& file,
                                                    const std::string& keyword) const {
        const std::string text = folder_.read(file);
        std::vector<std::string> lines;
        for (const std::string_view line : split(text, "\n")) {
            if (line.starts_with(keyword + " ")) lines.emplace_back(line.substr(keyword.size() + 1));
        }
        return lines;
    }
};

TEST_F(Obj, NamesItsMaterialsAndAtlasRelatively) {
    write_obj(folder_ / "out.obj", three_blocks());
    EXPECT_THAT(folder_.names(), testing::ElementsAre("out.mtl", "out.obj", "out_atlas.png"));
    EXPECT_THAT(lines_of("out.obj", "mtllib"), testing::ElementsAre("out.mtl"));
    EXPECT_THAT(lines_of("out.obj", "usemtl"), testing::ElementsAre("opaque", "cutout", "blended"));
    EXPECT_EQ(lines_of("out.mtl", "newmtl"), lines_of("out.obj", "usemtl"));
    EXPECT_EQ(lines_of("out.mtl", "map_Kd"), std::vector<std::string>(3, "out_atlas.png"));
    EXPECT_EQ(lines_of("out.mtl", "map_d"), std::vector<std::string>(2, "out_atlas.png"));
    EXPECT_EQ(read_image(folder_ / "out_atlas.png"), three_blocks().atlas);
}

TEST_F(Obj, TrianglesReferToTheirOwnPositionsUvsAndNormals) {
    Model model = three_blocks();
    model.origin.z = 100'000'000;
    write_obj(folder_ / "out.obj", model);
    const auto positions = lines_of("out.obj", "v"), uvs = lines_of("out.obj", "vt"),
               normals = lines_of("out.obj", "vn"), triangles = lines_of("out.obj", "f");
    EXPECT_EQ(triangles.size(), 36U);
    EXPECT_EQ(normals.size(), 6U);

    std::vector<std::string> south;
    for (const std::string& triangle : triangles) {
        for (const std::string_view corner : split(triangle, " ")) {
            const auto line = [&](const std::vector<std::string>& lines, int part) {
                return lines.at(parse_number<int>(split(corner, "/").at(part)).value() - 1);
            };
            if (line(normals, 2) == "0 0 1") south.push_back(line(positions, 0) + ", " + line(uvs, 1));
        }
    }
    ASSERT_EQ(south.size(), 18U);
    EXPECT_EQ(south[0], "0 1 100000001 1 1 1, 0.125 0.875");
    EXPECT_THAT(std::vector(south.begin() + 6, south.begin() + 9),
                testing::ElementsAre("2 1 100000001 1 1 1, 0.625 0.875", "2 0 100000001 1 1 1, 0.625 0.625",
                                     "3 0 100000001 1 1 1, 0.875 0.625"));
    EXPECT_THAT(south.back(), testing::EndsWith(" 1 0.502 0, 0.125 0.375"));
}

TEST_F(Obj, SideFilesOfAnyNameArePlainAndItsOwn) {
    const Model model = three_blocks();
    const std::vector<std::string> stems{
        "my house", "my_house", "my#house",           "дом", "сад", "château", "-s 2", "a\nv 1 2 3",
        "a\\",      "\xFF",     std::string(250, 'a')};
    for (const std::string& stem : stems) {
        SCOPED_TRACE(stem);
        write_obj(folder_ / (stem + ".obj"), model);
        const std::string materials = lines_of(stem + ".obj", "mtllib").at(0);
        const std::string atlas = lines_of(materials, "map_Kd").at(0);
        for (const std::string& name : {materials, atlas})
            EXPECT_THAT(name, has_pattern("^[a-z][a-z0-9_.-]+$"));
        EXPECT_EQ(read_image(folder_ / atlas), model.atlas);
    }
    EXPECT_EQ(folder_.names().size(), 3 * stems.size());
}

TEST_F(Obj, AFailureLeavesAllTheOldFiles) {
    folder_.write("out.obj", "old");
    folder_.write("out.mtl", "old");
    std::filesystem::create_directory(folder_ / "out_atlas.png");
    EXPECT_THAT([&] { write_obj(folder_ / "out.obj", three_blocks()); },
                fails_with("out_atlas.png: is a folder"));
    EXPECT_EQ(folder_.read("out.obj") + folder_.read("out.mtl"), "oldold");
    EXPECT_THAT(folder_.names(), testing::Each(testing::StartsWith("out")));
}

}  // namespace
}  // namespace voxatlas::test
