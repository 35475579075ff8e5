#pragma once

#include <functional>
#include <string_view>
#include <vector>

#include "voxatlas/core/bytes.hpp"

namespace voxatlas::test {

/// Gives `read` every proper prefix of `whole`. Returns the lengths of those that it did not refuse with
/// an Error whose message starts with `file`.
[[nodiscard]] std::vector<std::size_t> accepted_truncations(ByteSpan whole, std::string_view file,
                                                            const std::function<void(ByteSpan)>& read);

/// The same with one bit flipped, in each byte in turn. Returns the bytes' offsets.
[[nodiscard]] std::vector<std::size_t> accepted_bit_flips(ByteSpan whole, std::string_view file,
                                                          const std::function<void(ByteSpan)>& read);

}  // namespace voxatlas::test
