#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "app/bench/benchmarks.hpp"
#include "app/bench/peers.hpp"
#include "app/input_world.hpp"
#include "app/stopwatch.hpp"
#include "voxatlas/core/error.hpp"
#include "voxatlas/core/parallel.hpp"

namespace voxatlas::app {
namespace {

constexpr int kMostPeerPasses = 5;

/// A whole world in memory, ready to mesh again and again.
class MeshBench {
public:
    MeshBench(World& world, const WorldOptions& options)
        : isa_(options.mesher.isa), meshers_(std::max(1, options.threads)), team_(threads()) {
        for (const ColumnKey key : world.source().columns_in(world.source().bounds().value())) {
            const Surroundings& surroundings = columns_.emplace_back(world.surroundings(key));
            for (const auto& [y, chunk] : surroundings.centre()) {
                keys_.emplace_back(key.x, y, key.y);
                chunks_.push_back(surroundings.around(y));
            }
        }
        masks_.resize(chunks_.size());
        for (std::unique_ptr<Mesher>& mesher : meshers_) mesher = make_mesher(options.mesher);
        for (const Neighbourhood& chunks : chunks_) {
            const MeshView view = meshers_[0]->mesh(chunks);
            faces_ += view.face_count();
            quads_ += view.quad_count();
        }
    }

    void mesh_all() {
        team_.run(chunks_.size(), [&](std::size_t index, int worker) {
            static_cast<void>(meshers_[worker]->mesh(chunks_[index]));
        });
    }

    /// The work that a chunk does once and keeps: its mask of opaque cells.
    void build_masks() {
        team_.run(chunks_.size(), [&](std::size_t index, int /*worker*/) {
            const Chunk& chunk = chunks_[index].centre();
            if (chunk.range_of(Fill::opaque).begin > 0) chunk.select(Fill::opaque, masks_[index], isa_);
        });
    }

    [[nodiscard]] int threads() const { return static_cast<int>(meshers_.size()); }
    [[nodiscard]] std::span<const ChunkKey> keys() const { return keys_; }
    [[nodiscard]] std::size_t faces() const { return faces_; }
    [[nodiscard]] std::size_t quads() const { return quads_; }

private:
    Isa isa_;
    std::vector<std::unique_ptr<Mesher>> meshers_;
    ThreadTeam team_;
    std::vector<Surroundings> columns_;
    std::vector<ChunkKey> keys_;
    std::vector<Neighbourhood> chunks_;
    std::vector<CellMask> masks_;
    std::size_t faces_ = 0;
    std::size_t quads_ = 0;
};

std::string row(std::string_view name, double ms, double our_ms, std::size_t quads) {
    return fmt::format("{:<26}{:>10.3f} ms{:>8.1f}x{:>13} quads\n", name, ms, ms / our_ms,
                       with_commas(quads));
}

}  // namespace

Report bench_mesh(const BenchMeshOptions& options) {
    // The peers know no other kind of block than cubes.
    const InputWorld input = open_input_world(options.world, {.bounded = true, .all_cubes = true});
    const MesherOptions& mesher = options.world.mesher;
    World world(input.file.source, std::numeric_limits<std::size_t>::max());
    MeshBench bench(world, options.world);

    const double ms = best_milliseconds_of(options.repeat, [&] { bench.mesh_all(); });
    const double cold_ms = best_milliseconds_of(options.repeat, [&] {
        bench.build_masks();
        bench.mesh_all();
    });

    const std::string_view isa = name_of(mesher.isa);
    Report report{{{"faces", bench.faces()},
                   {"quads", bench.quads()},
                   {"isa", isa},
                   {"threads", bench.threads()},
                   {"ms", ms},
                   {"cold_ms", cold_ms},
                   {"peers", Json::object()}}};
    report.text = fmt::format("Meshing {}: {} faces, occlusion {}, threads: {}\n", input.name,
                              with_commas(bench.faces()), mesher.occlusion ? "on" : "off", bench.threads());
    report.text += row(fmt::format("voxatlas, {}", isa), ms, ms, bench.quads());
    report.text += row("  with its masks", cold_ms, ms, bench.quads());
    if (!options.peers) return report;

    const std::vector<PaddedCube> cubes = cut_into_cubes(world, bench.keys());
    const auto time_peer = [&](const std::string& name, const std::unique_ptr<Peer>& peer) {
        std::size_t faces = 0;
        const double peer_ms = best_milliseconds_of(std::min(options.repeat, kMostPeerPasses), [&] {
            faces = 0;
            for (const PaddedCube& cube : cubes) faces += peer->mesh(cube);
        });
        if (faces != bench.faces()) {
            throw Error(
                fmt::format("{}: {} finds {} faces and voxatlas {}", input.name, name, faces, bench.faces()));
        }
        report.json["peers"][name] = {{"ms", peer_ms}, {"faces", faces}};
        report.text += row(name, peer_ms, ms, faces);
    };
    time_peer("stb_voxel_render", make_stb_voxel_render(mesher.occlusion));
    time_peer("plain_loop", make_plain_loop());
    return report;
}

}  // namespace voxatlas::app
