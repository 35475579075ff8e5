#include "fuzz/targets.hpp"

#include "voxatlas/core/error.hpp"

namespace voxatlas::test {

std::vector<FuzzTarget> fuzz_targets() {
    std::vector<FuzzTarget> all;
    for (const auto& group : {world_targets(), picture_targets(), text_targets(), decal_targets()})
        all.insert(all.end(), group.begin(), group.end());
    return all;
}

bool accepts(const std::function<void()>& read) {
    try {
        read();
    } catch (const Error& error) {
        if (std::string_view(error.what()).find(kFuzzed) == std::string_view::npos) throw;
        return false;
    }
    return true;
}

void put_little(Bytes& bytes, std::uint64_t offset, int size, std::uint64_t value) {
    if (offset + size > bytes.size()) return;
    for (int i = 0; i < size; ++i) bytes[offset + i] = static_cast<std::uint8_t>(value >> 8 * i);
}

}  // namespace voxatlas::test
