#include "voxatlas/formats/nbt.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <new>
#include <utility>

#include "voxatlas/archive/compression.hpp"
#include "voxatlas/blocks/block_state.hpp"
#include "voxatlas/blocks/upgrade.hpp"
#include "voxatlas/core/error.hpp"

namespace voxatlas::nbt {
namespace {

Compound palette_entry_with_keys(std::string_view state, const char* name_key, const char* properties_key) {
    const BlockState parsed = BlockState::parse(state);
    Compound properties;
    for (const auto& [key, value] : parsed.properties) properties.set(key, value);
    Compound entry;
    entry.set(name_key, parsed.name);
    if (!parsed.properties.empty()) entry.set(properties_key, std::move(properties));
    return entry;
}

}  // namespace

bool looks_like_nbt(ByteSpan start) {
    const Bytes unpacked = is_compressed(start) ? decompress_start(start, 2) : Bytes();
    const ByteSpan plain = is_compressed(start) ? ByteSpan(unpacked) : start;
    return plain.size() >= 2 && plain[0] == kCompound && plain[1] == 0;
}

Document read(ByteSpan bytes, std::string_view file) {
    try {
        if (!is_compressed(bytes)) return read_plain(bytes, file);
        return read_plain(decompress(bytes, file), file);
    } catch (const std::bad_alloc&) {
        throw Error(fmt::format("{}: its tags take more memory than there is", file));
    }
}

Document read_leniently(ByteSpan bytes, std::string_view file, const Warn& warn) {
    if (!is_compressed(bytes)) return read(bytes, file);
    const Unpacked unpacked = decompress_leniently(bytes, file);
    Document document = read(unpacked.bytes, file);
    if (!unpacked.warning.empty() && warn) warn(unpacked.warning);
    return document;
}

std::int64_t Fields::integer(std::string_view name) const {
    const std::optional<std::int64_t> value = compound_->find_integer(name);
    if (!value) fail_missing(name);
    return *value;
}

Fields Fields::element(const Tag& element, std::string_view list_name) const {
    if (element.as<Compound>() == nullptr) fail_missing(list_name);
    return {*element.as<Compound>(), file_};
}

void Fields::for_each_element(std::string_view list_name,
                              const std::function<void(const Fields&)>& visit) const {
    if (const auto* packed = compound_->find<PackedList>(list_name)) {
        packed->for_each([&](const Tag& tag) { visit(element(tag, list_name)); });
    } else {
        for (const Tag& tag : get<List>(list_name)) visit(element(tag, list_name));
    }
}

void Fields::fail(std::string_view cause) const { throw Error(fmt::format("{}: {}", file_, cause)); }

void Fields::fail_missing(std::string_view name) const {
    fail(fmt::format("damaged: its {} tag is missing or of the wrong type", name));
}

std::string state_of(const Fields& owner, const Tag& palette_entry) {
    if (const auto* name = palette_entry.as<std::string>()) return BlockState::parse(*name).text();
    const Fields entry = owner.element(palette_entry, "palette");
    // A list that mixes types wraps each element that is no compound in one, under an empty key.
    if (const auto* name = entry->find<std::string>("")) return BlockState::parse(*name).text();
    const bool compact = entry->find_tag("Name") == nullptr && entry->find_tag("id") != nullptr;
    BlockState state = BlockState::parse(entry.get<std::string>(compact ? "id" : "Name"));
    if (const auto* properties = entry->find<Compound>(compact ? "properties" : "Properties")) {
        for (const auto& [key, value] : properties->entries) {
            state.properties[key] = value.as<std::string>() != nullptr
                                        ? *value.as<std::string>()
                                        : std::to_string(value.integer().value_or(0));
        }
    }
    return state.text();
}

Compound palette_entry_of(std::string_view state) {
    return palette_entry_with_keys(state, "Name", "Properties");
}

List palette_for_version(const std::vector<std::string>& states, int data_version) {
    const auto is_bare = [](const std::string& state) { return !state.ends_with(']'); };
    const bool compact = data_version >= kCompactPaletteVersion;
    if (compact && std::ranges::all_of(states, is_bare)) return {states.begin(), states.end()};
    List palette;
    for (const std::string& state : states) {
        if (!compact) {
            palette.emplace_back(palette_entry_of(state));
        } else if (is_bare(state)) {
            palette.emplace_back(Compound().set("", state));
        } else {
            palette.emplace_back(palette_entry_with_keys(state, "id", "properties"));
        }
    }
    return palette;
}

}  // namespace voxatlas::nbt
