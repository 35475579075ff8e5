#include "voxatlas/blocks/detail/block_definitions.hpp"

#include <fmt/format.h>
#include <toml++/toml.h>

#include <array>
#include <utility>

#include "voxatlas/core/assets.hpp"
#include "voxatlas/core/error.hpp"
#include "voxatlas/core/text.hpp"

namespace voxatlas::detail {
namespace {

using BlockNode = toml::node_view<const toml::node>;

BlockTraits read_traits(BlockNode entry) {
    BlockTraits traits;
    for (const char* key : {"shape", "fill", "tint", "tinted", "fluid", "type"}) {
        if (entry[key]) traits.keys[key] = entry[key].value_or("");
    }
    if (entry["light"])
        traits.keys["light"] = entry["light"].value_or(std::to_string(entry["light"].value_or(0)));
    if (entry["wet"]) traits.keys["wet"] = entry["wet"].value_or(false) ? "true" : "false";
    if (const toml::table* textures = entry["textures"].as_table()) {
        for (const auto& [variable, name] : *textures)
            traits.textures[std::string(variable.str())] = name.value_or("");
    }
    return traits;
}

void merge_entry(BlockEntry& entry, const BlockEntry& other) {
    entry.traits.merge(other.traits);
    entry.cases.insert(entry.cases.end(), other.cases.begin(), other.cases.end());
    for (const auto& [key, values] : other.properties) entry.properties[key] = values;
    if (!other.showcase.empty()) entry.showcase = other.showcase;
}

std::vector<std::string> texts_in(BlockNode list) {
    std::vector<std::string> texts;
    for (std::size_t i = 0; list[i]; ++i) texts.push_back(list[i].value_or(std::string()));
    return texts;
}

/// Reads the files of `assets/blocks` in turn, and remembers their sets and kinds.
class DefinitionReader {
public:
    explicit DefinitionReader(BlockDefinitions& definitions) : definitions_(definitions) {}

    void read(const toml::table& file) {
        for_each_key(file["sets"],
                     [&](const std::string& name, BlockNode members) { sets_[name] = members.value_or(""); });
        for_each_key(file["kinds"],
                     [&](const std::string& name, BlockNode kind) { kinds_[name] = *kind.as_table(); });
        for_each_key(file["aliases"], [&](const std::string& name, BlockNode state) {
            definitions_.aliases[name] = state.value_or("");
        });
        for_each_key(file["forms"], [&](const std::string& ending, BlockNode kinds) {
            definitions_.forms[ending] = merged_kinds(kinds.value_or(""));
        });
        if (file["materials"]) definitions_.material_endings = texts_in(file["materials"]["endings"]);
        for (std::size_t i = 0; file["blocks"][i]; ++i) {
            const BlockNode block = file["blocks"][i];
            const auto entry = std::make_shared<const BlockEntry>(read_entry(block));
            for (const std::string_view name : split(block["names"].value_or(std::string_view()), " \n"))
                add_blocks(std::string(name), {entry});
        }
    }

private:
    template <class Visit>
    static void for_each_key(BlockNode table, Visit visit) {
        if (!table) return;
        for (const auto& [key, value] : *table.as_table()) visit(std::string(key.str()), BlockNode(value));
    }

    [[nodiscard]] BlockEntry merged_kinds(std::string_view names) const {
        BlockEntry entry;
        for (const std::string_view name : split(names, " ")) {
            const auto kind = kinds_.find(name);
            if (kind == kinds_.end()) throw Error(fmt::format("assets/blocks: no kind is named {}", name));
            merge_entry(entry, read_entry(BlockNode(kind->second)));
        }
        return entry;
    }

    [[nodiscard]] BlockEntry read_entry(BlockNode node) const {
        BlockEntry own{.traits = read_traits(node),
                       .properties = parse_properties(node["properties"].value_or("")),
                       .showcase = texts_in(node["showcase"])};
        for (std::size_t i = 0; node["when"][i]; ++i)
            own.cases.push_back({node["when"][i]["if"].value_or(""), read_traits(node["when"][i])});
        BlockEntry entry = merged_kinds(node["like"].value_or(""));
        merge_entry(entry, own);
        return entry;
    }

    // One block for each member of each set that `pattern` names.
    void add_blocks(const std::string& pattern, BlockDefinition definition) {
        const std::size_t open = pattern.find('{');
        if (open == std::string::npos) {
            definition.variables.properties["name"] = pattern;
            if (!definitions_.blocks.emplace(pattern, std::move(definition)).second)
                throw Error(fmt::format("assets/blocks: {} is defined twice", pattern));
            definitions_.names.push_back(pattern);
            return;
        }
        const std::string set = pattern.substr(open + 1, pattern.find('}') - open - 1);
        if (!sets_.contains(set)) throw Error(fmt::format("assets/blocks: no set is named {}", set));
        for (const std::string_view member : split(sets_.at(set), " \n")) {
            definition.variables.properties[set] = member == "-" ? "" : member;
            add_blocks(fill_in(pattern, definition.variables), definition);
        }
    }

    BlockDefinitions& definitions_;
    std::map<std::string, std::string> sets_;
    std::map<std::string, toml::table, std::less<>> kinds_;
};

BlockDefinitions read_embedded_definitions() {
    BlockDefinitions definitions;
    DefinitionReader reader(definitions);
    for (const std::string_view path : embedded_paths()) {
        if (path.starts_with("assets/shapes/")) read_shapes(as_text(embedded_file(path)), definitions.shapes);
        if (path.starts_with("assets/blocks/")) reader.read(toml::parse(as_text(embedded_file(path)), path));
    }
    return definitions;
}

}  // namespace

std::string_view BlockTraits::operator[](std::string_view key) const {
    const auto found = keys.find(key);
    return found == keys.end() ? std::string_view() : found->second;
}

void BlockTraits::merge(const BlockTraits& other) {
    for (const auto& [key, value] : other.keys) keys[key] = value;
    for (const auto& [variable, name] : other.textures) textures[variable] = name;
}

const BlockDefinitions& BlockDefinitions::builtin() {
    static const BlockDefinitions kDefinitions = read_embedded_definitions();
    return kDefinitions;
}

}  // namespace voxatlas::detail
