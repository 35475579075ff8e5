#include "support/refusal.hpp"

#include <functional>
#include <string_view>
#include <vector>

#include "voxatlas/core/error.hpp"

namespace voxatlas::test {
namespace {

bool is_refused(const Bytes& bytes, std::string_view file, const std::function<void(ByteSpan)>& read) {
    try {
        read(bytes);
    } catch (const Error& error) {
        return std::string_view(error.what()).starts_with(file);
    }
    return false;
}

}  // namespace

std::vector<std::size_t> accepted_truncations(ByteSpan whole, std::string_view file,
                                              const std::function<void(ByteSpan)>& read) {
    std::vector<std::size_t> accepted;
    for (std::size_t length = 0; length < whole.size(); ++length) {
        // A copy, so that AddressSanitizer sees a read past its end.
        if (!is_refused(Bytes(whole.data(), whole.data() + length), file, read)) accepted.push_back(length);
    }
    return accepted;
}

std::vector<std::size_t> accepted_bit_flips(ByteSpan whole, std::string_view file,
                                            const std::function<void(ByteSpan)>& read) {
    std::vector<std::size_t> accepted;
    for (std::size_t offset = 0; offset < whole.size(); ++offset) {
        Bytes damaged(whole.begin(), whole.end());
        damaged[offset] ^= 1 << offset % 8;
        if (!is_refused(damaged, file, read)) accepted.push_back(offset);
    }
    return accepted;
}

}  // namespace voxatlas::test
