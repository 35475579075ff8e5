#pragma once

#include <filesystem>
#include <functional>
#include <string_view>
#include <vector>

#include "voxatlas/core/bytes.hpp"

namespace voxatlas::test {

/// The name that every input goes by, and that every Error must give.
inline constexpr std::string_view kFuzzed = "fuzzed";

/// One or more parsers, with sound inputs for them. docs/fuzzing.md has the method.
struct FuzzTarget {
    std::string_view name;
    /// Whether the input was accepted. An exception, a hang or a sanitizer's report is a finding.
    /// It may keep files in `scratch`.
    bool (*run)(ByteSpan input, const std::filesystem::path& scratch);
    std::vector<Bytes> (*seeds)();
};

[[nodiscard]] std::vector<FuzzTarget> world_targets();
[[nodiscard]] std::vector<FuzzTarget> picture_targets();
[[nodiscard]] std::vector<FuzzTarget> text_targets();
[[nodiscard]] std::vector<FuzzTarget> decal_targets();
[[nodiscard]] std::vector<FuzzTarget> fuzz_targets();

/// False if `read` throws an Error that names kFuzzed. Any other exception passes through.
bool accepts(const std::function<void()>& read);

/// Overwrites a checksum, so that a changed input gets past it. Does nothing beyond the end of `bytes`.
void put_little(Bytes& bytes, std::uint64_t offset, int size, std::uint64_t value);

}  // namespace voxatlas::test
