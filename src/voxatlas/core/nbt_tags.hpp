#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "voxatlas/core/bytes.hpp"

/// Minecraft's Named Binary Tags, in which block entities keep their data. formats/nbt.hpp is for files.
namespace voxatlas::nbt {

/// The numbers that a file gives its tags.
enum Type : std::uint8_t {
    kEnd,
    kByte,
    kShort,
    kInt,
    kLong,
    kFloat,
    kDouble,
    kBytes,
    kString,
    kList,
    kCompound,
    kInts,
    kLongs
};

struct Tag;
struct Entry;

/// Every element is of one type.
using List = std::vector<Tag>;
using IntArray = std::vector<std::int32_t>;
using LongArray = std::vector<std::int64_t>;

/// Whether a list of this name, `depth` below the root, is read as a PackedList. As tags, the items in chests
/// and the blocks of a structure take ten times their bytes.
constexpr bool stays_packed(std::string_view name, int depth) {
    return name == "Items" || (depth == 1 && name == "blocks");
}

/// A list that was checked, and is still encoded. Copies share the bytes.
struct PackedList {
    std::shared_ptr<const Bytes> bytes;
    int levels = 0;  ///< Of nesting, below the list itself.

    /// Decodes one element at a time.
    void for_each(const std::function<void(Tag)>& visit) const;
    [[nodiscard]] List unpack() const;
    bool operator==(const PackedList& other) const { return *bytes == *other.bytes; }
};

/// Named tags, in the order of the file.
struct Compound {
    std::vector<Entry> entries;

    /// Null if there is no such tag, or if it is not a `Type`.
    template <class Type>
    [[nodiscard]] const Type* find(std::string_view name) const;
    [[nodiscard]] const Tag* find_tag(std::string_view name) const;
    /// The same, to change it.
    template <class Type>
    [[nodiscard]] Type* edit(std::string_view name) {
        return const_cast<Type*>(find<Type>(name));
    }
    /// A byte, short, int or long.
    [[nodiscard]] std::optional<std::int64_t> find_integer(std::string_view name) const;

    /// Replaces a tag of that name, or adds one.
    Compound& set(std::string name, Tag value);
    void erase(std::string_view name);

    bool operator==(const Compound& other) const;
};

/// All alternatives but the last are in the order of NBT's type numbers. Strings keep the file's bytes.
struct Tag : std::variant<std::monostate, std::int8_t, std::int16_t, std::int32_t, std::int64_t, float,
                          double, Bytes, std::string, List, Compound, IntArray, LongArray, PackedList> {
    using variant::variant;

    template <class Type>
    [[nodiscard]] const Type* as() const {
        return std::get_if<Type>(static_cast<const variant*>(this));
    }
    [[nodiscard]] std::optional<std::int64_t> integer() const;
};

struct Entry {
    std::string name;
    Tag value;
};

template <class Type>
const Type* Compound::find(std::string_view name) const {
    const Tag* tag = find_tag(name);
    return tag == nullptr ? nullptr : tag->as<Type>();
}

struct Document {
    std::string name;
    Compound root;
};

/// Reads big-endian NBT that is not compressed. `file` is the name that errors give.
/// @throws Error if it is cut off, damaged or past the limits.
[[nodiscard]] Document read_plain(ByteSpan bytes, std::string_view file);

}  // namespace voxatlas::nbt
