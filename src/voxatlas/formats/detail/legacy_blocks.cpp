#include "voxatlas/formats/detail/legacy_blocks.hpp"

#include <fmt/format.h>
#include <toml++/toml.h>

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

#include "voxatlas/blocks/block_state.hpp"
#include "voxatlas/core/assets.hpp"
#include "voxatlas/core/text.hpp"

namespace voxatlas::detail {
namespace {

constexpr int kLegacyBlockIds = 256;
constexpr int kLegacyDataValues = 16;
constexpr int kLegacyTallPlant = 175, kLegacyUpperHalf = 8;

// Fills in the patterns that assets/legacy_blocks.toml describes, for one data value.
struct LegacyPatternFiller {
    // The first `wanted` that is not inside braces, or the end.
    static std::size_t find_outside_braces(std::string_view text, char wanted) {
        std::size_t at = 0;
        for (int depth = 0; at < text.size() && (depth > 0 || text[at] != wanted); ++at) {
            if (text[at] == '{') ++depth;
            if (text[at] == '}') --depth;
        }
        return at;
    }

    static std::string_view choose(std::string_view choices, unsigned number) {
        std::string_view rest = choices;
        for (; number > 0; --number) {
            const std::size_t bar = find_outside_braces(rest, '|');
            if (bar == rest.size()) return choose(choices, 0);
            rest.remove_prefix(bar + 1);
        }
        return rest.substr(0, find_outside_braces(rest, '|'));
    }

    [[nodiscard]] std::string fill(std::string_view pattern) const {
        const std::size_t open = pattern.find('{');
        if (open == std::string_view::npos) return std::string(pattern);
        const std::string_view rest = pattern.substr(open + 1);
        const std::size_t close = find_outside_braces(rest, '}');
        return fmt::format("{}{}{}", pattern.substr(0, open), value_of(rest.substr(0, close)),
                           fill(rest.substr(close + 1)));
    }

    [[nodiscard]] std::string value_of(std::string_view field) const {
        if (field.starts_with('?'))
            return fmt::format("{}", (data & parse_number<unsigned>(field.substr(1)).value()) != 0);
        if (field.starts_with('='))
            return fmt::format("{}", std::ranges::count(split(field, "= "), std::to_string(data)) > 0);
        const std::size_t colon = field.find(':');
        const std::optional<unsigned> mask = parse_number<unsigned>(field.substr(0, colon));
        if (!mask) return fill(rules->at(field).value_or(""));
        const unsigned number = (data & *mask) >> std::countr_zero(*mask);
        return colon == std::string_view::npos ? std::to_string(number)
                                               : fill(choose(field.substr(colon + 1), number));
    }

    const toml::table* rules;
    unsigned data;
};

// The blocks, or the items.
struct LegacyRows {
    LegacyRows(const toml::table& rows, const toml::table& rules) {
        for (const auto& [key, row] : rows) {
            const int id = parse_number<int>(key.str()).value();
            const std::string_view pattern =
                row.is_array() ? row.at_path("[1]").value_or("") : row.value_or("");
            for (unsigned data = 0; data < kLegacyDataValues; ++data)
                states[id][data] = BlockState::parse(LegacyPatternFiller{&rules, data}.fill(pattern)).text();
            const std::string old_name = row.at_path("[0]").value_or(states[id][0]);
            ids_by_old_name[BlockState::parse(old_name).name] = id;
        }
    }

    // Null if there is no such row.
    [[nodiscard]] const std::string* find(std::int64_t id, int data) const {
        const auto found = states.find(id);
        return found == states.end() ? nullptr : &found->second[data & (kLegacyDataValues - 1)];
    }

    [[nodiscard]] std::optional<int> id_of(std::string_view old_name) const {
        const auto found = ids_by_old_name.find(BlockState::parse(old_name).name);
        return found == ids_by_old_name.end() ? std::nullopt : std::optional(found->second);
    }

    std::unordered_map<std::int64_t, std::array<std::string, kLegacyDataValues>> states;
    std::unordered_map<std::string, int> ids_by_old_name;
};

struct LegacyTable {
    LegacyRows blocks;
    LegacyRows items;
};

const LegacyTable& legacy_table() {
    static const LegacyTable kTable = [] {
        const toml::table file = toml::parse(as_text(embedded_file("assets/legacy_blocks.toml")));
        const toml::table& rules = *file["rules"].as_table();
        return LegacyTable{{*file["blocks"].as_table(), rules}, {*file["items"].as_table(), rules}};
    }();
    return kTable;
}

}  // namespace

std::string legacy_state(int id, int data) {
    const std::string* state = legacy_table().blocks.find(id, data);
    return state != nullptr ? *state : fmt::format("legacy:{}[data={}]", id, data);
}

std::optional<std::string> legacy_item_name(const nbt::Tag& id, int damage) {
    constexpr int kAnvil = 145;
    const LegacyTable& table = legacy_table();
    std::int64_t number = id.integer().value_or(-1);
    if (const auto* name = id.as<std::string>())
        number = table.items.id_of(*name).value_or(table.blocks.id_of(*name).value_or(-1));
    // A placed anvil keeps its wear above the two bits of its direction.
    if (number == kAnvil) damage = (damage & 3) << 2;
    const std::string* state = (number < kLegacyBlockIds ? table.blocks : table.items).find(number, damage);
    return state == nullptr ? std::nullopt : std::optional(BlockState::parse(*state).name);
}

void LegacyIds::assign(std::int64_t id, std::string_view name) {
    if (id < 0 || id > INT32_MAX) return;
    const LegacyRows& blocks = legacy_table().blocks;
    std::string full_name = BlockState::parse(name).name;
    if (const std::optional<int> usual = blocks.id_of(name)) {
        usual_ids_[static_cast<int>(id)] = *usual;
    } else if (!full_name.starts_with("minecraft:") || !blocks.states.contains(id)) {
        mod_names_[static_cast<int>(id)] = std::move(full_name);
    }
}

std::optional<int> LegacyIds::usual_id(int id) const {
    if (mod_names_.contains(id)) return std::nullopt;
    const auto found = usual_ids_.find(id);
    return found == usual_ids_.end() ? id : found->second;
}

std::string LegacyIds::state_of(int id, int data) const {
    const std::optional<int> usual = usual_id(id);
    return usual ? legacy_state(*usual, data) : fmt::format("{}[data={}]", mod_names_.at(id), data);
}

// A sum, since the maps have no order.
std::uint64_t LegacyIds::digest() const {
    const std::hash<std::string> hash;
    std::uint64_t sum = 0;
    for (const auto& [id, usual] : usual_ids_) sum += hash(fmt::format("{} is {}", id, usual));
    for (const auto& [id, name] : mod_names_) sum += hash(fmt::format("{} is named {}", id, name));
    return sum;
}

LegacyDecoder::LegacyDecoder(const BlockReader& reader, const LegacyIds& ids)
    : reader_(&reader), ids_(&ids), narrow_(std::size_t{kLegacyBlockIds} * kLegacyDataValues) {}

LegacyDecoder::Decoded LegacyDecoder::look_up(int id, int data) {
    std::optional<Decoded>& decoded = id < kLegacyBlockIds && data < kLegacyDataValues
                                          ? narrow_[id * kLegacyDataValues + data]
                                          : wide_[std::int64_t{id} << 32 | data];
    if (!decoded)
        decoded = Decoded{reader_->intern(ids_->state_of(id, data)), ids_->usual_id(id) == kLegacyTallPlant};
    return *decoded;
}

BlockId LegacyDecoder::decode(int id, int data, std::size_t column) {
    const Decoded decoded = look_up(id, data);
    if (!decoded.is_tall_plant) return decoded.block;
    if (data >= kLegacyUpperHalf) return look_up(id, kLegacyUpperHalf + plant_kinds_[column]).block;
    plant_kinds_[column] = data;
    return decoded.block;
}

}  // namespace voxatlas::detail
