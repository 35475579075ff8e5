#include "voxatlas/packs/layout.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <toml++/toml.h>

#include <algorithm>
#include <map>
#include <vector>

#include "voxatlas/atlas/animation.hpp"
#include "voxatlas/blocks/face.hpp"
#include "voxatlas/blocks/face_keys.hpp"
#include "voxatlas/core/assets.hpp"
#include "voxatlas/core/error.hpp"
#include "voxatlas/core/file.hpp"
#include "voxatlas/core/text.hpp"
#include "voxatlas/image/colour.hpp"
#include "voxatlas/look/layout_types.hpp"

namespace voxatlas {
namespace {

using Names = std::vector<std::string>;

std::string normalised(std::string_view word) {
    std::string name = identifier_of(word);
    if (name.starts_with("minecraft:")) name.erase(0, name.find(':') + 1);
    return name == "color_key" ? "colour_key" : name;
}

template <class Map>
Names keys_of(const Map& map) {
    Names keys;
    for (const auto& [key, value] : map) keys.emplace_back(key);
    return keys;
}

// What a row may be named after, sorted.
const Names& row_names() {
    static const Names kNames = [] {
        Names names = BlockRegistry::builtin_names();
        for (const auto& [type, textures] : LayoutTypes::builtin().types()) names.push_back(type);
        std::ranges::sort(names);
        return names;
    }();
    return kNames;
}

Names block_keys(bool is_custom) {
    Names keys{"tile",  "area", "overlay", "tint",  "rotation", "all",  "side", "ends",
               "front", "top",  "bottom",  "north", "south",    "east", "west"};
    if (is_custom) keys.insert(keys.end(), {"shape", "opacity", "light"});
    return keys;
}

class LayoutReader {
public:
    explicit LayoutReader(std::string_view file) : file_(file) {}

    Layout read(const toml::table& root) {
        if (const toml::node* version = root.get("version")) {
            if (version->value_or(0) < 1) fail(*version, "a version is a whole number, without quotes");
            if (version->value_or(0) > kLayoutVersion)
                fail(*version,
                     fmt::format("this voxatlas reads layouts up to version {}; upgrade it", kLayoutVersion));
        }
        const Entries entries = entries_of(
            root, "setting",
            {"version", "grid", "numbered", "colour_key", "tints", "blocks", "textures", "animations"});
        Layout layout{.name = std::string(file_)};
        if (entries.contains("grid")) {
            const Tile last = read_tile(*entries.at("grid"));
            layout.grid = grid_ = {last.column, last.row};
        }
        if (entries.contains("numbered")) {
            const Tile last = read_tile(*entries.at("numbered"));
            layout.numbered = {last.column, last.row};
        }
        if (entries.contains("colour_key")) layout.colour_key = read_colour(*entries.at("colour_key"));
        if (entries.contains("tints")) {
            for (const auto& [name, node] : entries_of(*entries.at("tints"), "tint", keys_of(tints_))) {
                tints_[name] = read_colour(*node);
            }
        }
        if (!entries.contains("blocks") && !entries.contains("textures"))
            fail(root, "there is no [blocks] table");
        if (entries.contains("blocks")) read_blocks(*entries.at("blocks"), layout);
        if (entries.contains("textures")) read_textures(*entries.at("textures"), layout);
        if (entries.contains("animations")) {
            for (const toml::node& node : list_in(*entries.at("animations")))
                layout.animations.push_back(read_animation(node));
        }
        layout.tints = tints_;
        return layout;
    }

private:
    using Entries = std::map<std::string, const toml::node*>;

    [[noreturn]] void fail(const toml::node& node, std::string_view cause) const {
        throw Error(fmt::format("{}: line {}: {}", file_, std::max<int>(1, node.source().begin.line), cause));
    }

    [[noreturn]] void fail_unknown(const toml::node& node, std::string_view what, std::string_view word,
                                   const Names& known) const {
        const std::optional<std::string> guess = near_miss(normalised(word), known);
        std::string remedy = fmt::format("use one of: {}", fmt::join(known, ", "));
        if (what == "block") remedy = "name one of the game's, or give your own a namespace: \"mygame:ruby\"";
        if (guess) remedy = fmt::format("did you mean \"{}\"?", *guess);
        fail(node, fmt::format("unknown {} \"{}\"; {}", what, word, remedy));
    }

    // A table's entries under their usual spellings.
    [[nodiscard]] Entries entries_of(const toml::node& node, std::string_view what,
                                     const Names& known) const {
        if (!node.is_table()) fail(node, fmt::format("expected a table, with one {} a key", what));
        Entries entries;
        for (const auto& [key, value] : *node.as_table()) {
            const std::string name = normalised(key.str());
            if (std::ranges::find(known, name) == known.end()) fail_unknown(value, what, key.str(), known);
            if (!entries.emplace(name, &value).second)
                fail(value, fmt::format("\"{}\" is given twice", name));
        }
        return entries;
    }

    // The name of a custom block or of a texture, with its namespace.
    [[nodiscard]] std::string read_full_name(const toml::node& node, std::string_view word) const {
        std::string name = lower_case(trim(word));
        if (!is_full_name(name)) {
            fail(node,
                 fmt::format(
                     "\"{}\" is no name; use letters, digits, \"_\", \"-\", \".\" and \"/\" on each side "
                     "of one colon",
                     word));
        }
        return name;
    }

    void read_blocks(const toml::node& table, Layout& layout) const {
        if (!table.is_table()) fail(table, "expected a table, with one block a key");
        // In the order of the file, which the block list keeps.
        std::vector<std::pair<std::string_view, const toml::node*>> entries;
        for (const auto& [key, node] : *table.as_table()) entries.emplace_back(key.str(), &node);
        std::ranges::stable_sort(entries, {},
                                 [](const auto& entry) { return entry.second->source().begin.line; });

        for (const auto& [key, node] : entries) {
            std::string name = normalised(key);
            const bool is_custom = name.find(':') != std::string::npos;
            if (is_custom) {
                name = read_full_name(*node, key);
                if (name.starts_with("vox:"))
                    fail(*node, "the namespace \"vox\" is taken by the colours of .vox files");
                layout.blocks.push_back(read_custom_block(name, *node));
            } else if (!LayoutTypes::builtin().types().contains(name)) {
                if (!std::ranges::binary_search(row_names(), name))
                    fail_unknown(*node, "block", key, row_names());
                name = BlockRegistry().resolve(name).type;  // An iron chain's row is "chain".
                if (name.empty()) continue;
            }
            if (!layout.texture_map.emplace(name, read_type(*node, is_custom)).second)
                fail(*node, fmt::format("\"{}\" is given twice", name));
        }
    }

    [[nodiscard]] CustomBlock read_custom_block(const std::string& name, const toml::node& node) const {
        CustomBlock block{name};
        if (!node.is_table()) return block;
        const Entries entries = entries_of(node, "key", block_keys(true));
        const auto read_word = [&](const std::string& key, const Names& known) {
            const std::string_view word = entries.at(key)->value_or(std::string_view());
            const auto found = std::ranges::find(known, normalised(word));
            if (found == known.end()) fail_unknown(*entries.at(key), key, word, known);
            return found - known.begin();
        };
        if (entries.contains("shape")) {
            const Names shapes = BlockRegistry::shape_names();
            block.shape = shapes[read_word("shape", shapes)];
        }
        if (entries.contains("opacity"))
            block.fill = kOpacities[read_word("opacity", keys_of(kOpacities))].second;
        if (entries.contains("light")) {
            block.light = entries.at("light")->value_or(-1);
            if (block.light < 0 || block.light > kFullLight)
                fail(*entries.at("light"), fmt::format("light is a whole number from 0 to {}", kFullLight));
        }
        return block;
    }

    void read_textures(const toml::node& table, Layout& layout) const {
        if (!table.is_table()) fail(table, "expected a table, with one texture a key");
        for (const auto& [key, node] : *table.as_table()) {
            const std::string_view word = key.str();
            std::string name(word);
            if (word.find(':') == std::string_view::npos)
                name = word.find('/') == std::string_view::npos ? block_texture(identifier_of(trim(word)))
                                                                : fmt::format("minecraft:{}", word);
            if (!layout.textures.emplace(read_full_name(node, name), NamedTexture{read_place(node, grid_)})
                     .second)
                fail(node, fmt::format("\"{}\" is given twice", word));
        }
    }

    [[nodiscard]] const toml::array& list_in(const toml::node& node) const {
        if (!node.is_array() || node.as_array()->empty() || node.as_array()->size() > kMaxAnimationSteps) {
            fail(node, fmt::format("expected a list of 1 to {} entries", kMaxAnimationSteps));
        }
        return *node.as_array();
    }

    [[nodiscard]] LayoutAnimation read_animation(const toml::node& node) const {
        const Entries entries = entries_of(node, "key", {"tile", "frames", "ticks", "separate"});
        if (!entries.contains("tile") || !entries.contains("frames"))
            fail(node, "an animation needs a tile and its frames");
        LayoutAnimation animation{read_place(*entries.at("tile"), grid_),
                                  entries.contains("separate") && entries.at("separate")->value_or(false)};
        const toml::array& frames = list_in(*entries.at("frames"));
        const toml::node* ticks = entries.contains("ticks") ? entries.at("ticks") : nullptr;
        if (ticks != nullptr && ticks->is_array() && ticks->as_array()->size() != frames.size())
            fail(*ticks, "give one number, or one for each frame");
        for (std::size_t i = 0; i < frames.size(); ++i) {
            const int duration =
                ticks == nullptr ? 1 : (ticks->is_array() ? (*ticks->as_array())[i] : *ticks).value_or(0);
            if (duration < 1 || duration > kMaxStepTicks)
                fail(*ticks, fmt::format("ticks are whole numbers from 1 to {}", kMaxStepTicks));
            animation.steps.emplace_back(
                read_place(frames[i], animation.separate ? Grid{kMaxGridSide, kMaxGridSide} : grid_),
                duration);
        }
        return animation;
    }

    [[nodiscard]] Tile read_tile(const toml::node& node) const { return read_tile(node, grid_); }

    [[nodiscard]] Tile read_tile(const toml::node& node, Grid grid) const {
        const toml::array* pair = node.as_array();
        if (pair == nullptr || pair->size() != 2 || !(*pair)[0].value<int>() || !(*pair)[1].value<int>()) {
            fail(node, "expected two whole numbers, [column, row], such as [2, 1]");
        }
        const Tile tile{(*pair)[0].value_or(0), (*pair)[1].value_or(0)};
        if (std::min(tile.column, tile.row) < 1 || tile.column > grid.columns || tile.row > grid.rows) {
            fail(node, fmt::format(
                           "[{}, {}] is outside the grid; count from [1, 1] at the top left, up to [{}, {}]",
                           tile.column, tile.row, grid.columns, grid.rows));
        }
        return tile;
    }

    [[nodiscard]] AtlasArea read_area(Tile tile, const toml::node& node) const {
        const toml::array* list = node.as_array();
        const auto number = [&](int index, int least) {
            const int value = list != nullptr && list->size() == 4 ? (*list)[index].value_or(-1) : -1;
            if (value < least || value > limits::kImageSide)
                fail(node,
                     "expected four whole numbers of texels, [x, y, width, height], such as [0, 0, 64, 32]");
            return value;
        };
        return {tile, {number(0, 0), number(1, 0), number(2, 1), number(3, 1)}};
    }

    // A tile, or a table of a tile and an area that starts from it.
    [[nodiscard]] AtlasArea read_place(const toml::node& node, Grid grid) const {
        if (!node.is_table()) return read_tile(node, grid);
        const Entries entries = entries_of(node, "key", {"tile", "area"});
        if (!entries.contains("tile")) fail(node, "it has no tile; add one, such as tile = [2, 1]");
        const Tile tile = read_tile(*entries.at("tile"), grid);
        return entries.contains("area") ? read_area(tile, *entries.at("area")) : tile;
    }

    [[nodiscard]] Rgba read_colour(const toml::node& node) const {
        const std::optional<Rgba> colour = parse_colour(trim(node.value_or(std::string_view())));
        if (!colour) fail(node, "expected a colour in quotes, such as \"#7db954\"");
        return *colour;
    }

    void read_tint(const toml::node& node, FaceLook& look) const {
        const std::string name = normalised(node.value_or(std::string_view()));
        if (!name.empty() && !name.starts_with('#') && !parse_colour(name) && !tints_.contains(name)) {
            fail_unknown(node, "tint", name, keys_of(tints_));
        }
        look.tint_name = tints_.contains(name) ? name : "";
        look.tint = tints_.contains(name) ? tints_.at(name) : read_colour(node);
    }

    // Returns whether a tile was among them.
    bool read_settings(const Entries& entries, FaceLook& look) const {
        if (entries.contains("overlay")) look.overlay = read_place(*entries.at("overlay"), grid_);
        if (entries.contains("tint")) read_tint(*entries.at("tint"), look);
        if (entries.contains("rotation")) {
            const int degrees = entries.at("rotation")->value_or(1);
            if (degrees % 90 != 0) fail(*entries.at("rotation"), "a rotation is 0, 90, 180 or 270");
            look.quarter_turns = degrees / 90 & 3;
        }
        if (entries.contains("tile")) look.area = read_tile(*entries.at("tile"));
        if (entries.contains("area")) look.area = read_area(look.area.tile, *entries.at("area"));
        return entries.contains("tile");
    }

    bool read_face(const toml::node& node, FaceLook& look) const {
        if (node.is_table())
            return read_settings(entries_of(node, "key", {"tile", "area", "overlay", "tint", "rotation"}),
                                 look);
        look.area = read_tile(node);
        return true;
    }

    [[nodiscard]] TypeLook read_type(const toml::node& node, bool is_custom) const {
        TypeLook faces;
        if (!node.is_table()) {
            faces.fill({.area = read_tile(node)});
            return faces;
        }
        const Entries entries = entries_of(node, "key", block_keys(is_custom));
        for (const Face face : kFaces) {
            const std::string_view name = kFaceNames[index_of(face)];
            FaceLook& look = faces[index_of(face)];
            bool has_tile = read_settings(entries, look);
            for (const std::string_view key : keys_for(face)) {
                if (const auto found = entries.find(std::string(key)); found != entries.end())
                    has_tile |= read_face(*found->second, look);
            }
            if (!has_tile)
                fail(node, fmt::format("the {} face has no tile; add \"{}\" or \"all\"", name,
                                       axis_of(face) != 1 ? "side" : name));
        }
        return faces;
    }

    std::string_view file_;
    Grid grid_{kMaxGridSide, kMaxGridSide};
    std::map<std::string, Rgba> tints_ = default_tints();
};

// Word processors and some editors curl quotation marks as they are typed.
std::string with_straight_quotes(std::string text) {
    for (const std::string_view curly : {"\u201C", "\u201D", "\u201E", "\u2018", "\u2019"}) {
        for (std::size_t at = text.find(curly); at != std::string::npos; at = text.find(curly, at))
            text.replace(at, curly.size(), "\"");
    }
    return text;
}

// toml++ limits the nesting of values but not of dotted keys, which it follows by recursion.
// Keys on several lines can nest in one another, so the long ones are added up.
void refuse_deep_keys(std::string_view text, std::string_view file) {
    constexpr int kUsualDots = 8;
    std::int64_t depth = 0;
    for (const std::string_view line : split(text, "\n")) {
        const std::size_t comment = line.find('#', line.find_last_of("\"'") + 1);
        const std::int64_t dots = std::ranges::count(line.substr(0, comment), '.');
        if (dots > kUsualDots) depth += dots;
    }
    if (depth > limits::kNesting)
        throw Error(fmt::format("{}: nests deeper than {}", file, limits::kNesting));
}

}  // namespace

bool is_full_name(std::string_view name) {
    const std::size_t colon = name.find(':');
    return std::ranges::count(name, ':') == 1 && colon > 0 && colon + 1 < name.size() &&
           name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_-./:") == std::string_view::npos;
}

const std::map<std::string, Rgba>& default_tints() {
    static const auto kTints = [] {
        std::map<std::string, Rgba> tints;
        for (const auto& [name, colour] : toml::parse(as_text(embedded_file("assets/tints.toml"))))
            tints[std::string(name.str())] = parse_colour(colour.value_or("")).value();
        return tints;
    }();
    return kTints;
}

Layout parse_layout(ByteSpan bytes, std::string_view file) {
    const std::string text = with_straight_quotes(decode_text(bytes));
    refuse_deep_keys(text, file);
    try {
        return LayoutReader(file).read(toml::parse(text));
    } catch (const toml::parse_error& error) {
        throw Error(fmt::format("{}: line {}: {}; an entry looks like: stone = [2, 1]", file,
                                error.source().begin.line, error.description()));
    }
}

Layout load_layout(const std::string& name_or_path) {
    const std::string name = lower_case(name_or_path);
    if (const ByteSpan builtin = embedded_file("assets/layouts/" + name + ".toml"); !builtin.empty()) {
        Layout layout = parse_layout(builtin, name);
        layout.builtin = true;
        return layout;
    }
    if (std::error_code error; !std::filesystem::exists(name_or_path, error)) {
        throw Error(fmt::format("{}: no such layout; give beta, classic, craft, weekend or a TOML file",
                                name_or_path));
    }
    return parse_layout(read_file(name_or_path, limits::kTextBytes), name_or_path);
}

}  // namespace voxatlas
