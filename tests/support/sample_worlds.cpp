#include "support/byte_writer.hpp"
#include "support/nbt_samples.hpp"
#include "support/sample_files.hpp"
#include "support/vox_writer.hpp"

namespace voxatlas::test {
namespace {

using namespace std::string_literals;

nbt::Compound sample_xyz(int x, int y, int z) { return tags({{"x", x}, {"y", y}, {"z", z}}); }

nbt::List sample_palette() {
    return palette_of({"air", "stone", "oak_stairs[facing=east,half=top]", "chest[facing=west]"});
}

nbt::Compound sample_chest() { return tags({{"id", "minecraft:chest"s}}, sample_xyz(1, 0, 1)); }

nbt::Compound sample_painting() {
    return tags({{"id", "minecraft:painting"s},
                 {"Pos", nbt::List{0.5, 1.0, 1.5}},
                 {"TileX", 0},
                 {"TileY", 1},
                 {"TileZ", 1},
                 {"block_pos", nbt::IntArray{0, 1, 1}},
                 {"Passengers", compounds({tags({{"id", "pig"s}, {"Pos", nbt::List{0.5, 2.0, 1.5}}})})}});
}

nbt::Compound sample_sides() {
    return tags({{"Width", std::int16_t{2}}, {"Height", std::int16_t{2}}, {"Length", std::int16_t{2}}});
}

}  // namespace

std::vector<Bytes> vox_samples() {
    VoxWriter plain;
    plain.model({3, 2, 2}, {{0, 0, 0, 1}, {2, 1, 1, 200}});
    VoxWriter scene = plain;
    scene.model({1, 1, 1}, {{0, 0, 0, 7}})
        .transform(0, {.child = 1})
        .group(1, {2, 4}, {{"_hidden", "0"}})
        .transform(2, {.child = 3, .frames = {{{"_t", "4 -3 2"}, {"_r", "17"}, {"_f", "0"}}}, .layer = 0})
        .shape(3, {{0, {{"_f", "0"}}}, {1, {{"_f", "1"}}}})
        .transform(4, {.child = 3, .frames = {{{"_t", "-20 0 0"}}}, .layer = 1})
        .layer(0, {{"_name", "shown"}})
        .layer(1, {{"_hidden", "1"}});
    VoxWriter coloured = plain;
    coloured.chunk("RGBA", Bytes(1024, 200))
        .chunk("MATL", ByteWriter().little(4, {1, 1, 5}).text("_type").little(4, {6}).text("_glass").bytes());
    return {plain.bytes(), scene.bytes(), coloured.bytes()};
}

std::vector<MtsSample> mts_samples() {
    std::vector<MtsSample> samples;
    for (const int version : {1, 4}) {
        ByteWriter header;
        header.text("MTSM").big(2, {version, 2, 2, 1});
        if (version == 4) header.big(1, {127, 127});
        header.big(2, {4});
        for (const std::string_view name : {"air", "stairs:stair_wood", "doors:door_wood_a", "doors:hidden"})
            header.big(2, {std::ssize(name)}).text(name);
        samples.push_back({header.bytes(),
                           ByteWriter().big(2, {2, 1, 3, 0}).big(1, {127, 255, 9, 0, 1, 22, 1, 0}).bytes()});
    }
    return samples;
}

std::vector<nbt::Compound> sponge_samples() {
    const nbt::Compound palette = tags({{"minecraft:air", 0}, {"stone", 1}, {"chest[facing=west]", 130}});
    const Bytes cells{1, 0, 0, 0x82, 1, 1, 0, 0, 1};
    const nbt::List chests = compounds({tags({{"Pos", nbt::IntArray{1, 0, 1}}})});
    const nbt::Compound common =
        tags({{"DataVersion", 3955}, {"Offset", nbt::IntArray{0, 1, 0}}}, sample_sides());
    const nbt::Compound wrapped =
        tags({{"Id", "painting"s}, {"Pos", nbt::List{0.5, 1.0, 1.5}}, {"Data", sample_painting()}});
    return {tags({{"Version", 2},
                  {"Palette", palette},
                  {"BlockData", cells},
                  {"BiomePalette", tags({{"minecraft:swamp", 0}})},
                  {"BiomeData", Bytes(4)},
                  {"BlockEntities", chests},
                  {"Entities", compounds({sample_painting()})}},
                 common),
            tags({{"Schematic",
                   tags({{"Version", 3},
                         {"Blocks", tags({{"Palette", palette}, {"Data", cells}, {"BlockEntities", chests}})},
                         {"Biomes", tags({{"Palette", tags({{"mod:bog", 0}})}, {"Data", Bytes(8)}})},
                         {"Entities", compounds({wrapped})}},
                        common)}})};
}

std::vector<nbt::Compound> legacy_schematic_samples() {
    const nbt::Compound plain = tags({{"Materials", "Alpha"s},
                                      {"Blocks", Bytes{64, 175, 53, 54, 64, 175, 0, 35}},
                                      {"Data", Bytes{1, 2, 5, 3, 9, 8, 0, 14}},
                                      {"TileEntities", compounds({sample_chest()})},
                                      {"Entities", compounds({sample_painting()})}},
                                     sample_sides());
    return {plain, tags({{"AddBlocks", Bytes{0, 0, 0, 0x10}},
                         {"WEOffsetX", 0},
                         {"WEOriginX", 5},
                         {"SchematicaMapping", tags({{"mod:ore", std::int16_t{291}}})},
                         {"BlockIDs", tags({{"53", "minecraft:stone"s}})}},
                        plain)};
}

std::vector<nbt::Compound> litematic_samples() {
    const nbt::Compound forward = tags({{"Position", sample_xyz(0, 0, 0)},
                                        {"Size", sample_xyz(2, 2, 2)},
                                        {"BlockStatePalette", sample_palette()},
                                        {"BlockStates", nbt::LongArray{0x41E5}},
                                        {"TileEntities", compounds({sample_xyz(1, 0, 1)})},
                                        {"Entities", compounds({sample_painting()})}});
    const nbt::Compound backward =
        tags({{"Position", sample_xyz(9, 0, -3)}, {"Size", sample_xyz(-2, 2, -2)}}, forward);
    return {tags({{"Version", 6}, {"MinecraftDataVersion", 3955}, {"Regions", tags({{"a", forward}})}}),
            tags({{"Regions", tags({{"a", forward}, {"b", backward}})}})};
}

std::vector<nbt::Compound> structure_samples() {
    const nbt::Compound common = tags(
        {{"DataVersion", 3955},
         {"size", nbt::List{2, 2, 2}},
         {"blocks", compounds({tags({{"pos", nbt::List{0, 1, 0}}, {"state", 2}}),
                               tags({{"pos", nbt::List{1, 0, 1}}, {"state", 3}, {"nbt", sample_chest()}})})},
         {"entities", compounds({tags({{"pos", nbt::List{0.5, 1.0, 1.5}}, {"nbt", sample_painting()}})})}});
    return {tags({{"palette", sample_palette()}}, common),
            tags({{"palettes", nbt::List(2, nbt::Tag(sample_palette()))}}, common)};
}

std::vector<nbt::Compound> classic_world_samples() {
    const nbt::Compound plain = tags({{"FormatVersion", std::int8_t{1}},
                                      {"X", std::int16_t{3}},
                                      {"Y", std::int16_t{2}},
                                      {"Z", std::int16_t{2}},
                                      {"BlockArray", Bytes{1, 44, 0, 0, 0, 0, 0, 0, 0, 0, 0, 70}}});
    const nbt::Compound block =
        tags({{"ID", std::int8_t{70}}, {"ID2", std::int16_t{326}}, {"Name", "Red Slab"s}});
    return {plain,
            tags({{"BlockArray2", Bytes{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1}},
                  {"Metadata", tags({{"CPE", tags({{"BlockDefinitions", tags({{"Block70", block}})}})}})}},
                 plain)};
}

std::vector<nbt::Compound> anvil_chunk_samples() {
    const auto chunk = [](const char* list, const nbt::Compound& section) {
        return tags({{"xPos", 0},
                     {"zPos", 0},
                     {list, compounds({tags({{"Y", std::int8_t{-1}}}, section)})},
                     {"TileEntities", compounds({sample_chest()})},
                     {"Entities", compounds({sample_painting()})}});
    };
    const auto recent = [&](const nbt::Compound& states) {
        const nbt::Compound biomes =
            tags({{"palette", nbt::List{"minecraft:swamp"s, "mod:bog"s}}, {"data", nbt::LongArray{0x5A5A}}});
        return tags({{"DataVersion", 3955}, {"Status", "minecraft:full"s}},
                    chunk("sections", tags({{"block_states", states}, {"biomes", biomes}})));
    };
    const auto older = [&](const nbt::Compound& section) {
        const bool is_flattened = section.find_tag("BlockStates") != nullptr;
        const nbt::Tag biomes = is_flattened ? nbt::Tag(nbt::IntArray(1024, 6)) : nbt::Tag(Bytes(256, 6));
        return tags({{"Level", tags({{"Biomes", biomes}}, chunk("Sections", section))}});
    };
    nbt::List five_bit_palette = sample_palette();
    five_bit_palette.resize(17, nbt::palette_entry_of("dirt"));
    return {
        recent(tags({{"palette", palette_of({"stone"})}})),
        recent(tags({{"palette", sample_palette()}, {"data", nbt::LongArray(256, 0x3210)}})),
        recent(tags({{"palette", five_bit_palette}, {"data", nbt::LongArray(342, 16)}})),
        older(tags({{"Palette", five_bit_palette}, {"BlockStates", nbt::LongArray(320, 1)}})),
        older(tags({{"Blocks", Bytes(4096, 64)}, {"Data", Bytes(2048, 0x81)}, {"Add", Bytes(2048, 0)}})),
        older(tags({{"Blocks16", Bytes(8192, 1)}, {"Data16", Bytes(8192, 1)}})),
        older(tags(
            {{"Blocks", Bytes(4096)}, {"Data", Bytes(2048, 0x10)}, {"Palette", nbt::IntArray{416, 2305}}})),
        tags({{"DataVersion", 5023}},
             recent(tags({{"palette", nbt::palette_for_version({"stone", "oak_log[axis=x]"}, 5023)},
                          {"data", nbt::LongArray(256, 0x10)}})))};
}

std::vector<nbt::Compound> level_dat_samples() {
    const nbt::Compound spawn =
        tags({{"dimension", "minecraft:overworld"s}, {"pos", nbt::IntArray{3, 70, 4}}});
    const nbt::List ids = compounds({tags({{"K", "\x01mod:ore"s}, {"V", 64}})});
    const nbt::Compound forge =
        tags({{"ItemData", ids}, {"Registries", tags({{"minecraft:blocks", tags({{"ids", ids}})}})}});
    const nbt::Compound player =
        tags({{"Pos", nbt::List{3.0, 0.0, 4.0}}, {"Rotation", nbt::List{90.0F, 5.0F}}, {"Dimension", 0}});
    return {tags({{"Data", tags({{"Player", player}, {"SpawnX", 3}, {"SpawnY", 70}, {"SpawnZ", 4}})},
                  {"FML", forge}}),
            tags({{"Data", tags({{"DataVersion", 4554},
                                 {"spawn", spawn},
                                 {"singleplayer_uuid", nbt::IntArray{1, 2, 3, 4}}})}})};
}

std::vector<nbt::Compound> old_entity_samples() {
    const nbt::Compound egg =
        tags({{"id", 383},
              {"Count", 1},
              {"Damage", 2},
              {"tag", tags({{"EntityTag", tags({{"id", "Ozelot"s}})}, {"BlockEntityTag", sample_chest()}})}});
    const nbt::Compound frame = tags({{"id", "ItemFrame"s}, {"Facing", 1}, {"Item", egg}});
    const nbt::Compound potential = tags({{"Type", "Pig"s}, {"Weight", 2}, {"Properties", frame}});
    return {tags({{"id", "Sign"s}, {"Text1", "a \"b\""s}, {"Text2", R"({"text":"c","extra":["d"]})"s}}),
            tags({{"id", "Chest"s}, {"CustomName", "Loot"s}, {"Items", compounds({egg})}}),
            tags({{"id", "MobSpawner"s}, {"EntityId", "Pig"s}, {"SpawnPotentials", compounds({potential})}}),
            tags({{"id", "Banner"s}, {"Base", 1}, {"Patterns", compounds({tags({{"Color", 3}})})}}),
            tags({{"Passengers", compounds({frame})}}, frame)};
}

}  // namespace voxatlas::test
