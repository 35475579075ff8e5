#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "voxatlas/core/bytes.hpp"
#include "voxatlas/core/file.hpp"

/// The bytes of a version 1 library, as docs/sprite-formats.md gives them.
namespace voxatlas::detail {

struct V1Entry {
    std::int32_t x = 0;
    std::int32_t y = 0;
    std::uint32_t length = 0;    ///< Of its PNG; 0 for an empty entry.
    std::uint64_t position = 0;  ///< Of its PNG.
};

/// Hops over every entry. @throws Error unless all of them lie inside the file.
[[nodiscard]] std::vector<V1Entry> read_v1_entries(const File& file);

[[nodiscard]] Bytes v1_header_bytes(std::size_t count);
[[nodiscard]] Bytes v1_entry_bytes(const V1Entry& entry, ByteSpan png);

}  // namespace voxatlas::detail
