#include "voxatlas/world/volume_reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <utility>

#include "voxatlas/core/error.hpp"

namespace voxatlas {
namespace {

using EightIds = BlockId __attribute__((vector_size(16)));

// Interleaving the first half of the rows with the second, three times over, transposes them.
void transpose_eight(const BlockId* from, int from_step, BlockId* to, int to_step) {
    std::array<EightIds, 8> rows;
#pragma GCC unroll 8
    for (int row = 0; row < 8; ++row) std::memcpy(&rows[row], from + row * from_step, sizeof(EightIds));
#pragma GCC unroll 3
    for (int round = 0; round < 3; ++round) {
        const std::array<EightIds, 8> old = rows;
#pragma GCC unroll 4
        for (int row = 0; row < 4; ++row) {
            rows[2 * row] = __builtin_shufflevector(old[row], old[row + 4], 0, 8, 1, 9, 2, 10, 3, 11);
            rows[2 * row + 1] = __builtin_shufflevector(old[row], old[row + 4], 4, 12, 5, 13, 6, 14, 7, 15);
        }
    }
#pragma GCC unroll 8
    for (int row = 0; row < 8; ++row) std::memcpy(to + row * to_step, &rows[row], sizeof(EightIds));
}

/// Copies ids of one type. It ORs them together on the way, which shows whether any is out of range.
template <class Id>
class IdReader {
public:
    IdReader(const Volume& volume, const Box& part) : volume_(volume), part_(part) {}

    /// `out` is the cell of the part's lowest voxel.
    void read(BlockId* out) {
        const bool is_whole_chunk = part_.size() == glm::ivec3(kChunkSide);
        const auto adjacent = std::ranges::find(volume_.strides, 1);
        if (is_whole_chunk && adjacent != volume_.strides.end()) {
            read_along(static_cast<int>(adjacent - volume_.strides.begin()), out);
        } else {
            read_one_by_one(out);
        }
        if (!fits(seen_)) fail_at_first_misfit();
    }

private:
    static bool fits(Id id) { return std::in_range<BlockId>(id); }
    static BlockId low_bits_of(Id id) {
        return static_cast<BlockId>(static_cast<std::make_unsigned_t<Id>>(id));
    }

    [[nodiscard]] const Id* at(glm::ivec3 in_part) const {
        const glm::ivec3 voxel = part_.min + in_part;
        const Volume::Strides& strides = volume_.strides;
        return static_cast<const Id*>(volume_.ids) +
               (voxel.x * strides[0] + voxel.y * strides[1] + voxel.z * strides[2]);
    }

    // 32 rows of 32 adjacent ids.
    void read_rows(const Id* from, std::ptrdiff_t from_step, BlockId* __restrict to, int to_step) {
        Id seen = 0;
        for (int row = 0; row < kChunkSide; ++row) {
            for (int i = 0; i < kChunkSide; ++i) {
                const Id id = from[row * from_step + i];
                to[row * to_step + i] = low_bits_of(id);
                if constexpr (std::is_signed_v<Id> || sizeof(Id) > sizeof(BlockId)) seen |= id;
            }
        }
        seen_ |= seen;
    }

    // Memory is read in its own order. If that is not a chunk's, each slice is then transposed.
    void read_along(int axis, BlockId* out) {
        const int across = axis == 0 ? 1 : 0;
        const int outer = 3 - axis - across;
        const int row_step = 1 << cell_shift(axis);
        for (int layer = 0; layer < kChunkSide; ++layer) {
            const Id* from = at(unit_step(outer) * layer);
            BlockId* to = out + (layer << cell_shift(outer));
            if (axis == 0) {
                read_rows(from, volume_.strides[across], to, kChunkSide);
                continue;
            }
            std::array<BlockId, std::size_t{kChunkSide} * kChunkSide> slice;
            read_rows(from, volume_.strides[across], slice.data(), kChunkSide);
            for (int x = 0; x < kChunkSide; x += 8) {
                for (int along = 0; along < kChunkSide; along += 8)
                    transpose_eight(&slice[x * kChunkSide + along], kChunkSide, to + along * row_step + x,
                                    row_step);
            }
        }
    }

    void read_one_by_one(BlockId* out) {
        const glm::ivec3 size = part_.size();
        const std::ptrdiff_t step = volume_.strides[0];
        Id seen = 0;
        for (int z = 0; z < size.z; ++z) {
            for (int y = 0; y < size.y; ++y) {
                const Id* from = at({0, y, z});
                BlockId* to = out + cell_of({0, y, z});
                for (int x = 0; x < size.x; ++x) {
                    to[x] = low_bits_of(from[x * step]);
                    seen |= from[x * step];
                }
            }
        }
        seen_ |= seen;
    }

    void fail_at_first_misfit() const {
        for (int cell = 0; cell < kChunkCells; ++cell) {
            const glm::ivec3 voxel = part_.min + position_of(cell);
            if (!part_.contains(voxel) || fits(*at(position_of(cell)))) continue;
            throw Error(fmt::format("voxel {},{},{} has id {}, and ids run from 0 to {}", voxel.x, voxel.y,
                                    voxel.z, +*at(position_of(cell)), limits::kBlockStates));
        }
    }

    const Volume& volume_;
    Box part_;
    Id seen_ = 0;
};

template <class Signed>
void read_ids(const Volume& volume, const Box& part, BlockId* out) {
    if (volume.is_signed) return IdReader<Signed>(volume, part).read(out);
    IdReader<std::make_unsigned_t<Signed>>(volume, part).read(out);
}

// The voxels that fall into the chunk.
Box part_in_chunk(const Volume& volume, glm::ivec3 corner) {
    // Clamped, so that the far corner cannot overflow.
    const glm::ivec3 low = glm::min(corner, volume.size);
    return intersection({low, low + kChunkSide}, {glm::ivec3(0), volume.size});
}

}  // namespace

void require_valid(const Volume& volume) {
    const glm::ivec3 size = volume.size;
    if (std::min({size.x, size.y, size.z}) < 0 || std::max({size.x, size.y, size.z}) > limits::kCoordinate) {
        throw Error(fmt::format("a volume of {}x{}x{} voxels: each side must be 0 to {}", size.x, size.y,
                                size.z, limits::kCoordinate));
    }
    if (!std::has_single_bit(static_cast<unsigned>(volume.id_bytes)) || volume.id_bytes > 8)
        throw Error(fmt::format("a volume's ids have 1, 2, 4 or 8 bytes, not {}", volume.id_bytes));
    if (volume.ids == nullptr && !Box{{}, size}.empty()) throw Error("a volume's ids are null");
    if (reinterpret_cast<std::uintptr_t>(volume.ids) % volume.id_bytes != 0)
        throw Error(fmt::format("a volume's ids are not aligned to their {} bytes", volume.id_bytes));
}

void read_volume(const Volume& volume, glm::ivec3 corner, ChunkCells& cells) {
    const Box part = part_in_chunk(volume, corner);
    if (part.empty()) return;
    BlockId* out = &cells[cell_of(part.min - corner)];
    switch (volume.id_bytes) {
        case 1: return read_ids<std::int8_t>(volume, part, out);
        case 2: return read_ids<std::int16_t>(volume, part, out);
        case 4: return read_ids<std::int32_t>(volume, part, out);
        default: return read_ids<std::int64_t>(volume, part, out);
    }
}

void read_volume_over_air(const Volume& volume, glm::ivec3 corner, ChunkCells& cells) {
    if (part_in_chunk(volume, corner).cells() < kChunkCells) cells.fill(kAir);
    read_volume(volume, corner, cells);
}

}  // namespace voxatlas
