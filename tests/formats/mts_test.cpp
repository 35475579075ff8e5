#include "voxatlas/formats/mts.hpp"

#include <gmock/gmock.h>

#include <string>
#include <vector>

#include "support/byte_writer.hpp"
#include "support/errors.hpp"
#include "support/refusal.hpp"
#include "support/sources.hpp"
#include "voxatlas/archive/compression.hpp"
#include "voxatlas/blocks/luanti.hpp"
#include "voxatlas/formats/vox.hpp"

namespace voxatlas::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

struct MtsTestNode {
    int name = 0;
    int param2 = 0;
    int probability = 127;
};

Bytes mts_file(glm::ivec3 size, const std::vector<std::string>& names, const std::vector<MtsTestNode>& nodes,
               int version = 4) {
    ByteWriter file, data;
    file.text("MTSM").big(2, {version, size.x, size.y, size.z});
    if (version >= 3) file.raw(Bytes(size.y, 0));
    file.big(2, {std::ssize(names)});
    for (const std::string& name : names) file.big(2, {std::ssize(name)}).text(name);
    for (const MtsTestNode& node : nodes) data.big(2, {node.name});
    for (const MtsTestNode& node : nodes) data.big(1, {node.probability});
    for (const MtsTestNode& node : nodes) data.big(1, {node.param2});
    return file.raw(compress(data.bytes(), Wrapper::zlib)).bytes();
}

BlockList mts_blocks(ByteSpan bytes) { return list_blocks(*read_mts(bytes, "hut.mts", {}).source); }

TEST(ReadMts, MirrorsZAndKeepsParam2InEveryVersion) {
    for (int version = 1; version <= 4; ++version) {
        const Bytes file = mts_file({2, 2, 2}, {"air", "default:tree", "mapgen_stone", "ignore"},
                                    {{1}, {1, 12}, {0}, {3}, {0}, {0}, {2}, {0}}, version);
        EXPECT_EQ(mts_blocks(file), (BlockList{{{0, 0, 1}, "default:tree"},
                                               {{1, 0, 1}, "default:tree[param2=12]"},
                                               {{0, 1, 0}, "luanti:mapgen_stone"}}));
    }
}

TEST(ReadMts, LeavesOutNodesThatAreNeverPlaced) {
    const auto placed = [](int version) {
        return mts_blocks(
                   mts_file({3, 1, 1}, {"default:stone"}, {{0, 0, 0}, {0, 0, 128}, {0, 0, 2}}, version))
            .size();
    };
    EXPECT_EQ(placed(1), 3U);
    EXPECT_EQ(placed(3), 2U);
    EXPECT_EQ(placed(4), 1U);
}

TEST(ReadMts, TheCellOverADoorLooksLikeItsUpperHalf) {
    const BlockList blocks =
        mts_blocks(mts_file({1, 2, 1}, {"doors:door_steel_b", "doors:hidden"}, {{0, 1}, {1, 0}}));
    EXPECT_EQ(from_luanti(BlockState::parse(blocks.at({0, 1, 0}))).value_or(BlockState{}).text(),
              "minecraft:iron_door[facing=east,half=upper,hinge=right,open=false]");
}

TEST(ReadMts, RefusesDamage) {
    const auto reading = [](const Bytes& file) { return [file] { return mts_blocks(file); }; };
    EXPECT_THAT(reading(mts_file({1, 1, 1}, {"a:b"}, {{1}})), fails_with("hut.mts", "has name 1"));
    EXPECT_THAT(reading(mts_file({2, 1, 1}, {"a:b"}, {{0}})), fails_with("hut.mts", "take 8 bytes"));
    EXPECT_THAT(reading(mts_file({1, 1, 1}, {"a:b"}, {{0}, {0}})), fails_with("hut.mts", "more than"));
    EXPECT_THAT(reading(mts_file({30000, 30000, 30000}, {"a:b"}, {{0}})), fails_with("hut.mts", "limit"));
    EXPECT_THAT(reading(mts_file({1, 1, 1}, {"a:b["}, {{0}})), fails_with("hut.mts", "not that of a node"));
    EXPECT_THAT(reading(mts_file({1, 1, 1}, {"a:b"}, {{0}}, 5)), fails_with("hut.mts", "version 5"));
    const Bytes whole = mts_file({1, 1, 1}, {"a:b"}, {{0}});
    constexpr std::size_t kStreamEndBytes = 5;  // The end mark and the checksum, which hold no node.
    EXPECT_THAT(accepted_truncations(whole, "hut.mts", mts_blocks),
                testing::Each(testing::Ge(whole.size() - kStreamEndBytes)));
}

class WriteMts : public testing::Test {
protected:
    BlockList written(const WorldFile& world) {
        const Warn note = [this](const std::string& message) { warnings_.push_back(message); };
        return mts_blocks(write_mts(world, {.warn = note, .file = "hut.mts"}));
    }

    std::vector<std::string> warnings_;
};

TEST_F(WriteMts, KeepsLuantiNodesWithoutAWarning) {
    const auto build = build_of({{{{0, 0, 0}, {40, 1, 2}}, "some_mod:thing[param2=200]"},
                                 {{{3, 1, 0}, {4, 3, 1}}, "luanti:mapgen_stone"}});
    EXPECT_EQ(written({.source = build}), list_blocks(*build));
    EXPECT_THAT(warnings_, testing::IsEmpty());
}

TEST_F(WriteMts, TranslatesOtherBlocksAndWarnsOfEachLoss) {
    Palette palette = default_vox_palette();
    palette[6] = {200, 0, 0, 255};
    const auto build =
        build_of({{{{0, 0, 0}, {1, 1, 1}}, "minecraft:oak_stairs[facing=west,half=top,shape=straight]"},
                  {{{0, 0, 1}, {1, 1, 2}}, "minecraft:no_such_block"},
                  {{{1, 0, 0}, {2, 1, 1}}, "vox:7"}},
                 {{{0, 0, 0}}, {{0, 0, 1}}});
    EXPECT_EQ(written({.source = build, .palette = palette, .entities = {{}}}),
              (BlockList{{{0, 0, 0}, "stairs:stair_wood[param2=21]"},
                         {{0, 0, 1}, "default:stone"},
                         {{1, 0, 0}, "wool:red"}}));
    EXPECT_THAT(warnings_, ElementsAre(HasSubstr("nearest wool"), HasSubstr("Minetest Game's nodes"),
                                       HasSubstr("stand-ins: minecraft:no_such_block"),
                                       HasSubstr("2 block entities and 1 entity")));
}

TEST_F(WriteMts, WritesOnlyWhatAClipHolds) {
    const auto build = build_of({{{{0, 0, 0}, {50, 50, 50}}, "default:stone"}});
    EXPECT_EQ(written({.source = clip(build, {{40, 33, 20}, {41, 34, 22}})}),
              (BlockList{{{0, 0, 0}, "default:stone"}, {{0, 0, 1}, "default:stone"}}));
    EXPECT_THAT([&] { return written({.source = build_of({})}); }, fails_with("no blocks"));
}

TEST_F(WriteMts, RefusesASideThatLuantiCannotHold) {
    const auto build = build_of({{{{0, 0, 0}, {40000, 1, 1}}, "default:stone"}});
    EXPECT_THAT([&] { return written({.source = build}); }, fails_with("hut.mts", "32767 a side"));
}

}  // namespace
}  // namespace voxatlas::test
