#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "voxatlas/core/bytes.hpp"
#include "voxatlas/formats/nbt.hpp"

/// Names for world formats that voxatlas does not read, such as "a Qubicle model", so that an error can say
/// what a sound file is.
namespace voxatlas {

/// By the first bytes of a file of `file_size` bytes. A region has no signature, and may match by chance.
[[nodiscard]] std::optional<std::string_view> unsupported_format_of(ByteSpan start, std::uint64_t file_size);

/// By the tags of an NBT file that no reader took.
[[nodiscard]] std::optional<std::string_view> unsupported_format_of(const nbt::Document& document);

/// By the extension, for formats with no signature. Ask only about a file that no reader took.
[[nodiscard]] std::optional<std::string_view> unsupported_format_named(std::string_view file);

/// @throws Error, which says that `file` is `format`.
[[noreturn]] void fail_unsupported_format(std::string_view file, std::string_view format);

}  // namespace voxatlas
