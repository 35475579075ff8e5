#include <vector>

#include "voxatlas/core/error.hpp"
#include "voxatlas/theme/detail/animation_files.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const voxatlas::Image frames(8, 24);
    std::vector<voxatlas::Problem> problems;
    static_cast<void>(voxatlas::detail::read_animations_txt({data, size}, "fuzzed", frames, problems));
    try {
        if (const auto animation = voxatlas::detail::read_mcmeta({data, size}, "fuzzed", frames, 4)) {
            static_cast<void>(animation->frames.at(animation->frame_at(1)));
        }
    } catch (const voxatlas::Error&) {
        // Refusing is fine. Any other exception, or a sanitizer's report, is a finding.
    }
    return 0;
}
