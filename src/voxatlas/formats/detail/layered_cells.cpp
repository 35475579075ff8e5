#include "voxatlas/formats/detail/layered_cells.hpp"

#include <zstd.h>

#include <algorithm>
#include <glm/gtc/type_precision.hpp>
#include <new>

#include "voxatlas/formats/detail/export_scan.hpp"

namespace voxatlas::detail {
namespace {

constexpr std::size_t kLayerSquareCells = std::size_t{kChunkSide} * kChunkSide;

Bytes pack_layer(std::span<const std::uint16_t> indices) {
    constexpr int kFastLevel = 1;
    Bytes room(ZSTD_compressBound(indices.size_bytes()));
    const std::size_t size =
        ZSTD_compress(room.data(), room.size(), indices.data(), indices.size_bytes(), kFastLevel);
    if (ZSTD_isError(size) != 0) throw std::bad_alloc();
    return {room.begin(), room.begin() + static_cast<std::ptrdiff_t>(size)};
}

std::vector<std::uint16_t> unpack_layer(const Bytes& packed, std::size_t squares) {
    std::vector<std::uint16_t> indices(squares * kLayerSquareCells);
    const std::size_t size = std::span(indices).size_bytes();
    if (ZSTD_decompress(indices.data(), size, packed.data(), packed.size()) != size) throw std::bad_alloc();
    return indices;
}

// Joins cells, given in rising order, into runs. Those that are not given have index 0.
class RunJoiner {
public:
    explicit RunJoiner(const std::function<void(int, std::uint64_t)>& visit) : visit_(&visit) {}

    void add(std::uint64_t cell, int index) {
        if (cell != end_ || index != index_) {
            end_at(cell);
            index_ = index;
        }
        ++end_;
    }

    void end_at(std::uint64_t cell) {
        if (end_ > start_) (*visit_)(index_, end_ - start_);
        if (cell > end_) (*visit_)(0, cell - end_);
        start_ = cell;
        end_ = cell;
    }

private:
    const std::function<void(int, std::uint64_t)>* visit_;
    std::uint64_t start_ = 0;
    std::uint64_t end_ = 0;
    int index_ = 0;
};

}  // namespace

LayeredCells::LayeredCells(const ChunkSource& source, const Census& census, const Box& box,
                           std::span<const std::uint16_t> indices, const SaveOptions& options,
                           const Progress& progress)
    : box_(box), counts_(std::ranges::max(indices) + 1) {
    const auto append_square = [&](const Chunk& chunk, glm::ivec3 corner, std::vector<std::uint16_t>& layer) {
        for (int z = 0; z < kChunkSide; ++z) {
            for (int x = 0; x < kChunkSide; ++x) {
                const glm::ivec3 position = corner + glm::ivec3(x, 0, z);
                const BlockId id = chunk.block(cell_of(position));
                if (id != kAir) require_counted(census, position, id, options.file);
                layer.push_back(indices[id]);
                if (indices[id] != 0) ++counts_[indices[id]];
            }
        }
    };
    const std::map<int, std::vector<ColumnKey>> rows = rows_of_columns(source, census.box);
    std::size_t done = 0;
    for (const auto& [row_z, keys] : rows) {
        if (progress) progress(done++, rows.size());
        const std::vector<ChunkColumn> columns = load_columns(source, keys, options.threads);
        std::map<int, std::vector<std::pair<int, const Chunk*>>> chunks_by_y;
        for (std::size_t i = 0; i < keys.size(); ++i) {
            for (const auto& [y, chunk] : columns[i]) chunks_by_y[y].emplace_back(keys[i].x, chunk.get());
        }
        for (const auto& [chunk_y, chunks] : chunks_by_y) {
            const int top = std::min((chunk_y + 1) * kChunkSide, box.max.y);
            for (int y = std::max(chunk_y * kChunkSide, box.min.y); y < top; ++y) {
                Strip& strip = strips_[{y, row_z}];
                std::vector<std::uint16_t> layer;
                for (const auto& [x, chunk] : chunks) {
                    strip.column_xs.push_back(x);
                    append_square(*chunk, {x * kChunkSide, y, row_z * kChunkSide}, layer);
                }
                strip.packed = pack_layer(layer);
            }
        }
    }
}

void LayeredCells::for_each_run(const std::function<void(int, std::uint64_t)>& visit,
                                const Progress& progress) const {
    const glm::i64vec3 size(box_.size());
    RunJoiner runs(visit);
    std::size_t done = 0;
    for (const auto& [place, strip] : strips_) {
        if (progress) progress(done++, strips_.size());
        const std::vector<std::uint16_t> layer = unpack_layer(strip.packed, strip.column_xs.size());
        const std::int64_t y = place.first - box_.min.y;
        for (std::int64_t row = 0; row < kChunkSide; ++row) {
            const std::int64_t z = std::int64_t{place.second} * kChunkSide + row - box_.min.z;
            for (std::size_t square = 0; square < strip.column_xs.size(); ++square) {
                const std::int64_t west = std::int64_t{strip.column_xs[square]} * kChunkSide - box_.min.x;
                for (int x = 0; x < kChunkSide; ++x) {
                    const int index = layer[square * kLayerSquareCells + row * kChunkSide + x];
                    if (index != 0) runs.add((y * size.z + z) * size.x + west + x, index);
                }
            }
        }
    }
    runs.end_at(size.x * size.y * size.z);
}

}  // namespace voxatlas::detail
