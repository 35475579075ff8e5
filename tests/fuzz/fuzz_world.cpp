#include "voxatlas/core/error.hpp"
#include "voxatlas/formats/world_file.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    try {
        const auto source = voxatlas::read_world({data, size}, "fuzzed").source;
        const auto columns = source->columns_in(source->bounds().value_or(voxatlas::Box{}));
        if (!columns.empty()) static_cast<void>(source->load(columns.back()));
    } catch (const voxatlas::Error&) {
        // Refusing is fine. Any other exception, or a sanitizer's report, is a finding.
    }
    return 0;
}
