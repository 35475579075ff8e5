#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "voxatlas/core/error.hpp"
#include "voxatlas/core/nbt_tags.hpp"

/// NBT as the content of a file.
namespace voxatlas::nbt {

/// Whether the start of a file, packed or plain, is that of a Document.
[[nodiscard]] bool looks_like_nbt(ByteSpan start);

/// Reads big-endian NBT: gzipped, zlibbed or plain. `file` is the name that errors give.
/// @throws Error if it is cut off, damaged or past the limits.
[[nodiscard]] Document read(ByteSpan bytes, std::string_view file);

/// The same, but a flaw of the stream round the tags is only a warning: they show that all the data is there.
[[nodiscard]] Document read_leniently(ByteSpan bytes, std::string_view file, const Warn& warn);

/// Not compressed. @throws Error, naming `file`, if read() would refuse it.
[[nodiscard]] Bytes write(const Document& document, std::string_view file = "NBT");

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
    /// Each element of a list of compounds, packed or not.
    void for_each_element(std::string_view list_name, const std::function<void(const Fields&)>& visit) const;

    const Compound& operator*() const { return *compound_; }
    const Compound* operator->() const { return compound_; }

    [[noreturn]] void fail(std::string_view cause) const;

private:
    [[noreturn]] void fail_missing(std::string_view name) const;

    const Compound* compound_;
    std::string_view file_;
};

/// "name[key=value,…]" of an element of a palette, in any version's form. `owner` names the file in errors.
[[nodiscard]] std::string state_of(const Fields& owner, const Tag& palette_entry);
/// With a Name and Properties, as before Minecraft 26.3.
[[nodiscard]] Compound palette_entry_of(std::string_view state);
/// In the form of `data_version`.
[[nodiscard]] List palette_for_version(const std::vector<std::string>& states, int data_version);

}  // namespace voxatlas::nbt
