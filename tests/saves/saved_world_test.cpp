#include "voxatlas/saves/saved_world.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <random>

#include "saves/saved_world_fixture.hpp"
#include "support/errors.hpp"
#include "support/process.hpp"
#include "support/registry.hpp"
#include "support/sources.hpp"
#include "support/temp_folder.hpp"
#include "voxatlas/archive/compression.hpp"
#include "voxatlas/saves/detail/saved_database.hpp"
#include "voxatlas/saves/detail/saved_records.hpp"
#include "voxatlas/saves/open_world.hpp"
#include "voxatlas/terrain/terrain.hpp"

namespace voxatlas::test {
namespace {

class SavedWorldTest : public testing::Test {
protected:
    auto opening() {
        return [this] { return open_world(path_, {.blocks = {shared_registry()}}); };
    }

    TempFolder folder_;
    std::filesystem::path path_ = folder_ / "mine.voxatlas";
    WorldFile hut_{.source = build_of({{{{0, 0, 0}, {40, 2, 3}}, "stone"},
                                       {{{1, 2, 1}, {2, 3, 2}}, "chest[facing=east]"},
                                       {{{39, 2, 2}, {40, 3, 3}}, "mod:gadget"}},
                                      {{{1, 2, 1}, nbt::Compound().set("id", "chest"), 922}})};
};

TEST_F(SavedWorldTest, KeepsAllOfABuild) {
    hut_.palette.emplace()[7] = {1, 2, 3, 4};
    hut_.data_version = 3700;
    hut_.entities = {{{0.5, 2, 0.25}, nbt::Compound().set("id", "pig")}};
    save_world(path_, hut_);
    const WorldFile read = open_world(path_);
    EXPECT_EQ(list_blocks(*read.source), list_blocks(*hut_.source));
    EXPECT_EQ(read.source->bounds(), hut_.source->bounds());
    EXPECT_EQ(read.palette, hut_.palette);
    EXPECT_EQ(read.data_version, 3700);
    ASSERT_EQ(all_block_entities(*read.source).size(), 1);
    EXPECT_EQ(all_block_entities(*read.source)[0].position, glm::ivec3(1, 2, 1));
    EXPECT_EQ(all_block_entities(*read.source)[0].data, nbt::Compound().set("id", "chest"));
    EXPECT_EQ(all_block_entities(*read.source)[0].data_version, 922);
    ASSERT_EQ(read.entities.size(), 1);
    EXPECT_EQ(read.entities[0].position, glm::dvec3(0.5, 2, 0.25));
    EXPECT_THAT(folder_.names(), testing::ElementsAre("mine.voxatlas"));
}

TEST_F(SavedWorldTest, EditsGrowABuildWithoutMovingItAndTakeBlockEntitiesAway) {
    SavedWorldWriter writer(path_, hut_, {});
    World world(hut_.source);
    writer.write(edit_of(world, {-70, -1, 5}, "glass"), world.blocks(), Pose{{1, 2, 3}, 40, -5});
    writer.write(edit_of(world, {1, 2, 1}, "dirt"), world.blocks(), {});
    const WorldFile read = open_world(path_);
    EXPECT_EQ(read.source->bounds(), (Box{{-70, -1, 0}, {40, 3, 6}}));
    EXPECT_EQ(list_blocks(*read.source).at({-70, -1, 5}), "glass");
    EXPECT_EQ(saved_source_of(read).facts().camera, (Pose{{1, 2, 3}, 40, -5}));
    EXPECT_TRUE(all_block_entities(*read.source).empty());
}

TEST_F(SavedWorldTest, UpgradesTheStatesThatRelease1Stored) {
    const auto build = build_of({{{{0, 0, 0}, {1, 1, 1}}, "minecraft:snowy_grass_block"},
                                 {{{1, 0, 0}, {2, 1, 1}}, "minecraft:stone_slab"},
                                 {{{2, 0, 0}, {3, 1, 1}}, "minecraft:sign"}},
                                {{{2, 0, 0}, nbt::Compound().set("id", "minecraft:sign")}});
    save_world(path_, {.source = build, .data_version = 1631});
    EXPECT_EQ(state_in_file(path_, {1, 0, 0}), "minecraft:stone_slab");
    {
        detail::SavedDatabase database(path_, detail::SavedDatabase::Access::write);
        nbt::Document record = nbt::read(database.record("world"), "record");
        record.root.erase("Upgraded");
        database.put_record("world", compress(nbt::write(record), Wrapper::gzip));
        database.commit();
    }
    const WorldFile read = open_world(path_);
    EXPECT_EQ(list_blocks(*read.source), (BlockList{{{0, 0, 0}, "minecraft:grass_block[snowy=true]"},
                                                    {{1, 0, 0}, "minecraft:smooth_stone_slab"},
                                                    {{2, 0, 0}, "minecraft:oak_sign"}}));
    EXPECT_EQ(all_block_entities(*read.source).size(), 1);
}

TEST_F(SavedWorldTest, KeepsMoreThan256States) {
    const auto build = std::make_shared<Build>("many");
    for (int i = 0; i < 700; ++i) build->set({i % 30, i / 30, 0}, build->intern(fmt::format("mod:b{}", i)));
    build->finish();
    save_world(path_, {.source = build});
    EXPECT_EQ(list_blocks(*open_world(path_).source), list_blocks(*build));
}

TEST_F(SavedWorldTest, StoresOnlyTheChangedChunksOfTerrainEvenThoseOfAir) {
    const auto terrain = std::make_shared<Terrain>(-5);
    SavedWorldWriter writer(path_, {.source = terrain}, {.facts = {.underlay = {.seed = -5}}});
    writer.write({{{3, 0, 3}, std::make_shared<Chunk>(kAir, terrain->blocks())}}, terrain->blocks(), {});
    const WorldFile read = open_world(path_);
    EXPECT_THAT(saved_source_of(read).stored_keys(), testing::ElementsAre(ChunkKey(3, 0, 3)));
    EXPECT_FALSE(read.source->bounds());
    EXPECT_TRUE(terrain->load({3, 3}).contains(0));
    EXPECT_FALSE(read.source->load({3, 3}).contains(0));
    const Box beside{{90, 0, 90}, {96, 256, 96}};
    EXPECT_EQ(list_blocks(*clip(read.source, beside)), list_blocks(*clip(terrain, beside)));
    EXPECT_EQ(read.source->climate({500, -900}), terrain->climate({500, -900}));
}

TEST_F(SavedWorldTest, HasOneWriterAtATime) {
    std::optional<SavedWorldWriter> first(std::in_place, path_, hut_, NewSaveOptions());
    const WorldFile early = open_world(path_);
    const auto resuming = [&] { const SavedWorldWriter second(saved_source_of(early)); };
    EXPECT_THAT(resuming, fails_with("mine.voxatlas", "another window"));
    EXPECT_THAT([&] { save_world(path_, hut_); }, fails_with("mine.voxatlas", "another window"));

    World world(hut_.source);
    first->write(edit_of(world, {0, 0, 0}, "dirt"), world.blocks(), {});
    first.reset();
    EXPECT_THAT(resuming, fails_with("mine.voxatlas", "was changed"));
    EXPECT_THAT([&] { const SavedWorldWriter again(path_, hut_, {}); }, fails_with("already holds"));
    EXPECT_NO_THROW(SavedWorldWriter(saved_source_of(open_world(path_))));
}

TEST_F(SavedWorldTest, RefusesANewerFormatAndLeavesItUntouched) {
    save_world(path_, hut_);
    std::string bytes = folder_.read("mine.voxatlas");
    bytes[63] = 2;
    folder_.write("mine.voxatlas", bytes);
    EXPECT_THAT(opening(), fails_with("mine.voxatlas", "newer voxatlas (format 2"));
    EXPECT_EQ(folder_.read("mine.voxatlas"), bytes);
}

TEST_F(SavedWorldTest, RefusesANewerGenerator) {
    save_world(path_, hut_);
    {
        detail::SavedDatabase database(path_, detail::SavedDatabase::Access::write);
        nbt::Document record = nbt::read(database.record(detail::kWorldRecord), "record");
        record.root.set("Seed", 1).set("Generator", detail::kGeneratorVersion + 1);
        database.put_record(detail::kWorldRecord, compress(nbt::write(record), Wrapper::gzip));
        database.commit();
    }
    EXPECT_THAT(opening(), fails_with("mine.voxatlas", "newer voxatlas (terrain generator"));
}

TEST_F(SavedWorldTest, DamageIsAnErrorOrHarmless) {
    save_world(path_, hut_);
    const std::string whole = folder_.read("mine.voxatlas");
    const BlockList blocks = list_blocks(*hut_.source);
    for (std::size_t size = 0; size < whole.size(); size += 1024) {
        folder_.write("mine.voxatlas", whole.substr(0, size));
        EXPECT_THAT(opening(), fails_with("mine.voxatlas")) << size;
    }
    int refusals = 0;
    for (std::size_t at = 0; at < whole.size(); ++at) {
        if (whole[at] == 0) continue;
        std::string damaged = whole;
        damaged[at] ^= 1;
        folder_.write("mine.voxatlas", damaged);
        try {
            EXPECT_EQ(list_blocks(*open_world(path_, {.blocks = {shared_registry()}}).source), blocks) << at;
        } catch (const Error& error) {
            EXPECT_THAT(error.what(), testing::HasSubstr("mine.voxatlas"));
            ++refusals;
        }
    }
    EXPECT_GT(refusals, 300);
}

// The next test runs it in a process of its own. Its first step makes the file, and edit n sets cell n in two
// chunks.
TEST_F(SavedWorldTest, DISABLED_EditsUntilKilled) {
    World world(hut_.source);
    report_to_killer();
    SavedWorldWriter writer("mine.voxatlas", hut_, {.threads = 1});
    for (int n = 0; n < kChunkCells; ++n) {
        report_to_killer();
        ChunksByKey edits = edit_of(world, position_of(n) + 64, "glass");
        edits.merge(edit_of(world, position_of(n) + 96, "glass"));
        writer.write(edits, world.blocks(), {});
    }
    FAIL() << "nobody killed it";
}

TEST_F(SavedWorldTest, OpensWithEveryEarlierEditAfterAKill) {
    std::mt19937 random(1);
    const BlockList original = list_blocks(*hut_.source);
    for (int trial = 0; trial < 32; ++trial) {
        SCOPED_TRACE(trial);
        // Any journal stays, as it would after a user deleted the world.
        std::filesystem::remove(path_);
        const auto reports = static_cast<int>(kill_while_writing(
            "*EditsUntilKilled", folder_.path(), trial % 4, std::chrono::microseconds(random() % 6000)));
        if (reports == 0 && !std::filesystem::exists(path_)) continue;

        const BlockList found = list_blocks(*open_world(path_).source);
        const int edits = static_cast<int>(found.size() - original.size()) / 2;
        EXPECT_THAT(edits, testing::AnyOf(reports - 1, reports));
        BlockList expected = original;
        for (int n = 0; n < edits; ++n) {
            for (const glm::ivec3 at : {position_of(n) + 64, position_of(n) + 96})
                expected[{at.x, at.y, at.z}] = "glass";
        }
        ASSERT_EQ(found, expected);
    }
}

TEST(FrozenSavedWorld, Version1StillOpens) {
    const std::filesystem::path path = VOXATLAS_TEST_FILES "/world_v1.voxatlas";
    const WorldFile file = open_world(path);
    const SaveFacts& facts = saved_source_of(file).facts();
    EXPECT_EQ(facts.underlay.seed, 7);
    EXPECT_EQ(facts.made_from, "seed 7");
    EXPECT_EQ(facts.camera, (Pose{{1.5, 310, -2.25}, 90, -30}));
    EXPECT_EQ(file.palette.value()[7], (Rgba{1, 2, 3, 4}));
    EXPECT_EQ(file.source->block_entities({-2, 0}).at(0).data, nbt::Compound().set("id", "chest"));
    EXPECT_EQ(file.entities.at(0).position, glm::dvec3(0.5, 301, 0.25));
    EXPECT_EQ(list_blocks(*clip(file.source, {{-64, 256, -64}, {64, 512, 64}})),
              (BlockList{{{-33, 300, 2}, "minecraft:chest[facing=east]"}}));
}

}  // namespace
}  // namespace voxatlas::test
