#include "voxatlas/formats/vox.hpp"

#include <algorithm>
#include <array>
#include <glm/mat3x3.hpp>
#include <map>
#include <numeric>
#include <string>
#include <vector>

#include "support/errors.hpp"
#include "support/images.hpp"
#include "support/refusal.hpp"
#include "support/registry.hpp"
#include "support/sources.hpp"
#include "support/vox_writer.hpp"
#include "voxatlas/blocks/registry.hpp"

namespace voxatlas::test {
namespace {

using Voxels = std::vector<VoxWriter::Voxel>;

BlockList vox_blocks(const VoxWriter& file) {
    return list_blocks(*read_world(file.bytes(), "test.vox").source);
}

auto reading_vox(const VoxWriter& file) {
    return [bytes = file.bytes()] { return read_world(bytes, "test.vox"); };
}

/// Voxels in the file's axes, as the blocks of a build.
BlockList as_build(const Voxels& voxels) {
    Build build("expected");
    for (const auto& [x, y, z, colour] : voxels)
        build.set({x, z, -y}, build.intern(vox_colour_state(colour)));
    build.finish();
    return list_blocks(build);
}

/// Model i is one voxel of colour i + 1, and node 10 + i is its shape.
VoxWriter three_dots() {
    VoxWriter file;
    for (int i = 0; i < 3; ++i) file.model({1, 1, 1}, {{0, 0, 0, i + 1}}).shape(10 + i, {{i}});
    return file;
}

VoxWriter::Transform moved_to(const std::string& place, int child) {
    return {.child = child, .frames = {{{"_t", place}}}};
}

/// All 48 quarter-turns and mirrors, by their code in the file.
std::map<int, glm::dmat3> vox_rotations() {
    std::map<int, glm::dmat3> rotations;
    std::array columns{0, 1, 2};
    do {
        for (int signs = 0; signs < 8; ++signs) {
            glm::dmat3 matrix(0);
            for (int row = 0; row < 3; ++row) matrix[columns[row]][row] = (signs >> row & 1) != 0 ? -1 : 1;
            rotations[columns[0] | columns[1] << 2 | signs << 4] = matrix;
        }
    } while (std::ranges::next_permutation(columns).found);
    return rotations;
}

TEST(Vox, TurnsZUpIntoYUp) {
    const VoxWriter file = VoxWriter().model({9, 9, 9}, {{1, 1, 1, 1}, {2, 3, 4, 255}, {8, 8, 8, 0}});
    EXPECT_EQ(vox_blocks(file), (BlockList{{{0, 0, 2}, "vox:1"}, {{1, 3, 0}, "vox:255"}}));
}

TEST(Vox, ShowsTheFirstModelIfThereIsNoScene) {
    const VoxWriter file =
        VoxWriter().chunk("NEW?", Bytes(5)).model({1, 1, 1}, {{0, 0, 0, 1}}).model({2, 1, 1}, {{1, 0, 0, 2}});
    EXPECT_EQ(vox_blocks(file), as_build({{0, 0, 0, 1}}));
}

TEST(Vox, PlacesSeveralModelsWithTheLaterOnTop) {
    VoxWriter file = three_dots().group(0, {10, 11, 1, 2});
    file.transform(1, moved_to("40 -2 3", 12)).transform(2, moved_to("0 0 1", 12));
    EXPECT_EQ(vox_blocks(file), as_build({{0, 0, 0, 2}, {40, -2, 3, 3}, {0, 0, 1, 3}}));
}

TEST(Vox, TurnsVoxelCentresThroughEveryParent) {
    constexpr int kOuterCode = 0b001'00'01;
    const std::map<int, glm::dmat3> rotations = vox_rotations();
    for (const glm::ivec3 size : {glm::ivec3(3, 4, 5), glm::ivec3(4, 3, 2)}) {
        const Voxels voxels{{0, 0, 0, 2}, {size.x - 1, 0, 1, 3}, {1, size.y - 1, size.z - 1, 4}};
        for (const auto& [code, rotation] : rotations) {
            // The dot stays put, so that a shift of the whole model would show.
            VoxWriter file = three_dots().model(size, voxels).shape(13, {{3}}).group(0, {10, 1});
            file.transform(1,
                           {.child = 2, .frames = {{{"_r", std::to_string(kOuterCode)}, {"_t", "1 2 3"}}}});
            file.transform(2, {.child = 13, .frames = {{{"_r", std::to_string(code)}, {"_t", "9 -7 5"}}}});
            Voxels expected{{0, 0, 0, 1}};
            for (const auto& [x, y, z, colour] : voxels) {
                const glm::dvec3 inner =
                    rotation * (glm::dvec3(x, y, z) + 0.5 - glm::dvec3(size / 2)) + glm::dvec3(9, -7, 5);
                const glm::ivec3 at(glm::floor(rotations.at(kOuterCode) * inner + glm::dvec3(1, 2, 3)));
                expected.push_back({at.x, at.y, at.z, colour});
            }
            ASSERT_EQ(vox_blocks(file), as_build(expected)) << "rotation " << code;
        }
    }
}

TEST(Vox, LeavesOutHiddenNodesGroupsAndLayers) {
    const VoxWriter::Attributes hidden{{"_hidden", "1"}};
    VoxWriter file = three_dots().group(0, {1, 2, 3, 4}).layer(0, {{"_hidden", "0"}}).layer(5, hidden);
    file.transform(1, {.child = 10, .layer = 0}).transform(2, {.child = 11, .layer = 5});
    file.transform(3, {.child = 11, .attributes = hidden}).group(4, {12}, hidden);
    EXPECT_EQ(vox_blocks(file), as_build({{0, 0, 0, 1}}));
}

TEST(Vox, TakesTheEarliestFrame) {
    VoxWriter file = three_dots().group(0, {10, 1}).shape(2, {{1, {{"_f", "10"}}}, {2, {{"_f", "9"}}}});
    file.transform(1,
                   {.child = 2, .frames = {{{"_f", "4"}, {"_t", "8 0 0"}}, {{"_f", "2"}, {"_t", "3 0 0"}}}});
    EXPECT_EQ(vox_blocks(file), as_build({{0, 0, 0, 1}, {3, 0, 0, 3}}));
}

TEST(Vox, KeepsItsPaletteOrTakesTheDefault) {
    VoxWriter file = VoxWriter().model({1, 1, 1}, {{0, 0, 0, 1}});
    EXPECT_EQ(read_world(file.bytes(), "test.vox").palette, default_vox_palette());
    Bytes levels(1024);
    std::iota(levels.begin(), levels.end(), 0);
    EXPECT_EQ(read_world(file.chunk("RGBA", levels).bytes(), "test.vox").palette.value()[1],
              (Rgba{4, 5, 6, 7}));
}

TEST(Vox, DefaultPaletteIsACubeAndFourRamps) {
    const Palette palette = default_vox_palette();
    EXPECT_EQ(palette[0], kWhite);
    EXPECT_EQ(palette[1], (Rgba{0xFF, 0xFF, 0xCC, 255}));
    EXPECT_EQ(palette[214], (Rgba{0, 0, 0x33, 255}));
    EXPECT_EQ(palette[215], (Rgba{0xEE, 0, 0, 255}));
    EXPECT_EQ(palette[254], (Rgba{0x11, 0x11, 0x11, 255}));
}

TEST(Vox, RefusesABrokenSceneGraph) {
    EXPECT_THAT(reading_vox(three_dots().group(0, {1}).transform(1, {.child = 0})),
                fails_with("test.vox: ", "loops"));
    EXPECT_THAT(reading_vox(three_dots().group(0, {7})), fails_with("node 7 is missing"));
    EXPECT_THAT(reading_vox(three_dots().shape(0, {{3}})), fails_with("model 3 is missing"));
    EXPECT_THAT(reading_vox(three_dots().transform(0, moved_to("1 2", 10))), fails_with("three numbers"));
    EXPECT_THAT(reading_vox(three_dots().transform(0, {.child = 10, .frames = {{{"_r", "0"}}}})),
                fails_with("no rotation"));
}

TEST(Vox, RefusesWhatIsPastTheLimits) {
    VoxWriter doubling = three_dots().group(140, {10}).group(0, {100});
    for (int id = 100; id < 140; ++id) doubling.group(id, {id + 1, id + 1});
    EXPECT_THAT(reading_vox(doubling), fails_with("test.vox: ", "parts"));
    EXPECT_THAT(reading_vox(three_dots().transform(0, moved_to("2147483647 0 0", 10))),
                fails_with("from the origin"));
    EXPECT_THAT(reading_vox(VoxWriter().model({99999, 99999, 99999}, {})), fails_with("limit"));
}

TEST(Vox, RefusesDamagedModels) {
    EXPECT_THAT(reading_vox(VoxWriter()), fails_with("test.vox: holds no model"));
    EXPECT_THAT(reading_vox(VoxWriter().model({2, 2, 2}, {{0, 2, 0, 1}})),
                fails_with("outside its 2x2x2 model"));
    EXPECT_THAT(reading_vox(three_dots().chunk("XYZI", Bytes(4, 255))),
                fails_with("truncated", "voxel list"));
}

TEST(Vox, RefusesEveryTruncation) {
    const Bytes whole =
        three_dots().group(0, {10, 1}).transform(1, moved_to("1 2 3", 11)).layer(0, {}).bytes();
    const auto read = [](ByteSpan bytes) {
        static_cast<void>(read_world(bytes, "test.vox", {.blocks = {shared_registry()}}));
    };
    read(whole);
    EXPECT_EQ(accepted_truncations(whole, "test.vox", read), std::vector<std::size_t>());
}

}  // namespace
}  // namespace voxatlas::test
