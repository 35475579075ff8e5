#include <fmt/format.h>

#include <algorithm>
#include <cstring>
#include <random>
#include <vector>

#include "app/bench/benchmarks.hpp"
#include "app/stopwatch.hpp"
#include "voxatlas/atlas/uv_table.hpp"

namespace voxatlas::app {
namespace {

constexpr std::size_t kFaces = 512;  // Their UVs and the table fit in a 32 KB cache together.
constexpr int kBatches = 2000;
constexpr int kPasses = 25;

template <class Fill>
double uvs_per_second(std::vector<FaceUvs>& faces, Fill fill) {
    const double ms = best_milliseconds_of(kPasses, [&] {
        for (int batch = 0; batch < kBatches; ++batch) {
            fill();
            asm volatile("" : : "r"(faces.data()) : "memory");  // The compiler must take the stores as read.
        }
    });
    return 4.0 * kFaces * kBatches * 1000 / ms;
}

}  // namespace

Report bench_uv(const BenchUvOptions& options) {
    const Grid grid;
    std::mt19937 random(1);
    std::vector<std::uint16_t> tiles(kFaces);
    std::vector<glm::ivec2> places;
    for (std::uint16_t& tile : tiles) {
        tile = random() % grid.tiles();
        places.push_back(from_bottom(tile_at(tile, grid), grid));
    }
    const UvTable table(grid);
    std::vector<FaceUvs> faces(kFaces);

    Json rates;
    rates["corner_function"] = uvs_per_second(faces, [&] {
        for (std::size_t face = 0; face < kFaces; ++face) {
            for (int corner = 0; corner < 4; ++corner)
                faces[face].corners[corner] = convert_to_uv(corner, places[face]);
        }
    });
    rates["table"] = uvs_per_second(faces, [&] { table.fill(tiles, faces, Isa::portable); });
    if (options.isa != Isa::portable) {
        rates["simd"] = uvs_per_second(faces, [&] { table.fill(tiles, faces, options.isa); });
    }
    rates["best"] = std::max_element(rates.begin(), rates.end())->get<double>();
    const double limit = uvs_per_second(
        faces, [&] { std::memset(static_cast<void*>(faces.data()), 1, kFaces * sizeof(FaceUvs)); });

    Report report{{{"uvs_per_s", rates}, {"memset_uvs_per_s", limit}, {"isa", name_of(options.isa)}},
                  "UVs, in cache, in thousand millions a second\n"};
    rates["memset"] = limit;
    for (const auto& [name, rate] : rates.items()) {
        report.text += fmt::format("{:<26}{:>10.2f}{:>11.1f}x\n", name, rate.get<double>() / 1e9,
                                   rate.get<double>() / rates["corner_function"].get<double>());
    }
    return report;
}

}  // namespace voxatlas::app
