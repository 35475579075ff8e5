#include "voxatlas/formats/detail/minecraft_palette.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <optional>
#include <string_view>
#include <utility>

#include "voxatlas/blocks/luanti.hpp"
#include "voxatlas/blocks/upgrade.hpp"
#include "voxatlas/formats/vox.hpp"

namespace voxatlas::detail {
namespace {

struct PlainBlock {
    std::string_view name;
    int colour;  // The mean of its texture, as 0xRRGGBB.
};

// clang-format off
constexpr std::array<PlainBlock, 33> kPlainBlocks{{
    {"white_concrete", 0xCFD5D6},      {"white_terracotta", 0xD2B2A1},
    {"light_gray_concrete", 0x7D7D73}, {"light_gray_terracotta", 0x876B62},
    {"gray_concrete", 0x373A3E},       {"gray_terracotta", 0x3A2A24},
    {"black_concrete", 0x080A0F},      {"black_terracotta", 0x251710},
    {"brown_concrete", 0x603C20},      {"brown_terracotta", 0x4D3324},
    {"red_concrete", 0x8E2121},        {"red_terracotta", 0x8F3D2F},
    {"orange_concrete", 0xE06101},     {"orange_terracotta", 0xA25426},
    {"yellow_concrete", 0xF1AF15},     {"yellow_terracotta", 0xBA8523},
    {"lime_concrete", 0x5EA919},       {"lime_terracotta", 0x687635},
    {"green_concrete", 0x495B24},      {"green_terracotta", 0x4C532A},
    {"cyan_concrete", 0x157788},       {"cyan_terracotta", 0x575B5B},
    {"light_blue_concrete", 0x2489C7}, {"light_blue_terracotta", 0x716D8A},
    {"blue_concrete", 0x2D2F8F},       {"blue_terracotta", 0x4A3C5B},
    {"purple_concrete", 0x64209C},     {"purple_terracotta", 0x764656},
    {"magenta_concrete", 0xA9309F},    {"magenta_terracotta", 0x96586D},
    {"pink_concrete", 0xD6658F},       {"pink_terracotta", 0xA24E4F},
    {"terracotta", 0x985E44},
}};
// clang-format on

std::string nearest_plain_block(Rgba colour) {
    const auto distance = [&](const PlainBlock& block) {
        const int red = (block.colour >> 16) - colour.r, green = (block.colour >> 8 & 0xFF) - colour.g,
                  blue = (block.colour & 0xFF) - colour.b;
        return 3 * red * red + 4 * green * green + 2 * blue * blue;  // Roughly as the eye weighs them.
    };
    return fmt::format("minecraft:{}", std::ranges::min(kPlainBlocks, {}, distance).name);
}

class MinecraftTranslator {
public:
    MinecraftTranslator(const WorldFile& world, int data_version)
        : colours_(world.palette.value_or(default_vox_palette())),
          from_minecraft_(world.data_version.has_value()),
          data_version_(data_version) {}

    std::string state_for(const Block& block) {
        BlockState state = upgrade_state(minecraft_state(block), std::nullopt);
        // With no distance from a log, the game would let them decay.
        if (state.name_space() == "minecraft" && state.name.ends_with("_leaves") && state["distance"].empty())
            state.properties["persistent"] = "true";
        return downgrade_state(std::move(state), data_version_).text();
    }

    void report(const Warn& warn) const {
        if (met_colours_) warn("colours became the nearest concrete or terracotta");
        if (met_nameless_) warn("blocks that Minecraft has no name for became the stand-ins that we draw");
        if (met_nodes_)
            warn("Luanti nodes became the Minecraft blocks that look like them; any others keep their names");
    }

private:
    BlockState minecraft_state(const Block& block) {
        if (block.tile_number > 0) {
            met_colours_ = true;
            return BlockState::parse(nearest_plain_block(colours_[block.tile_number - 1]));
        }
        BlockState state = BlockState::parse(block.state);
        if (state.name_space() == "classic" || state.name_space() == "legacy") {
            met_nameless_ = true;
            return BlockState::parse(block.type);
        }
        // A Minecraft mod's block may share its name with a Luanti node.
        if (from_minecraft_ || state.name_space() == "minecraft") return state;
        const std::optional<BlockState> lookalike = from_luanti(state);
        met_nodes_ |= lookalike.has_value();
        return lookalike.value_or(state);
    }

    Palette colours_;
    bool from_minecraft_;
    int data_version_;
    bool met_colours_ = false;
    bool met_nameless_ = false;
    bool met_nodes_ = false;
};

}  // namespace

MinecraftPalette minecraft_palette(const WorldFile& world, const Census& census, int data_version,
                                   const Warn& warn) {
    MinecraftTranslator translator(world, data_version);
    std::map<std::string, std::vector<BlockId>> ids_by_state;
    for (std::size_t id = 0; id < census.counts.size(); ++id) {
        if (census.counts[id] > 0)
            ids_by_state[translator.state_for(world.source->blocks()[id])].push_back(id);
    }
    translator.report(warn);

    MinecraftPalette palette{{"minecraft:air"}, std::vector<std::uint16_t>(census.counts.size())};
    ids_by_state.erase(palette.states.front());
    for (const auto& [state, ids] : ids_by_state) {
        for (const BlockId id : ids) palette.indices[id] = palette.states.size();
        palette.states.push_back(state);
    }
    return palette;
}

}  // namespace voxatlas::detail
