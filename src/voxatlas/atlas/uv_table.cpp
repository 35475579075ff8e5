#include "voxatlas/atlas/uv_table.hpp"

#include <cassert>

#if defined(__x86_64__)
#include "voxatlas/simd/x86.hpp"
#endif

namespace voxatlas {
namespace {

void copy_faces(const FaceUvs* by_tile, std::span<const std::uint16_t> tiles, FaceUvs* faces) {
#pragma GCC unroll 4
    for (const std::uint16_t tile : tiles) *faces++ = by_tile[tile];
}

#if defined(__x86_64__)
[[gnu::target("avx2")]] void copy_faces_avx2(const FaceUvs* by_tile, std::span<const std::uint16_t> tiles,
                                             FaceUvs* faces) {
#pragma GCC unroll 8
    for (const std::uint16_t tile : tiles) {
        _mm256_store_ps(&faces->corners[0].x, _mm256_load_ps(&by_tile[tile].corners[0].x));
        ++faces;
    }
}
#endif

}  // namespace

UvTable::UvTable(Grid grid) : by_tile_(grid.tiles()) {
    for (int index = 0; index < grid.tiles(); ++index) {
        for (int corner = 0; corner < 4; ++corner) {
            by_tile_[index].corners[corner] =
                convert_to_uv(corner, from_bottom(tile_at(index, grid), grid), grid);
        }
    }
}

void UvTable::fill(std::span<const std::uint16_t> tiles, std::span<FaceUvs> faces, Isa isa) const {
    assert(tiles.size() == faces.size());
    require_supported(isa);
#if defined(__x86_64__)
    if (isa != Isa::portable) return copy_faces_avx2(by_tile_.data(), tiles, faces.data());
#endif
    copy_faces(by_tile_.data(), tiles, faces.data());
}

}  // namespace voxatlas
