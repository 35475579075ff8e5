#include "app/bench/bench_table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

namespace voxatlas::app {
namespace {

struct Measure {
    std::string_view benchmark;
    const char* pointer;  ///< Into the benchmark's JSON.
    std::string_view name, unit;
    double per_unit = 1;
    const char* divisor = nullptr;  ///< Another figure of the benchmark, for a ratio.
};

// An object, as at /peers, gives a row for the `ms` of each of its members.
constexpr auto kMeasures = std::to_array<Measure>({
    {"light", "/ms", "meshed and lit", "ms"},
    {"light", "/peers/stb_voxel_render/ms", "stb_voxel_render, unlit cubes", "ms"},
    {"light", "/ms", "  ours over it", "times", 1, "/peers/stb_voxel_render/ms"},
    {"light", "/unlit_ms", "meshed without light", "ms"},
    {"light", "/edit_ms", "one edit", "ms"},
    {"light", "/bytes", "mesh and light", "MB", 1e6},
    {"light", "/unlit_bytes", "mesh without light", "MB", 1e6},
    {"embed", "/make_chunk_ms", "make_chunk", "ms"},
    {"embed", "/make_chunk_ms", "  over a memcpy of its ids", "times", 1, "/memcpy_ms"},
    {"embed", "/mesh_ms", "mesh", "ms"},
    {"embed", "/append_vertices_ms", "append_vertices", "ms"},
    {"embed", "/append_vertices_ms", "  over a memset of its output", "times", 1, "/memset_ms"},
    {"save", "/chunks", "size", "chunks"},
    {"save", "/zlib_ms", "zlib, only inflating", "ms"},
    {"save", "/count_ms", "counting every block", "ms"},
    {"save", "/count_ms", "  over zlib", "times", 1, "/zlib_ms"},
    {"save", "/coarse_ms", "making every coarse level", "ms"},
    {"save", "/coarse_ms", "  over zlib", "times", 1, "/zlib_ms"},
    {"save", "/cached_ms", "a coarse level from the cache", "ms"},
    {"fly", "/distance", "radius", "blocks"},
    {"fly", "/full_view_s", "full view", "s"},
    {"fly", "/frame_ms/median", "median frame", "ms"},
    {"fly", "/split_ms/update", "  taking in meshes", "ms"},
    {"fly", "/split_ms/submit", "  in draw calls", "ms"},
    {"fly", "/split_ms/wait", "  waiting for the driver", "ms"},
    {"fly", "/frame_ms/p99", "99th-percentile frame", "ms"},
    {"fly", "/frame_ms/max", "worst frame", "ms"},
    {"fly", "/quads", "drawn", "quads"},
    {"fly", "/draw_calls", "drawn in", "calls"},
    {"fly", "/atlas_uploads", "atlas", "uploads"},
    {"fly", "/mesh_bytes", "meshes", "MB", 1e6},
    {"fly", "/peak_rss_mb", "peak memory", "MB"},
    {"library", "/entries", "size", "entries"},
    {"library", "/loaded_bytes", "decoded", "MB", 1e6},
    {"library", "/open_ms", "open", "ms"},
    {"library", "/load_all_ms", "load all", "ms"},
    {"mesh", "/faces", "visible", "faces"},
    {"mesh", "/quads", "merged", "quads"},
    {"mesh", "/ms", "voxatlas", "ms"},
    {"mesh", "/cold_ms", "voxatlas, with its masks", "ms"},
    {"mesh", "/peers", "", "ms"},
    {"uv", "/uvs_per_s/corner_function", "corner function", "UVs/ns", 1e9},
    {"uv", "/uvs_per_s/table", "table", "UVs/ns", 1e9},
    {"uv", "/uvs_per_s/simd", "SIMD", "UVs/ns", 1e9},
    {"uv", "/memset_uvs_per_s", "memset", "UVs/ns", 1e9},
});

struct TableRow {
    std::string benchmark, measure, value, unit;
};

std::string value_text(const Json& value, double per_unit) {
    if (value.is_number_integer() && per_unit == 1) return with_commas(value.get<std::uint64_t>());
    const double number = value.get<double>() / per_unit;
    return fmt::format("{:.{}f}", number, number >= 100 ? 0 : number >= 10 ? 1 : number >= 1 ? 2 : 3);
}

std::vector<TableRow> table_rows(const Json& results) {
    std::vector<TableRow> rows{{"benchmark", "measure", "value", "unit"}};
    for (const Measure& measure : kMeasures) {
        const auto whole_pointer = [&](const char* figure) {
            return Json::json_pointer(fmt::format("/{}{}", measure.benchmark, figure));
        };
        const Json::json_pointer pointer = whole_pointer(measure.pointer);
        if (!results.contains(pointer)) continue;
        if (measure.divisor != nullptr && !results.contains(whole_pointer(measure.divisor))) continue;
        const double per_unit = measure.divisor != nullptr
                                    ? results.at(whole_pointer(measure.divisor)).get<double>()
                                    : measure.per_unit;
        const auto add = [&](std::string_view name, const Json& value) {
            rows.push_back({std::string(measure.benchmark), std::string(name), value_text(value, per_unit),
                            std::string(measure.unit)});
        };
        const Json& value = results.at(pointer);
        if (value.is_number()) add(measure.name, value);
        if (!value.is_object()) continue;
        for (const auto& member : value.items()) add(member.key(), member.value().at("ms"));
    }
    return rows;
}

}  // namespace

std::string bench_table(const Json& results) {
    const std::vector<TableRow> rows = table_rows(results);
    std::size_t benchmark_width = 0, measure_width = 0, value_width = 0;
    for (const TableRow& row : rows) {
        benchmark_width = std::max(benchmark_width, row.benchmark.size());
        measure_width = std::max(measure_width, row.measure.size());
        value_width = std::max(value_width, row.value.size());
    }
    std::string text;
    for (const TableRow& row : rows) {
        text += fmt::format("{:<{}}  {:<{}}  {:>{}}  {}\n", row.benchmark, benchmark_width, row.measure,
                            measure_width, row.value, value_width, row.unit);
    }
    return text;
}

}  // namespace voxatlas::app
