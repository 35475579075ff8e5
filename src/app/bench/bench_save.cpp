#include <fmt/format.h>

#include <algorithm>
#include <string>
#include <unordered_set>

#include "app/bench/bench_folder.hpp"
#include "app/bench/bench_table.hpp"
#include "app/bench/benchmarks.hpp"
#include "app/bench/sample_save.hpp"
#include "app/stopwatch.hpp"
#include "voxatlas/archive/compression.hpp"
#include "voxatlas/formats/anvil.hpp"
#include "voxatlas/world/coarse_column.hpp"

namespace voxatlas::app {
namespace {

void downsample_whole_save(const std::filesystem::path& save, const std::filesystem::path& cache) {
    constexpr int kLevel = 3;
    const WorldFile world = open_minecraft_save(save, {.cache_folder = cache});
    std::unordered_set<LodKey, LodHash> done;
    for (const ColumnKey column : world.source->columns_in(kWholeWorld)) {
        CoarseColumn coarse(LodKey{column}.at_level(kLevel), world.source->blocks());
        if (!done.insert(coarse.key()).second) continue;
        world.source->downsample(coarse);
        while (!coarse.is_finished()) coarse.read_next_column();
    }
}

Report time_save(const std::filesystem::path& save, const std::string& name,
                 const std::filesystem::path& cache) {
    constexpr int kMostPasses = 3;
    constexpr double kLongEnoughMs = 5000;
    Json figures;
    double spent_ms = 0;
    const auto note = [&](const char* key, double ms) {
        figures[key] = figures.contains(key) ? std::min(figures[key].get<double>(), ms) : ms;
        spent_ms += ms;
    };
    for (int pass = 0; pass < kMostPasses && spent_ms < kLongEnoughMs; ++pass) {
        std::uint64_t chunks = 0;
        double zlib_ms = 0;
        visit_deflated_chunks(save, [&](ByteSpan stream) {
            const std::size_t size = decompress(stream, name).size();
            zlib_ms += milliseconds_of([&] { return decompress_start(stream, size); });
            ++chunks;
        });
        if (chunks == 0) throw Error(fmt::format("{}: has no chunks that zlib can unpack", save.string()));
        figures["chunks"] = chunks;
        note("zlib_ms", zlib_ms);
        note("count_ms", milliseconds_of([&] {
                 figures["blocks"] = take_census(*open_minecraft_save(save, {}).source, 1).total();
             }));
        std::filesystem::remove_all(cache);
        note("coarse_ms", milliseconds_of([&] { downsample_whole_save(save, cache); }));
        note("cached_ms", milliseconds_of([&] { downsample_whole_save(save, cache); }));
    }
    return {figures,
            fmt::format("Minecraft save {}, on one thread\n{}", name, bench_table({{"save", figures}}))};
}

}  // namespace

Report bench_save(const BenchSaveOptions& options) {
    const BenchFolder folder;
    if (options.save) return time_save(*options.save, options.save->string(), folder.path / "cache");
    write_sample_save(folder.path / "save");
    return time_save(folder.path / "save", "of the default terrain", folder.path / "cache");
}

}  // namespace voxatlas::app
