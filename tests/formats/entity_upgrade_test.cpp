#include "voxatlas/formats/detail/entity_upgrade.hpp"

#include <gmock/gmock.h>

#include <cstdint>
#include <optional>

#include "support/nbt_samples.hpp"

namespace voxatlas::test {
namespace {

nbt::Compound upgraded_data(nbt::Compound data, std::optional<int> from, int to) {
    detail::upgrade_block_entity(data, from, to);
    return data;
}

nbt::List front_lines(const nbt::Compound& sign) {
    return nbt::Fields(sign, "sign").child("front_text").get<nbt::List>("messages");
}

TEST(EntityUpgrade, SignsKeepTheirText) {
    const nbt::Compound sign = tags({{"id", "Sign"},
                                     {"Text1", R"(say "hi")"},
                                     {"Text2", R"({"text":"a","extra":[{"text":"b"}]})"},
                                     {"Text3", "[shop]"},
                                     {"Text4", "null"}});
    EXPECT_EQ(
        front_lines(upgraded_data(sign, 0, 3700)),
        (nbt::List{R"("say \"hi\"")", R"({"text":"a","extra":[{"text":"b"}]})", R"("[shop]")", R"("")"}));
    EXPECT_EQ(front_lines(upgraded_data(sign, 0, 4440)), (nbt::List{R"(say "hi")", "ab", "[shop]", ""}));
    EXPECT_EQ(*upgraded_data(sign, 0, 2586).find<std::string>("Text3"), R"("[shop]")");
    EXPECT_EQ(*upgraded_data(sign, 0, 2586).find<std::string>("id"), "minecraft:sign");
}

TEST(EntityUpgrade, ChestsKeepTheirItems) {
    const auto stack = [](const nbt::Tag& id, std::int16_t damage) {
        return tags({{"id", id}, {"Count", std::int8_t{3}}, {"Damage", damage}});
    };
    const auto flat = [](const char* id) { return tags({{"id", id}, {"Count", std::int8_t{3}}}); };
    const nbt::Compound chest =
        tags({{"id", "Chest"},
              {"Items", compounds({stack(std::int16_t{35}, 14), stack("minecraft:dye", 4),
                                   stack(std::int16_t{276}, 100), stack("mod:gem", 2)})}});
    const nbt::Compound sword = tags({{"tag", tags({{"Damage", 100}})}}, flat("minecraft:diamond_sword"));
    EXPECT_EQ(upgraded_data(nbt::read(nbt::write({"", chest}), "packed").root, 0, 3700),
              tags({{"id", "minecraft:chest"},
                    {"Items", compounds({flat("minecraft:red_wool"), flat("minecraft:lapis_lazuli"), sword,
                                         stack("mod:gem", 2)})}}));
    EXPECT_EQ(upgraded_data(tags({{"Item", sword}}), 3700, 3955),
              tags({{"Item", tags({{"id", "minecraft:diamond_sword"},
                                   {"count", 3},
                                   {"components", tags({{"minecraft:damage", 100}})}})}}));
}

TEST(EntityUpgrade, SpawnersKeepTheirMobs) {
    const nbt::Compound potential = tags({{"Type", "CaveSpider"}, {"Weight", 2}});
    const nbt::Compound spawner =
        tags({{"id", "MobSpawner"}, {"EntityId", "LavaSlime"}, {"SpawnPotentials", compounds({potential})}});
    const auto mob = [](const char* id) { return tags({{"entity", tags({{"id", id}})}}); };
    EXPECT_EQ(upgraded_data(spawner, 0, 3700),
              tags({{"id", "minecraft:mob_spawner"},
                    {"SpawnData", mob("minecraft:magma_cube")},
                    {"SpawnPotentials",
                     compounds({tags({{"weight", 2}, {"data", mob("minecraft:cave_spider")}})})}}));
}

TEST(EntityUpgrade, AnItemFrameStillFacesTheSameWay) {
    nbt::Compound frame = tags({{"id", "ItemFrame"}, {"Facing", std::int8_t{1}}});
    detail::upgrade_entity(frame, 0, 3700);
    EXPECT_EQ(frame, tags({{"id", "minecraft:item_frame"}, {"Facing", std::int8_t{4}}}));
}

TEST(EntityUpgrade, DataOfNoStatedVersionStaysIfItIsNotPlainlyOld) {
    const nbt::Compound chest =
        tags({{"id", "minecraft:chest"},
              {"CustomName", R"({"text":"Loot"})"},
              {"Items", compounds({tags({{"id", "minecraft:melon"}, {"Count", std::int8_t{1}}})})}});
    EXPECT_EQ(upgraded_data(chest, std::nullopt, 3700), chest);
}

}  // namespace
}  // namespace voxatlas::test
