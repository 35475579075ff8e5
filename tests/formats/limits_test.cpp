#include "voxatlas/core/limits.hpp"

#include <gmock/gmock.h>

#include "support/byte_writer.hpp"
#include "support/errors.hpp"
#include "support/nbt_samples.hpp"
#include "support/sample_files.hpp"
#include "support/vox_writer.hpp"
#include "voxatlas/formats/world_file.hpp"

namespace voxatlas::test {
namespace {

auto opening_bytes(const Bytes& bytes) {
    return [bytes] { return read_world(bytes, "edge"); };
}

// Single voxels at these places, which are in the file's coordinates.
Bytes vox_with_dots_at(std::initializer_list<glm::ivec3> places) {
    VoxWriter vox;
    vox.model({1, 1, 1}, {{0, 0, 0, 1}}).shape(1, {{0}});
    std::vector<int> children;
    for (const glm::ivec3 at : places) {
        const std::string move =
            std::to_string(at.x) + ' ' + std::to_string(at.y) + ' ' + std::to_string(at.z);
        children.push_back(static_cast<int>(children.size()) + 2);
        vox.transform(children.back(), {.child = 1, .frames = {{{"_t", move}}}});
    }
    return vox.group(0, children).bytes();
}

TEST(Limits, CellsOfABuild) {
    EXPECT_EQ(read_world(vox_with_dots_at({{0, 0, 0}, {65535, 65535, 0}}), "edge").source->bounds()->cells(),
              limits::kBuildCells);
    EXPECT_THAT(opening_bytes(vox_with_dots_at({{0, 0, 0}, {65535, 65536, 0}})),
                fails_with("edge: ", "limit"));
}

TEST(Limits, Coordinates) {
    for (const int x : {-limits::kCoordinate, limits::kCoordinate - 1})
        EXPECT_NO_THROW(opening_bytes(vox_with_dots_at({{x, 0, 0}}))());
    for (const int x : {-limits::kCoordinate - 1, limits::kCoordinate})
        EXPECT_THAT(opening_bytes(vox_with_dots_at({{x, 0, 0}})), fails_with("edge: ", "from the origin"));
}

TEST(Limits, CoordinatesOnceABuildIsMovedToTheOrigin) {
    const auto from = [](int x) { return vox_with_dots_at({{x, 0, 0}, {limits::kCoordinate - 1, 0, 0}}); };
    EXPECT_EQ(read_world(from(0), "edge").source->bounds()->max.x, limits::kCoordinate);
    EXPECT_THAT(opening_bytes(from(-1)), fails_with("edge: ", "536870913x1x1", "limit"));
}

TEST(Limits, CoordinatesOfEntitiesThatASchematicMoves) {
    const auto entities_from = [](std::int64_t corner) {
        return read_tags(tags({{"WEOriginY", corner}}, legacy_schematic_samples().front())).entities.size();
    };
    EXPECT_EQ(entities_from(1 - limits::kCoordinate), 1);
    EXPECT_EQ(entities_from(-limits::kCoordinate), 0);
    EXPECT_EQ(entities_from(INT64_MAX), 0);
}

TEST(Limits, NestingOfAVoxScene) {
    const auto chain = [](int nodes) {
        VoxWriter vox;
        vox.model({1, 1, 1}, {{0, 0, 0, 1}});
        for (int id = 0; id < nodes - 1; ++id) vox.group(id, {id + 1});
        return opening_bytes(vox.shape(nodes - 1, {{0}}).bytes());
    };
    EXPECT_NO_THROW(chain(limits::kNesting)());
    EXPECT_THAT(chain(limits::kNesting + 1), fails_with("edge: ", "deeper than 512"));
}

TEST(Limits, PartsOfAVoxScene) {
    const auto scene = [](std::size_t more) {
        std::vector<int> children(1023, 1);  // Each is 1025 parts; with the root, that makes the limit.
        children.resize(children.size() + more, 2);
        VoxWriter vox;
        vox.model({1, 1, 1}, {}).group(2, {}).group(1, std::vector(1024, 2));
        return opening_bytes(vox.group(0, children).bytes());
    };
    EXPECT_NO_THROW(scene(0)());
    EXPECT_THAT(scene(1), fails_with("edge: ", "more than 1048576 parts"));
}

TEST(Limits, NestingOfNbt) {
    const auto nested = [](int depth) {
        ByteWriter out;
        for (int level = 0; level <= depth; ++level) out.big(1, {10, 0, 0});
        return [bytes = out.raw(Bytes(depth + 1)).bytes()] { return nbt::read(bytes, "edge"); };
    };
    EXPECT_NO_THROW(nested(limits::kNesting)());
    EXPECT_THAT(nested(limits::kNesting + 1), fails_with("edge: ", "nests deeper"));
}

TEST(Limits, TagsOfNbtAreCountedBeforeTheyAreRead) {
    // The list is a tag too.
    Bytes list = ByteWriter().big(1, {10, 0, 0, 9, 0, 0, 1}).big(4, {limits::kNbtTags}).bytes();
    list.resize(list.size() + limits::kNbtTags + 1);
    EXPECT_THAT([&] { return nbt::read(list, "edge"); }, fails_with("edge: ", "16777216 tags"));
}

TEST(Limits, UnpackedBytesOfAnMtsGoByItsHeader) {
    const auto header = [](int length) {
        return opening_bytes(ByteWriter().text("MTSM").big(2, {2, 1024, 1024, length, 0}).bytes());
    };
    EXPECT_THAT(header(1024), fails_with("edge: truncated"));
    EXPECT_THAT(header(1025), fails_with("edge: ", "limit of 4294967296"));
}

}  // namespace
}  // namespace voxatlas::test
