// voxatlas_fuzz --TARGET CORPUS [libFuzzer's flags]. libFuzzer leaves flags with two dashes alone.

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

#include "fuzz/mutate.hpp"
#include "fuzz/targets.hpp"
#include "support/temp_folder.hpp"
#include "voxatlas/core/file.hpp"

namespace {

voxatlas::test::FuzzTarget& chosen_target() {
    static voxatlas::test::FuzzTarget target;
    return target;
}

void write_seeds(const std::filesystem::path& corpus) {
    voxatlas::make_folder(corpus);
    int number = 0;
    for (const voxatlas::Bytes& seed : chosen_target().seeds())
        voxatlas::write_file(corpus / fmt::format("seed-{}", ++number), seed);
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming,readability-non-const-parameter): libFuzzer declares these
extern "C" {

std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t room);

int LLVMFuzzerInitialize(int* count, char*** values) {
    const std::vector<std::string_view> arguments(*values, *values + *count);
    const auto targets = voxatlas::test::fuzz_targets();
    for (const auto& target : targets) {
        if (arguments.size() < 3 || arguments[1] != fmt::format("--{}", target.name)) continue;
        chosen_target() = target;
        if (!std::filesystem::is_regular_file(arguments[2])) write_seeds(arguments[2]);
        return 0;
    }
    fmt::print(stderr, "usage: voxatlas_fuzz --TARGET CORPUS_FOLDER|FILE [libFuzzer's flags]\n");
    for (const auto& target : targets) fmt::print("{}\n", target.name);
    std::exit(2);
}

std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t room, unsigned seed) {
    std::mt19937 random(seed);
    const auto changed = random() % 2 == 0 ? voxatlas::test::mutate_tags({data, size}, random) : std::nullopt;
    if (!changed || changed->size() > room) return LLVMFuzzerMutate(data, size, room);
    std::ranges::copy(*changed, data);
    return changed->size();
}

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const voxatlas::test::TempFolder kScratch;
    chosen_target().run({data, size}, kScratch.path());
    return 0;
}
}
// NOLINTEND(readability-identifier-naming,readability-non-const-parameter)
