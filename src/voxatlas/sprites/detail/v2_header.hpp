#pragma once

#include <cstdint>

#include "voxatlas/core/error.hpp"
#include "voxatlas/core/file.hpp"

/// The header of a version 2 library, as docs/sprite-formats.md gives it.
namespace voxatlas::detail {

inline constexpr std::uint64_t kV2HeaderBytes = 88;
inline constexpr std::uint64_t kV2RecordBytes = 64;

/// One committed state, which is what a header slot holds.
struct V2State {
    std::uint64_t generation = 0;
    std::uint64_t index_position = kV2HeaderBytes;
    std::uint32_t count = 0;
    std::uint32_t name_bytes = 0;  ///< With the animation block, if there is one.

    [[nodiscard]] std::uint64_t record_position(std::size_t index) const {
        return index_position + index * kV2RecordBytes;
    }
    [[nodiscard]] std::uint64_t names_position() const { return record_position(count); }
    [[nodiscard]] std::uint64_t end() const { return names_position() + name_bytes; }
};

struct V2Header {
    V2State state;
    int slot = 0;  ///< That `state` came from.
    bool other_slot_is_damaged = false;
};

/// Takes the newest sound slot. `warn` hears if the other is damaged.
/// @throws Error if both are, or if the state does not fit in the file.
[[nodiscard]] V2Header read_v2_header(const File& file, const Warn& warn);

void write_v2_signature(File& file);
void write_v2_slot(File& file, int slot, const V2State& state);

}  // namespace voxatlas::detail
