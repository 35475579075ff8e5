#include "voxatlas/core/error.hpp"
#include "voxatlas/theme/layout.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    try {
        static_cast<void>(voxatlas::parse_layout({data, size}, "fuzzed"));
    } catch (const voxatlas::Error&) {
        // Refusing is fine. Any other exception, or a sanitizer's report, is a finding.
    }
    return 0;
}
