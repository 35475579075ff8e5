#include "voxatlas/mesh/whole_world.hpp"

#include <memory>
#include <vector>

#include "voxatlas/core/parallel.hpp"

namespace voxatlas {

void mesh_whole_world(World& world, const MesherOptions& options, int threads,
                      const std::function<void(ChunkKey, const MeshView&, int)>& take,
                      const Progress& progress) {
    std::vector<std::unique_ptr<Mesher>> meshers(thread_count(threads));
    for (std::unique_ptr<Mesher>& mesher : meshers) mesher = make_mesher(options);
    const std::vector<ColumnKey> keys = world.source().columns_in(world.source().bounds().value());
    const auto mesh_column = [&](std::size_t index, int worker) {
        const Surroundings surroundings = world.surroundings(keys[index]);
        for (const auto& [y, chunk] : surroundings.centre()) {
            take({keys[index].x, y, keys[index].y}, meshers[worker]->mesh(surroundings.around(y)), worker);
        }
    };
    parallel_for(keys.size(), threads, mesh_column, progress);
}

}  // namespace voxatlas
