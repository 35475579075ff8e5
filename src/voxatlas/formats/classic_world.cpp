#include "voxatlas/formats/classic_world.hpp"

#include <fmt/format.h>
#include <toml++/toml.h>

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "voxatlas/core/assets.hpp"
#include "voxatlas/core/text.hpp"
#include "voxatlas/world/build.hpp"

namespace voxatlas {
namespace {

using ClassicStates = std::map<int, std::string>;

const ClassicStates& standard_classic_states() {
    static const ClassicStates kStates = [] {
        const toml::table file = toml::parse(as_text(embedded_file("assets/classic_blocks.toml")));
        ClassicStates states;
        for (const auto& [id, state] : *file["ids"].as_table())
            states[parse_number<int>(id.str()).value_or(0)] = "minecraft:" + state.ref<std::string>();
        return states;
    }();
    return kStates;
}

/// A server may call a block anything, and a block state may not hold brackets or stray bytes.
std::string classic_block_name(std::string_view title) {
    std::string name = identifier_of(trim(title));
    std::erase_if(name, [](char c) { return (c < 'a' || c > 'z') && (c < '0' || c > '9') && c != '_'; });
    return name;
}

/// The standard blocks, and over them those that the map defines for itself.
ClassicStates read_classic_states(const nbt::Compound& root) {
    ClassicStates states = standard_classic_states();
    const nbt::Compound* definitions = &root;
    for (const std::string_view step : {"Metadata", "CPE", "BlockDefinitions"}) {
        definitions = definitions->find<nbt::Compound>(step);
        if (definitions == nullptr) return states;
    }
    for (const nbt::Entry& entry : definitions->entries) {
        const auto* definition = entry.value.as<nbt::Compound>();
        const auto* title = definition == nullptr ? nullptr : definition->find<std::string>("Name");
        if (title == nullptr) continue;
        // ID is a signed byte, and ID2 the whole id where that needs more.
        const std::int64_t low_byte = definition->find_integer("ID").value_or(0) & 0xFF;
        const auto id = static_cast<std::uint16_t>(definition->find_integer("ID2").value_or(low_byte));
        const std::string name = classic_block_name(*title);
        if (!name.empty()) states[id] = "classic:" + name;
    }
    return states;
}

glm::ivec3 read_classic_size(const nbt::Fields& root) {
    glm::ivec3 size;
    for (int axis = 0; axis < 3; ++axis) {
        const std::string name(1, "XYZ"[axis]);
        const std::int64_t side = root.integer(name);
        if (side < INT16_MIN || side > UINT16_MAX)
            root.fail(fmt::format("damaged: its size along {} is {}", name, side));
        size[axis] = static_cast<std::uint16_t>(side);
    }
    return size;
}

ByteSpan read_classic_array(const nbt::Fields& root, std::string_view name, glm::ivec3 size) {
    const auto& bytes = root.get<Bytes>(name);
    if (static_cast<double>(bytes.size()) != Box{{0, 0, 0}, size}.cells()) {
        root.fail(fmt::format("damaged: it is {}x{}x{}, but {} holds {} blocks", size.x, size.y, size.z, name,
                              bytes.size()));
    }
    return bytes;
}

/// Block ids, x fastest and then z, with their bytes in two arrays.
struct ClassicCells {
    ByteSpan low;
    ByteSpan high;  // May be empty.

    [[nodiscard]] int id(std::size_t cell) const { return low[cell] | (high.empty() ? 0 : high[cell] << 8); }

    /// The first cell from `cell` on that is not air, or the end. Maps are mostly sky, so it strides.
    [[nodiscard]] std::size_t skip_air(std::size_t cell) const {
        const auto word_at = [&](ByteSpan bytes) {
            std::uint64_t word = 0;
            if (!bytes.empty()) std::memcpy(&word, &bytes[cell], sizeof word);
            return word;
        };
        while (cell + sizeof(std::uint64_t) <= low.size() && (word_at(low) | word_at(high)) == 0)
            cell += sizeof(std::uint64_t);
        while (cell < low.size() && id(cell) == 0) ++cell;
        return cell;
    }
};

void place_classic_cells(const ClassicCells& cells, glm::ivec3 size, const ClassicStates& states,
                         Build& build) {
    std::vector<std::optional<BlockId>> blocks(UINT16_MAX + 1);
    blocks[0] = kAir;
    const auto block_of = [&](int id) {
        std::optional<BlockId>& block = blocks[id];
        if (!block) block = build.intern(states.contains(id) ? states.at(id) : fmt::format("classic:{}", id));
        return *block;
    };
    for (std::size_t cell = cells.skip_air(0); cell < cells.low.size(); cell = cells.skip_air(cell)) {
        const std::size_t row = cell / size.x;
        for (glm::ivec3 at(cell % size.x, row / size.z, row % size.z); at.x < size.x; ++at.x)
            build.set(at, block_of(cells.id(cell++)));
    }
}

}  // namespace

WorldFile read_classic_world(const nbt::Document& document, std::string_view file,
                             const OpenOptions& options) {
    const nbt::Fields root(document.root, file);
    const std::int64_t version = root->find_integer("FormatVersion").value_or(1);
    if (version != 1)
        root.fail(fmt::format("is ClassicWorld version {}, and voxatlas reads version 1", version));

    const glm::ivec3 size = read_classic_size(root);
    ClassicCells cells{.low = read_classic_array(root, "BlockArray", size)};
    if (root->find_tag("BlockArray2") != nullptr) cells.high = read_classic_array(root, "BlockArray2", size);

    auto build = std::make_shared<Build>(std::string(file), options.blocks);
    place_classic_cells(cells, size, read_classic_states(document.root), *build);
    build->finish();
    return {.format = "ClassicWorld 1", .source = build};
}

}  // namespace voxatlas
