#include "voxatlas/core/nbt_tags.hpp"

#include <algorithm>
#include <utility>

namespace voxatlas::nbt {
namespace {

// A packed list equals the list that it holds.
bool same_tag(const Tag& a, const Tag& b) {
    if (const auto* packed = a.as<PackedList>()) return same_tag(b, packed->unpack());
    if (const auto* packed = b.as<PackedList>()) return a == Tag(packed->unpack());
    return a == b;
}

}  // namespace

const Tag* Compound::find_tag(std::string_view name) const {
    const auto found = std::ranges::find(entries, name, &Entry::name);
    return found == entries.end() ? nullptr : &found->value;
}

std::optional<std::int64_t> Compound::find_integer(std::string_view name) const {
    const Tag* tag = find_tag(name);
    return tag == nullptr ? std::nullopt : tag->integer();
}

Compound& Compound::set(std::string name, Tag value) {
    erase(name);
    entries.push_back({std::move(name), std::move(value)});
    return *this;
}

void Compound::erase(std::string_view name) {
    std::erase_if(entries, [&](const Entry& entry) { return entry.name == name; });
}

// Whatever their order.
bool Compound::operator==(const Compound& other) const {
    return entries.size() == other.entries.size() && std::ranges::all_of(entries, [&](const Entry& entry) {
               const Tag* twin = other.find_tag(entry.name);
               return twin != nullptr && same_tag(*twin, entry.value);
           });
}

std::optional<std::int64_t> Tag::integer() const {
    if (const auto* value = as<std::int8_t>()) return *value;
    if (const auto* value = as<std::int16_t>()) return *value;
    if (const auto* value = as<std::int32_t>()) return *value;
    if (const auto* value = as<std::int64_t>()) return *value;
    return std::nullopt;
}

}  // namespace voxatlas::nbt
