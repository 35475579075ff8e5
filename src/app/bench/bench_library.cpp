#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "app/bench/bench_folder.hpp"
#include "app/bench/benchmarks.hpp"
#include "app/creatures.hpp"
#include "app/stopwatch.hpp"
#include "voxatlas/image/editing.hpp"
#include "voxatlas/sprites/library_writer.hpp"
#include "voxatlas/sprites/sprite_library.hpp"

namespace voxatlas::app {
namespace {

Report time_library(const std::filesystem::path& path, const std::string& name) {
    constexpr int kMostPasses = 5;
    constexpr double kLongEnoughMs = 2000;
    double open_ms = INFINITY;
    double load_all_ms = INFINITY;
    double spent_ms = 0;
    std::size_t entries = 0;
    std::size_t bytes = 0;
    for (int pass = 0; pass < kMostPasses && spent_ms < kLongEnoughMs; ++pass) {
        std::optional<SpriteLibrary> library;
        open_ms = std::min(
            open_ms, milliseconds_of([&] { library.emplace(path, pass == 0 ? print_warning : Warn()); }));
        const double ms = milliseconds_of([&] { library->load_all(1); });
        load_all_ms = std::min(load_all_ms, ms);
        spent_ms += ms;
        entries = library->size();
        bytes = library->loaded_bytes();
    }
    return {
        {{"entries", entries}, {"open_ms", open_ms}, {"load_all_ms", load_all_ms}, {"loaded_bytes", bytes}},
        fmt::format(
            "Sprite library {}: {} entries, {} bytes decoded\n{:<26}{:>10.3f} ms\n{:<26}{:>10.3f} ms\n", name,
            with_commas(entries), with_commas(bytes), "open", open_ms, "load all", load_all_ms)};
}

// Our own creatures at many sizes, so that no two frames are alike.
void write_sample_library(const std::filesystem::path& path) {
    constexpr std::size_t kFrames = 550;
    const std::vector<Species> species = builtin_species();
    const std::unique_ptr<LibraryWriter> writer = LibraryWriter::create(path);
    writer->add(kFrames, [&](std::size_t index) {
        const Species& kind = species[index % species.size()];
        const Image& picture = *kind.frame(index / species.size() % kind.animation.frames.size()).pixels;
        const int growth = static_cast<int>(index) / 3;
        return trim_frame(scale(picture, picture.width + growth, picture.height + growth));
    });
    writer->commit();
}

}  // namespace

Report bench_library(const BenchLibraryOptions& options) {
    if (options.library) return time_library(*options.library, options.library->filename().string());
    const BenchFolder folder;
    const std::filesystem::path sample = folder.path / "sample.lib";
    write_sample_library(sample);
    return time_library(sample, "of built-in frames");
}

}  // namespace voxatlas::app
