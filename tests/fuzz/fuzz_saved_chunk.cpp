#include <array>

#include "voxatlas/core/error.hpp"
#include "voxatlas/formats/detail/saved_chunk.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static constexpr std::array<voxatlas::BlockId, 300> kIds{};
    try {
        // The checksum comes last, since it would keep almost every input from the decoder.
        voxatlas::ChunkCells cells;
        voxatlas::detail::decode_saved_chunk({data, size}, kIds, "fuzzed", cells);
        voxatlas::detail::check_saved_chunk({0, 0, 0}, {data, size}, "fuzzed");
    } catch (const voxatlas::Error&) {
        // Refusing is fine. Any other exception, or a sanitizer's report, is a finding.
    }
    return 0;
}
