#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string_view>
#include <vector>

#include "voxatlas/core/byte_reader.hpp"
#include "voxatlas/core/nbt_tags.hpp"

/// NBT read in place, for files of which only a few tags are wanted. Views borrow the bytes.
namespace voxatlas::nbt {

/// A tag whose bytes have been checked.
struct TagView {
    Type type;
    ByteSpan payload;  ///< All that follows its name.

    [[nodiscard]] Tag decode() const;
    /// Of a string.
    [[nodiscard]] std::string_view text() const { return as_text(payload.subspan(sizeof(std::uint16_t))); }
};

/// The tags of one compound. As with Fields, those that are absent or mistyped are Errors that name the file.
class CompoundView {
public:
    /// Checks a whole document that is not compressed. Borrows `file`, which is the name that errors give.
    /// @throws Error as read_plain() does.
    [[nodiscard]] static CompoundView root_of(ByteSpan document, std::string_view file);

    /// Null if there is no such tag.
    [[nodiscard]] const TagView* find(std::string_view name) const;
    [[nodiscard]] bool has(std::string_view name) const { return find(name) != nullptr; }
    [[nodiscard]] bool has(std::string_view name, Type type) const;
    /// A byte, short, int or long.
    [[nodiscard]] std::optional<std::int64_t> find_integer(std::string_view name) const;

    [[nodiscard]] TagView get(std::string_view name, Type type) const;
    [[nodiscard]] std::int64_t integer(std::string_view name) const;
    /// The big-endian numbers of an array of this type.
    [[nodiscard]] ByteSpan array(std::string_view name, Type type) const;
    [[nodiscard]] std::vector<TagView> list(std::string_view name) const;
    [[nodiscard]] CompoundView child(std::string_view name) const;
    /// The elements of a list must be compounds.
    void for_each_child(std::string_view list_name, const std::function<void(CompoundView)>& visit) const;

    [[nodiscard]] std::string_view file() const { return file_; }
    [[noreturn]] void fail(std::string_view cause) const;

private:
    struct NamedTag {
        std::string_view name;
        TagView tag;
    };

    /// Takes its tags from `in`, which reads `bytes`.
    CompoundView(ByteReader& in, ByteSpan bytes, std::string_view file);
    [[noreturn]] void fail_missing(std::string_view name) const;

    std::vector<NamedTag> tags_;
    std::string_view file_;
};

}  // namespace voxatlas::nbt
