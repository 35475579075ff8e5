#pragma once

#include <optional>
#include <random>

#include "voxatlas/core/bytes.hpp"

namespace voxatlas::test {

/// Changes, removes or repeats a few bytes.
[[nodiscard]] Bytes mutate_bytes(Bytes bytes, std::mt19937& random);

/// Changes a few tags and keeps the NBT sound, which changes to its bytes seldom do.
/// Nothing if `bytes` is not plain NBT.
[[nodiscard]] std::optional<Bytes> mutate_tags(ByteSpan bytes, std::mt19937& random);

}  // namespace voxatlas::test
