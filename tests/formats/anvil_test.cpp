#include <fmt/format.h>
#include <gmock/gmock.h>
#include <lz4.h>
#include <xxhash.h>

#include <string>
#include <string_view>
#include <vector>

#include "formats/anvil_fixture.hpp"
#include "saves/saved_world_fixture.hpp"
#include "support/errors.hpp"
#include "support/pack_writer.hpp"
#include "support/sources.hpp"
#include "support/temp_folder.hpp"
#include "voxatlas/core/file.hpp"
#include "voxatlas/saves/open_world.hpp"

namespace voxatlas::test {
namespace {

class AnvilTest : public testing::Test {
protected:
    WorldFile open(std::string_view name, const std::string& dimension = {}) {
        return open_world(
            folder_ / name,
            {.warn = [this](const std::string& text) { warnings_.push_back(text); }, .dimension = dimension});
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

    static Bytes region_of(const std::string& state) {
        return RegionWriter().add(marker(0, 0, state)).bytes();
    }
    static std::string first_state(const WorldFile& world) {
        return list_blocks(*world.source).begin()->second;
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
    EXPECT_EQ(all_block_entities(*world.source).at(0).position, glm::ivec3(1, 3, 2));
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

TEST_F(AnvilTest, ReadsTheWiderIdsOfMods) {
    const auto state_in = [&](std::vector<nbt::Entry> arrays) {
        return first_state(open(RegionWriter().add(old_chunk({tags_of(std::move(arrays)).set("Y", 0)}))));
    };
    const Bytes data(2048, 0x22);
    EXPECT_EQ(state_in({{"Blocks", Bytes(4096, 1)}, {"Data", data}, {"Add2", Bytes(2048, 0x11)}}),
              "legacy:4097[data=2]");
    EXPECT_EQ(state_in({{"Blocks16", Bytes(8192, 0x20)}, {"Data16", Bytes(8192, 1)}}),
              "legacy:8224[data=257]");
    EXPECT_EQ(
        state_in({{"Blocks", Bytes(4096)}, {"Data", data}, {"Palette", nbt::IntArray{0, 0, 35 * 16 + 14}}}),
        "minecraft:red_wool");
    EXPECT_THAT(
        [&] {
            state_in({{"Blocks", Bytes(4096)}, {"Data", data}, {"Palette", nbt::IntArray{0}}});
        },
        fails_with("index 2"));
}

TEST_F(AnvilTest, ASaveWithModsNamesItsIds) {
    const nbt::Compound section = tags_of({{"Y", 0}, {"Blocks", Bytes(4096, 236)}, {"Data", Bytes(2048)}});
    folder_.write("save/region/r.0.0.mca", RegionWriter().add(old_chunk({section})).bytes());
    const auto entry = [](const char* name) { return tags_of({{"K", name}, {"V", 236}}); };
    const nbt::Compound registry = tags_of({{"ids", nbt::List{entry("mod:slate")}}});
    for (const nbt::Compound& forge :
         {tags_of({{"ItemData", nbt::List{entry("\x01mod:slate"), entry("\x02mod:item")}}}),
          tags_of({{"Registries", tags_of({{"minecraft:blocks", registry}})}})}) {
        folder_.write("save/level.dat",
                      nbt::write({"", tags_of({{"Data", nbt::Compound()}, {"FML", forge}})}));
        EXPECT_EQ(first_state(open("save")), "mod:slate[data=0]");
        EXPECT_EQ(first_state(open("save/region/r.0.0.mca")), "mod:slate[data=0]");
    }
}

TEST_F(AnvilTest, EachChunkIsUpgradedByItsOwnVersion) {
    RegionWriter region;
    region.add(marker(0, 0, "stone_slab").set("DataVersion", 1631)).add(marker(1, 0, "stone_slab"));
    folder_.write("save/region/r.0.0.mca", region.bytes());
    EXPECT_EQ(list_blocks(*open("save").source),
              (BlockList{{{0, 0, 0}, "minecraft:smooth_stone_slab"}, {{16, 0, 0}, "minecraft:stone_slab"}}));
}

TEST_F(AnvilTest, AChunksLengthMayBeALittleOff) {
    const Bytes plain = nbt::write({"", marker(0, 0)});
    int packing = 0;
    for (const Bytes& packed :
         {compress(plain, Wrapper::gzip), compress(plain, Wrapper::zlib), plain, lz4_stream(plain)}) {
        Bytes bytes = RegionWriter().raw(0, ++packing, packed).bytes();
        for (const int error : {-6, -1, 1, 5}) {
            std::ranges::copy(ByteWriter().big(4, {std::ssize(packed) + 1 + error}).bytes(), &bytes[8192]);
            for (const std::size_t size : {bytes.size(), 8192 + 5 + packed.size()}) {
                folder_.write("r.0.0.mca", ByteSpan(bytes).first(size));
                EXPECT_EQ(first_state(open("r.0.0.mca")), "minecraft:stone") << packing << ' ' << error;
            }
        }
    }
    EXPECT_THAT(warnings_, testing::IsEmpty());
}

TEST_F(AnvilTest, OpensAZippedSave) {
    const Bytes oversized = compress(nbt::write({"", marker(1, 0, "sand")}), Wrapper::zlib);
    for (const std::string top : {"", "Download/My Map/"}) {
        write_zip(folder_ / "map.zip",
                  {{top + "level.dat", level_dat(tags_of({{"SpawnX", 1}, {"SpawnY", 2}, {"SpawnZ", 3}}))},
                   {top + "region/r.0.0.mca", RegionWriter().add(marker(0, 0)).raw(1, 130, {}).bytes()},
                   {top + "region/c.1.0.mcc", oversized},
                   {top + "DIM-1/region/r.0.0.mca", region_of("netherrack")}});
        EXPECT_TRUE(is_world_file(folder_ / "map.zip"));
        EXPECT_EQ(list_blocks(*open("map.zip").source),
                  (BlockList{{{0, 0, 0}, "minecraft:stone"}, {{16, 0, 0}, "minecraft:sand"}}));
        EXPECT_EQ(open("map.zip").spawn, glm::dvec3(1.5, 2, 3.5));
        EXPECT_EQ(first_state(open("map.zip", "nether")), "minecraft:netherrack");
    }
    EXPECT_THAT(warnings_, testing::IsEmpty());
}

TEST_F(AnvilTest, AZipOfOtherFilesIsNoSave) {
    write_zip(folder_ / "pack.zip", {{"assets/stone.png", {}}});
    EXPECT_FALSE(is_world_file(folder_ / "pack.zip"));
    EXPECT_THAT([&] { return open("pack.zip"); }, fails_with("pack.zip", "no Minecraft save"));
    folder_.write("cut.zip", folder_.read("pack.zip").substr(0, 40));
    EXPECT_THAT([&] { return open("cut.zip"); }, fails_with("cut.zip", "cut off"));
}

TEST_F(AnvilTest, ChoosesADimensionByName) {
    folder_.write("save/level.dat", level_dat({}));
    folder_.write("save/region/r.0.0.mca", "");
    folder_.write("save/dimensions/mod/worlds/harbour/region/r.0.0.mca", region_of("sand"));
    EXPECT_EQ(first_state(open("save")), "minecraft:sand");
    EXPECT_EQ(open("save").dimension, "mod:worlds/harbour");

    folder_.write("save/region/r.0.0.mca", region_of("stone"));
    folder_.write("save/DIM1/region/r.0.0.mca", region_of("end_stone"));
    folder_.write("save/DIM7/region/r.0.0.mca", region_of("dirt"));
    for (const auto& [name, block] : {std::pair("", "stone"),
                                      {"overworld", "stone"},
                                      {"End", "end_stone"},
                                      {"minecraft:the_end", "end_stone"},
                                      {"dim7", "dirt"},
                                      {"harbour", "sand"},
                                      {"mod:worlds/harbour", "sand"}})
        EXPECT_EQ(first_state(open("save", name)), std::string("minecraft:") + block) << name;
    EXPECT_EQ(open("save/DIM1").dimension, "end");
    EXPECT_THAT([&] { return open("save", "nether"); }, fails_with("save: ", "nether", "overworld, end, "));
}

TEST_F(AnvilTest, NoticesARegionThatIsRewrittenInPlace) {
    const nbt::Compound near = marker(0, 0, "stone");
    const nbt::Compound far = marker(8, 0, "sand");
    folder_.write("save/r.0.0.mca", RegionWriter().add(near).add(far).bytes());
    const WorldFile world = open("save");
    BlockList blocks = list_blocks(*world.source);
    File::open_to_edit(folder_ / "save/r.0.0.mca").write(0, RegionWriter().add(far).add(near).bytes());
    EXPECT_EQ(list_blocks(*world.source), blocks);

    folder_.write("save/r.0.0.mca", RegionWriter().add(marker(2, 0, "dirt")).add(far).add(near).bytes());
    blocks[{32, 0, 0}] = "minecraft:dirt";
    EXPECT_EQ(list_blocks(*world.source), blocks);
    EXPECT_THAT(warnings_, testing::IsEmpty());
}

TEST_F(AnvilTest, NamesWorldsThatAreNotAnvil) {
    const Bytes level = level_dat({});
    for (const auto& [format, files] :
         std::map<std::string, FileSet>{{"Bedrock", {{"level.dat", level}, {"db/CURRENT", {}}}},
                                        {"McRegion", {{"level.dat", level}, {"region/r.0.0.mcr", {}}}},
                                        {"Luanti", {{"world.mt", {}}, {"map.sqlite", {}}}}}) {
        write_folder(folder_ / "world", files);
        write_zip(folder_ / "world.zip", files);
        for (const char* name : {"world", "world.zip"})
            EXPECT_THAT([&] { return open(name); }, fails_with(name, format, "does not read"));
        std::filesystem::remove_all(folder_ / "world");
    }
}

TEST_F(AnvilTest, ASavesBlockEntitiesSurviveConversionAndEdits) {
    const nbt::Compound chest = tags_of({{"id", "minecraft:chest"}, {"Lock", "key"}});
    nbt::Compound chunk = recent_chunk(-1, 3, 0, {"air", "chest"}, {{0, 1}, {1, 1}});
    const auto at = [&](int x) { return nbt::Compound(chest).set("x", x).set("y", 0).set("z", 48); };
    chunk.set("block_entities", nbt::List{at(-16), at(-15)});
    folder_.write("save/region/r.0.0.mca", region_of("stone"));
    folder_.write("save/DIM-1/region/r.-1.0.mca", RegionWriter().add(chunk).bytes());
    const WorldFile save = open("save", "nether");
    for (const char* name : {"out.schem", "out.litematic", "out.nbt", "out.voxatlas"}) {
        save_world(folder_ / name, save);
        const std::vector<BlockEntity> kept = all_block_entities(*open(name).source);
        ASSERT_EQ(kept.size(), 2) << name;
        EXPECT_EQ(kept[1].data, chest);
        EXPECT_EQ(kept[1].data_version, 3955);
    }

    World world(save.source);
    const SavedWorldWriter writer(folder_ / "edited.voxatlas", save,
                                  {.facts = {.underlay = {.minecraft_save = folder_ / "save"}},
                                   .edits = edit_of(world, {-16, 0, 48}, "dirt")});
    const std::vector<BlockEntity> left = all_block_entities(*open("edited.voxatlas").source);
    ASSERT_EQ(left.size(), 1);
    EXPECT_EQ(left[0].position, glm::ivec3(-15, 0, 48));
}

}  // namespace
}  // namespace voxatlas::test
