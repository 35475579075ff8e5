#include "voxatlas/formats/mts.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <set>
#include <string>
#include <unordered_map>
#include <utility>
#include <vector>

#include "voxatlas/archive/compression.hpp"
#include "voxatlas/archive/compressor.hpp"
#include "voxatlas/blocks/luanti.hpp"
#include "voxatlas/core/byte_reader.hpp"
#include "voxatlas/formats/detail/export_scan.hpp"
#include "voxatlas/formats/detail/lossy.hpp"
#include "voxatlas/world/build.hpp"

namespace voxatlas {
namespace {

constexpr std::string_view kMtsSignature = "MTSM";
constexpr int kMtsVersion = 4;
constexpr std::uint8_t kMtsAlways = 0x7F;  // A probability. From version 4, the top bit forces the placing.
constexpr int kMtsBytesPerNode = 4;

/// Given to a node's name that has no mod ("mapgen_stone"), which would pass for one of Minecraft's.
constexpr std::string_view kMtsAliasPrefix = "luanti:";

/// Three arrays, one after the other: 16-bit name indices, probabilities and param2.
struct MtsNodes {
    glm::ivec3 size;
    Bytes data;

    [[nodiscard]] std::size_t count() const { return data.size() / kMtsBytesPerNode; }
    [[nodiscard]] std::size_t cell_at(glm::ivec3 at) const {
        return (static_cast<std::size_t>(at.z) * size.y + at.y) * size.x + at.x;
    }
    [[nodiscard]] std::size_t name(std::size_t cell) const {
        return data[2 * cell] << 8 | data[2 * cell + 1];
    }
    [[nodiscard]] int probability(std::size_t cell) const { return data[2 * count() + cell]; }
    [[nodiscard]] int param2(std::size_t cell) const { return data[3 * count() + cell]; }
};

std::size_t mts_data_bytes(glm::ivec3 size, std::string_view file) {
    const double bytes = Box{{0, 0, 0}, size}.cells() * kMtsBytesPerNode;
    if (bytes > static_cast<double>(limits::kUnpackedBytes)) {
        throw Error(fmt::format("{}: {}x{}x{} nodes unpack to more than the limit of {} bytes", file, size.x,
                                size.y, size.z, limits::kUnpackedBytes));
    }
    return static_cast<std::size_t>(bytes);
}

bool is_mts_node_name(std::string_view name) {
    return std::ranges::all_of(
        name, [](char c) { return c >= ' ' && c <= '~' && c != '[' && c != ']' && c != ','; });
}

/// Those of air are left empty.
std::vector<std::string> read_mts_names(ByteReader& in) {
    std::vector<std::string> names;
    for (int left = in.big<std::uint16_t>("name count"); left > 0; --left) {
        std::string name(in.text(in.big<std::uint16_t>("node name"), "node name"));
        if (!is_mts_node_name(name))
            in.fail(fmt::format("damaged: name {} is not that of a node", names.size()));
        if (name == "air" || name == "ignore") {
            name.clear();
        } else if (name.find(':') == std::string::npos) {
            name.insert(0, kMtsAliasPrefix);
        }
        names.push_back(std::move(name));
    }
    return names;
}

void check_mts_nodes(const MtsNodes& nodes, std::size_t name_count, std::string_view file) {
    const std::size_t wanted = mts_data_bytes(nodes.size, file);
    if (nodes.data.size() != wanted) {
        throw Error(fmt::format("{}: damaged: {}x{}x{} nodes take {} bytes, but it holds {}", file,
                                nodes.size.x, nodes.size.y, nodes.size.z, wanted, nodes.data.size()));
    }
    for (std::size_t cell = 0; cell < nodes.count(); ++cell) {
        if (nodes.name(cell) >= name_count) {
            throw Error(fmt::format("{}: damaged: a node has name {}, but there are {} names", file,
                                    nodes.name(cell), name_count));
        }
    }
}

/// Whatever has any chance of being placed is placed. Version 1 took a probability of 0 as "always".
bool is_mts_node_placed(int probability, int version) {
    return version == 1 || (version < 4 ? probability : probability & kMtsAlways) != 0;
}

void place_mts_nodes(const MtsNodes& nodes, const std::vector<std::string>& names, int version,
                     Build& build) {
    const auto node_at = [&](std::size_t cell) {
        return luanti_node(names[nodes.name(cell)], nodes.param2(cell));
    };
    const auto key_at = [&](std::size_t cell) {
        return std::uint64_t{nodes.name(cell)} << 8 | nodes.param2(cell);
    };
    std::unordered_map<std::uint64_t, BlockId> ids;
    const auto block_at = [&](std::size_t cell, bool tops_a_door) {
        const std::size_t below = cell - nodes.size.x;
        const auto [entry, is_new] =
            ids.try_emplace(key_at(cell) | (tops_a_door ? (key_at(below) + 1) << 24 : 0));
        if (is_new)
            entry->second = build.intern(
                (tops_a_door ? standing_on(node_at(cell), node_at(below)) : node_at(cell)).text());
        return entry->second;
    };
    for (std::size_t cell = 0; cell < nodes.count(); ++cell) {
        const std::string& name = names[nodes.name(cell)];
        if (name.empty() || !is_mts_node_placed(nodes.probability(cell), version)) continue;
        const std::size_t row = cell / nodes.size.x;
        const glm::ivec3 at(cell % nodes.size.x, row % nodes.size.y, row / nodes.size.y);
        build.set({at.x, at.y, -at.z - 1}, block_at(cell, name == kLuantiDoorTop && at.y > 0));
    }
}

BlockState nearest_mts_wool(Rgba colour) {
    constexpr std::array kNames{"white", "grey",   "dark_grey", "black",   "brown",
                                "red",   "orange", "yellow",    "green",   "dark_green",
                                "cyan",  "blue",   "violet",    "magenta", "pink"};
    constexpr std::array<Rgba, kNames.size()> kColours{{{220, 220, 220},
                                                        {135, 135, 135},
                                                        {60, 60, 60},
                                                        {30, 30, 30},
                                                        {90, 45, 10},
                                                        {170, 20, 20},
                                                        {215, 85, 20},
                                                        {255, 225, 15},
                                                        {95, 220, 30},
                                                        {35, 105, 5},
                                                        {0, 135, 145},
                                                        {0, 75, 150},
                                                        {95, 5, 170},
                                                        {205, 5, 115},
                                                        {255, 135, 135}}};
    return luanti_node(fmt::format("wool:{}", kNames[lossy::nearest_colour(colour, kColours)]), 0);
}

/// "a, b, c and 4 more".
std::string first_mts_stand_ins(const std::set<std::string>& names) {
    constexpr std::size_t kListed = 5;
    std::vector<std::string> first(names.begin(), names.end());
    first.resize(std::min(first.size(), kListed));
    const std::string list = fmt::format("{}", fmt::join(first, ", "));
    return names.size() > kListed ? fmt::format("{} and {} more", list, names.size() - kListed) : list;
}

/// The node for each block id in use. Warns of what it could not keep.
std::map<BlockId, BlockState> choose_mts_nodes(const WorldFile& world, const Census& census,
                                               const SaveOptions& options) {
    const Palette palette = lossy::palette_of(world);
    std::map<BlockId, BlockState> nodes;
    std::set<std::string> stand_ins;
    bool has_colours = false, has_minecraft_blocks = false;
    for (std::size_t index = 1; index < census.counts.size(); ++index) {
        if (census.counts[index] == 0) continue;
        const auto id = static_cast<BlockId>(index);
        const Block& block = world.source->blocks()[id];
        const BlockState state = BlockState::parse(block.state);
        if (block.tile_number > 0) {
            nodes[id] = nearest_mts_wool(palette[block.tile_number - 1]);
            has_colours = true;
        } else if (is_luanti_node(state) && is_mts_node_name(state.name)) {
            nodes[id] = state;
        } else {
            const LuantiMatch match = to_luanti(state);
            nodes[id] = match.node;
            has_minecraft_blocks |= !match.stand_in;
            if (match.stand_in) stand_ins.insert(state.name);
        }
    }
    if (has_colours) lossy::warn(options, "Luanti has no plain colours, so each became the nearest wool");
    if (has_minecraft_blocks)
        lossy::warn(options,
                    "blocks became Minetest Game's nodes, which keep how they are turned and little else");
    if (!stand_ins.empty())
        lossy::warn(options, "Minetest Game lacks these blocks, which got stand-ins: " +
                                 first_mts_stand_ins(stand_ins));
    return nodes;
}

void append_mts_short(Bytes& out, std::size_t value, const SaveOptions& options) {
    if (value > UINT16_MAX)
        throw Error(
            fmt::format("{}: has too many names, or too long a name, for a Luanti schematic", options.file));
    out.push_back(static_cast<std::uint8_t>(value >> 8));
    out.push_back(static_cast<std::uint8_t>(value));
}

Bytes mts_header(glm::ivec3 size, const std::vector<std::string_view>& names, const SaveOptions& options) {
    Bytes out(kMtsSignature.begin(), kMtsSignature.end());
    for (const int value : {kMtsVersion, size.x, size.y, size.z}) append_mts_short(out, value, options);
    out.resize(out.size() + size.y, kMtsAlways);
    append_mts_short(out, names.size(), options);
    for (std::string_view name : names) {
        if (name.starts_with(kMtsAliasPrefix)) name.remove_prefix(kMtsAliasPrefix.size());
        append_mts_short(out, name.size(), options);
        out.insert(out.end(), name.begin(), name.end());
    }
    return out;
}

void require_mts_size(const Box& box, std::string_view file) {
    if (glm::any(glm::greaterThan(box.size(), glm::ivec3(INT16_MAX))))
        detail::fail_too_large(file, box, fmt::format("a Luanti schematic is at most {} a side", INT16_MAX));
    static_cast<void>(mts_data_bytes(box.size(), file));
}

/// Gives each row of cells along x, by y and then from south to north. Holds one row of columns at a time.
void for_each_mts_row(const ChunkSource& source, const Census& census, const SaveOptions& options,
                      const Progress& progress,
                      const std::function<void(const std::vector<BlockId>&)>& visit) {
    const Box& box = census.box;
    std::map<int, std::vector<ColumnKey>> rows = detail::rows_of_columns(source, box);
    std::vector<ChunkColumn> columns;
    std::vector<BlockId> row(box.size().x);
    for (int z = box.max.z - 1; z >= box.min.z; --z) {
        if (progress) progress(box.max.z - 1 - z, box.size().z);
        const std::vector<ColumnKey>& keys = rows[z >> kChunkBits];
        if (z == box.max.z - 1 || (z & kLastInChunk) == kLastInChunk)
            columns = detail::load_columns(source, keys, options.threads);
        for (int y = box.min.y; y < box.max.y; ++y) {
            std::ranges::fill(row, kAir);
            for (std::size_t i = 0; i < keys.size(); ++i) {
                const auto chunk = columns[i].find(y >> kChunkBits);
                if (chunk == columns[i].end()) continue;
                for (int x = keys[i].x * kChunkSide; x < (keys[i].x + 1) * kChunkSide; ++x) {
                    const BlockId id = chunk->second->block(cell_of({x, y, z}));
                    if (id == kAir) continue;
                    detail::require_counted(census, {x, y, z}, id, options.file);
                    row[x - box.min.x] = id;
                }
            }
            visit(row);
        }
    }
}

struct MtsNodeNumbers {
    std::uint16_t name = 0;
    std::uint8_t param2 = 0;
};

/// The world is read once for the first of the three arrays, and again for the last.
Bytes pack_mts_nodes(const ChunkSource& source, const Census& census,
                     const std::vector<MtsNodeNumbers>& by_id, const SaveOptions& options) {
    constexpr int kNamedPercent = 70;
    Compressor packed(Wrapper::zlib);
    Bytes bytes;
    const auto write_names = [&](const std::vector<BlockId>& row) {
        bytes.clear();
        for (const BlockId id : row) {
            bytes.push_back(static_cast<std::uint8_t>(by_id[id].name >> 8));
            bytes.push_back(static_cast<std::uint8_t>(by_id[id].name));
        }
        packed.write(bytes);
    };
    const auto write_param2 = [&](const std::vector<BlockId>& row) {
        bytes.clear();
        for (const BlockId id : row) bytes.push_back(by_id[id].param2);
        packed.write(bytes);
    };
    const glm::ivec3 size = census.box.size();
    for_each_mts_row(source, census, options,
                     detail::stage_of(options, detail::kCountedPercent, kNamedPercent), write_names);
    bytes.assign(size.x, kMtsAlways);
    for (int row = 0; row < size.y * size.z; ++row) packed.write(bytes);
    for_each_mts_row(source, census, options, detail::stage_of(options, kNamedPercent, 100), write_param2);
    return packed.finish();
}

}  // namespace

WorldFile read_mts(ByteSpan bytes, std::string_view file, const OpenOptions& options) {
    ByteReader in(bytes, file);
    if (in.text(4, "signature") != kMtsSignature) in.fail("is not a Luanti schematic");
    const int version = in.big<std::uint16_t>("version");
    if (version < 1 || version > kMtsVersion)
        in.fail(fmt::format("is a Luanti schematic of version {}, and voxatlas reads 1 to {}", version,
                            kMtsVersion));

    MtsNodes nodes{};
    for (int axis = 0; axis < 3; ++axis) nodes.size[axis] = in.big<std::uint16_t>("size");
    const std::size_t data_bytes = mts_data_bytes(nodes.size, file);
    if (version >= 3) in.bytes(nodes.size.y, "slice probabilities");
    const std::vector<std::string> names = read_mts_names(in);
    Unpacked unpacked = decompress_leniently(in.bytes(in.remaining(), "nodes"), file, data_bytes);
    const bool flawed = !unpacked.warning.empty();
    if (flawed && unpacked.bytes.size() < data_bytes)
        throw Error(fmt::format("{}: truncated: its compressed data ends early", file));
    nodes.data = std::move(unpacked.bytes);
    check_mts_nodes(nodes, names.size(), file);
    if (flawed && options.warn) options.warn(unpacked.warning);

    auto build = std::make_shared<Build>(std::string(file), options.blocks);
    place_mts_nodes(nodes, names, version, *build);
    build->finish();
    return {.format = fmt::format("Luanti schematic {}", version), .source = build};
}

Bytes write_mts(const WorldFile& world, const SaveOptions& options) {
    const auto fits = [&](const Box& box, std::uint64_t /*blocks*/) { require_mts_size(box, options.file); };
    const Census census = detail::count_for_export(*world.source, options, fits);
    const std::map<BlockId, BlockState> chosen = choose_mts_nodes(world, census, options);
    if (const std::string entities = lossy::entities_in_words(world); !entities.empty())
        lossy::warn(options, "a Luanti schematic holds only nodes; left out " + entities);

    std::vector<std::string_view> names{"air"};
    std::map<std::string_view, std::size_t> name_indices;
    std::vector<MtsNodeNumbers> numbers(census.counts.size());
    for (const auto& [id, node] : chosen) {
        const auto [entry, is_new] = name_indices.try_emplace(node.name, names.size());
        if (is_new) names.push_back(node.name);
        numbers[id] = {static_cast<std::uint16_t>(entry->second), static_cast<std::uint8_t>(param2_of(node))};
    }

    Bytes out = mts_header(census.box.size(), names, options);
    const Bytes packed = pack_mts_nodes(*world.source, census, numbers, options);
    out.insert(out.end(), packed.begin(), packed.end());
    return out;
}

}  // namespace voxatlas
