#include "voxatlas/core/error.hpp"
#include "voxatlas/image/codec.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    try {
        static_cast<void>(voxatlas::decode_image({data, size}, "fuzzed"));
    } catch (const voxatlas::Error&) {
        // Refusing is fine. Any other exception, or a sanitizer's report, is a finding.
    }
    return 0;
}
