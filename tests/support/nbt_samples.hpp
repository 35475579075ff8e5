#pragma once

#include <initializer_list>
#include <string>
#include <string_view>

#include "voxatlas/formats/world_file.hpp"

namespace voxatlas::test {

/// A compound of these tags; a later one replaces an earlier one of its name.
[[nodiscard]] nbt::Compound tags(std::initializer_list<nbt::Entry> entries, nbt::Compound base = {});
[[nodiscard]] nbt::List compounds(std::initializer_list<nbt::Compound> elements);
/// Entries with a Name and Properties.
[[nodiscard]] nbt::List palette_of(std::initializer_list<std::string_view> states);

/// Reads `root` as the gzipped file "sample".
[[nodiscard]] WorldFile read_tags(const nbt::Compound& root, const OpenOptions& options = {});

}  // namespace voxatlas::test
