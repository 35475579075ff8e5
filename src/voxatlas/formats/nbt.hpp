#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "voxatlas/core/bytes.hpp"

/// Minecraft's Named Binary Tags.
namespace voxatlas::nbt {

struct Tag;
struct Entry;

/// Every element is of one type.
using List = std::vector<Tag>;
using IntArray = std::vector<std::int32_t>;
using LongArray = std::vector<std::int64_t>;

/// Named tags, in the order of the file.
struct Compound {
    std::vector<Entry> entries;

    /// Null if there is no such tag, or if it is not a `Type`.
    template <class Type>
    [[nodiscard]] const Type* find(std::string_view name) const;
    [[nodiscard]] const Tag* find_tag(std::string_view name) const;
    /// A byte, short, int or long.
    [[nodiscard]] std::optional<std::int64_t> find_integer(std::string_view name) const;

    /// Replaces a tag of that name, or adds one.
    Compound& set(std::string name, Tag value);
    void erase(std::string_view name);

    bool operator==(const Compound& other) const;
};

/// The alternatives are in the order of NBT's type numbers. Strings keep the file's bytes.
struct Tag : std::variant<std::monostate, std::int8_t, std::int16_t, std::int32_t, std::int64_t, float,
                          double, Bytes, std::string, List, Compound, IntArray, LongArray> {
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

/// Whether the start of a file, packed or plain, is that of a Document.
[[nodiscard]] bool looks_like_nbt(ByteSpan start);

/// Reads big-endian NBT: gzipped, zlibbed or plain. `file` is the name that errors give.
/// @throws Error if it is cut off, damaged or past the limits.
[[nodiscard]] Document read(ByteSpan bytes, std::string_view file);

/// Not compressed.
[[nodiscard]] Bytes write(const Document& document);

/// A compound of a file, whose absent or mistyped tags are Errors that name that file. Borrows both.
class Fields {
public:
    Fields(const Compound& compound, std::string_view file) : compound_(&compound), file_(file) {}

    template <class Type>
    [[nodiscard]] const Type& get(std::string_view name) const {
        const Type* value = compound_->find<Type>(name);
        if (value == nullptr) fail_missing(name);
        return *value;
    }
    [[nodiscard]] std::int64_t integer(std::string_view name) const;
    [[nodiscard]] Fields child(std::string_view name) const { return {get<Compound>(name), file_}; }
    /// `element` of the list `list_name`, which must be a compound.
    [[nodiscard]] Fields element(const Tag& element, std::string_view list_name) const;

    const Compound& operator*() const { return *compound_; }
    const Compound* operator->() const { return compound_; }

    [[noreturn]] void fail(std::string_view cause) const;

private:
    [[noreturn]] void fail_missing(std::string_view name) const;

    const Compound* compound_;
    std::string_view file_;
};

/// "name[key=value,…]" of a palette entry that has a Name and perhaps Properties.
[[nodiscard]] std::string state_of(const Fields& palette_entry);
[[nodiscard]] Compound palette_entry_of(std::string_view state);

}  // namespace voxatlas::nbt
