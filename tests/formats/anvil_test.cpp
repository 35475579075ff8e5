#include <fmt/format.h>
#include <gmock/gmock.h>
#include <lz4.h>
#include <xxhash.h>

#include <string>
#include <string_view>
#include <vector>

#include "formats/anvil_fixture.hpp"
#include "support/errors.hpp"
#include "support/sources.hpp"
#include "support/temp_folder.hpp"
#include "voxatlas/saves/open_world.hpp"

namespace voxatlas::test {
namespace {

class AnvilTest : public testing::Test {
protected:
    WorldFile open(std::string_view name) {
        return open_world(folder_ / name,
                          {.warn = [this](const std::string& text) { warnings_.push_back(text); }});
    }
    WorldFile open(const RegionWriter& region) {
        folder_.write("r.-1.2.mca", region.bytes());
        return open("r.-1.2.mca");
    }

    static nbt::Compound marker(int x, int z, const std::string& state = "stone") {
        return recent_chunk(x, z, 0, {"air", state}, {{0, 1}});
    }
    static nbt::Compound old_chunk(const nbt::List& sections) {
        return tags_of({{"Level", tags_of({{"xPos", 0}, {"zPos", 0}, {"Sections", sections}})}});
    }

    // A compressed block, a stored one, and the empty one that ends the stream.
    static Bytes lz4_stream(ByteSpan plain) {
        ByteWriter out;
        const auto block = [&](int method, ByteSpan packed, ByteSpan part) {
            const std::int64_t checksum =
                part.empty() ? 0 : XXH32(part.data(), part.size(), 0x9747B28C) & 0xFFFFFFF;
            out.text("LZ4Block")
                .little(1, {method})
                .little(4, {std::ssize(packed), std::ssize(part), checksum})
                .raw(packed);
        };
        std::string packed(2000, 0);
        packed.resize(LZ4_compress_default(as_text(plain).data(), packed.data(), 1000, 2000));
        block(0x26, as_bytes(packed), plain.first(1000));
        block(0x16, plain.subspan(1000), plain.subspan(1000));
        block(0x16, {}, {});
        return out.bytes();
    }

    TempFolder folder_;
    std::vector<std::string> warnings_;
};

TEST_F(AnvilTest, ReadsRecentChunksWithTheirBlockEntities) {
    nbt::Compound chunk =
        recent_chunk(-2, 64, -4, {"air", "stone", "chest[facing=west]"}, {{0, 1}, {0x321, 2}});
    chunk.set("block_entities", nbt::List{tags_of({{"id", "chest"}, {"x", -31}, {"y", -61}, {"z", 1026}})});
    const WorldFile world = open(RegionWriter().add(chunk));
    EXPECT_EQ(list_blocks(*world.source),
              (BlockList{{{0, 0, 0}, "minecraft:stone"}, {{1, 3, 2}, "minecraft:chest[facing=west]"}}));
    EXPECT_EQ(world.block_entities.at(0).position, glm::ivec3(1, 3, 2));
    EXPECT_EQ(world.data_version, 3955);
    EXPECT_FALSE(world.spawn);
}

TEST_F(AnvilTest, ReadsIndicesThatRunAcrossLongsAndThoseThatDoNot) {
    std::vector<std::string> states{"air"};
    while (states.size() < 20) states.push_back(fmt::format("mod:b{}", states.size()));
    for (const bool padded : {false, true}) {
        const nbt::Compound section =
            tags_of({{"Y", 0},
                     {"Palette", section_palette(states)},
                     {"BlockStates", pack_section({{0, 1}, {12, 19}, {4095, 17}}, 5, padded)}});
        const nbt::Compound only_light = tags_of({{"Y", -1}});
        EXPECT_EQ(list_blocks(*open(RegionWriter().add(old_chunk({only_light, section}))).source),
                  (BlockList{{{0, 0, 0}, "mod:b1"}, {{12, 0, 0}, "mod:b19"}, {{15, 15, 15}, "mod:b17"}}));
    }
}

TEST_F(AnvilTest, ReadsNumericSectionsInAnyOrder) {
    const auto section = [](int y, int cell, std::uint8_t data_pair, std::uint8_t added_pair) {
        Bytes ids(4096), data(2048), added(2048);
        ids[cell] = 175;
        data[cell / 2] = data_pair;
        added[cell / 2] = added_pair;
        return tags_of({{"Y", y}, {"Blocks", ids}, {"Data", data}, {"Add", added}});
    };
    const nbt::Compound chunk = old_chunk({section(1, 0, 0x08, 0), section(0, 0xF00, 0x55, 0x10)});
    EXPECT_EQ(list_blocks(*open(RegionWriter().add(chunk)).source),
              (BlockList{{{0, 0, 0}, "minecraft:peony[half=lower]"},
                         {{1, 0, 0}, "legacy:256[data=5]"},
                         {{0, 1, 0}, "minecraft:peony[half=upper]"}}));
}

TEST_F(AnvilTest, ReadsEveryCompression) {
    const auto plain = [](int slot) { return nbt::write({"", marker(slot - 32, 64)}); };
    folder_.write("c.-28.64.mcc", compress(plain(4), Wrapper::zlib));
    const WorldFile world = open(RegionWriter()
                                     .raw(0, 1, compress(plain(0), Wrapper::gzip))
                                     .raw(1, 2, compress(plain(1), Wrapper::zlib))
                                     .raw(2, 3, plain(2))
                                     .raw(3, 4, lz4_stream(plain(3)))
                                     .raw(4, 130, {}));
    EXPECT_THAT(warnings_, testing::IsEmpty());
    EXPECT_EQ(list_blocks(*world.source).size(), 5U);
    EXPECT_EQ(world.source->bounds()->size(), glm::ivec3(65, 1, 1));
}

TEST_F(AnvilTest, DamagedChunksAreWarningsAndTheRestShows) {
    Bytes flipped = lz4_stream(nbt::write({"", marker(2, 0)}));
    flipped[flipped.size() - 100] ^= 1;
    RegionWriter region;
    region.add(marker(0, 0))
        .add(recent_chunk(1, 0, 0, {"air", "stone"}, {{7, 9}}))
        .raw(2, 4, flipped)
        .raw(3, 9, {});
    EXPECT_EQ(list_blocks(*open(region).source).size(), 1U);
    EXPECT_THAT(warnings_,
                testing::ElementsAre(testing::HasSubstr("r.-1.2.mca: chunk -31, 64: damaged: index 9"),
                                     testing::HasSubstr("checksum"), testing::HasSubstr("type 9")));
    warnings_.clear();
    open(region.raw(4, 130, {}));
    EXPECT_THAT(warnings_, testing::ElementsAre(testing::HasSubstr("3 more damaged chunks")));
}

TEST_F(AnvilTest, ACutRegionShowsItsWholeChunks) {
    const Bytes whole = RegionWriter().add(marker(0, 0)).add(marker(1, 0)).bytes();
    folder_.write("cut.mca", ByteSpan(whole).first(3 * 4096 + 20));
    EXPECT_EQ(list_blocks(*open("cut.mca").source).size(), 1U);
    EXPECT_THAT(warnings_, testing::ElementsAre(testing::HasSubstr("truncated")));
}

TEST_F(AnvilTest, ARegionWithNothingToShowIsAnError) {
    EXPECT_THAT([&] { return open(RegionWriter()); }, fails_with("r.-1.2.mca", "no chunks"));
    EXPECT_THAT([&] { return open(RegionWriter().raw(0, 3, nbt::write({}))); },
                fails_with("holds no terrain"));
}

TEST_F(AnvilTest, ASaveKeepsItsCoordinates) {
    folder_.write("save/region/r.-1.0.mca",
                  RegionWriter().add(recent_chunk(-1, 3, -3, {"air", "stone"}, {{0x321, 1}})).bytes());
    folder_.write("save/region/r.2.-1.mca", RegionWriter().add(marker(64, -2, "dirt")).bytes());
    folder_.write("save/region/r.0.0.mca", "");
    folder_.write("save/region/r.1.0.mca", RegionWriter().bytes());
    folder_.write("save/level.dat", level_dat(tags_of({{"SpawnX", -10}, {"SpawnY", 70}, {"SpawnZ", 50}})));
    for (const char* name : {"save", "save/", "save/level.dat", "save/region"}) {
        const WorldFile world = open(name);
        EXPECT_EQ(list_blocks(*world.source),
                  (BlockList{{{-15, -45, 50}, "minecraft:stone"}, {{1024, 0, -32}, "minecraft:dirt"}}));
        EXPECT_EQ(world.spawn, glm::dvec3(-9.5, 70, 50.5)) << name;
    }
    EXPECT_THAT(warnings_, testing::IsEmpty());
}

TEST_F(AnvilTest, FindsTheDimensionsAndSpawnOfARecentSave) {
    folder_.write("save/dimensions/minecraft/overworld/region/r.0.0.mca",
                  RegionWriter().add(marker(0, 0)).bytes());
    folder_.write("save/dimensions/minecraft/the_end/region/r.0.0.mca",
                  RegionWriter().add(marker(2, 1)).bytes());
    folder_.write("save/level.dat",
                  level_dat(tags_of({{"spawn", tags_of({{"pos", nbt::IntArray{1, 2, 3}}})}})));
    EXPECT_EQ(open("save").spawn, glm::dvec3(1.5, 2, 3.5));
    EXPECT_EQ(open("save/dimensions/minecraft/the_end").spawn, glm::dvec3(40, 64, 24));
}

TEST_F(AnvilTest, ASaveReadsOnlyWhatIsAskedForAndWarnsOnce) {
    folder_.write("save/r.0.0.mca", RegionWriter().add(marker(0, 0)).raw(2, 9, {}).bytes());
    folder_.write("save/r.9.9.mca", "cut off");
    const WorldFile world = open("save");
    EXPECT_EQ(world.source->load({0, 0}).size(), 1U);
    EXPECT_THAT(warnings_, testing::IsEmpty());
    for (int pass = 0; pass < 2; ++pass) EXPECT_EQ(take_census(*world.source).total(), 1U);
    EXPECT_THAT(warnings_, testing::ElementsAre(testing::HasSubstr("r.9.9.mca: truncated"),
                                                testing::HasSubstr("chunk 2, 0")));
}

TEST_F(AnvilTest, ThreadsShareMoreRegionsThanStayOpen) {
    for (int x = 0; x < 80; ++x)
        folder_.write(fmt::format("save/r.{}.0.mca", x), RegionWriter().add(marker(32 * x, 0)).bytes());
    EXPECT_EQ(take_census(*open("save").source, 4).total(), 80U);
}

TEST_F(AnvilTest, ASaveNeedsChunksButNotItsLevelFile) {
    folder_.write("save/level.dat", "junk");
    EXPECT_THAT([&] { return open("save"); }, fails_with("save", "no region files"));
    folder_.write("save/region/r.0.0.mca", RegionWriter().add(marker(0, 0)).bytes());
    EXPECT_EQ(open("save").spawn, glm::dvec3(8, 64, 8));
    EXPECT_THAT(warnings_, testing::ElementsAre(testing::HasSubstr("level.dat")));
    folder_.write("save/region/r.0.0.mca", "");
    EXPECT_THAT([&] { return open("save"); }, fails_with("save", "no chunks"));
}

}  // namespace
}  // namespace voxatlas::test
