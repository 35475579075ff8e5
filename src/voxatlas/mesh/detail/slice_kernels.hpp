#pragma once

#include <array>
#include <cstdint>

#include "voxatlas/mesh/detail/face_lighting.hpp"
#include "voxatlas/mesh/detail/quad_bits.hpp"
#include "voxatlas/simd/cell_mask.hpp"

namespace voxatlas::detail {

/// The opaque cells of a neighbourhood, seen along one axis.
struct OpaquePlanes {
    std::array<const CellMask*, 27> masks;  ///< By chunk offset: along the axis, then v, then u.
    int axis;

    /// `layer` runs from -1 to 32; `du` and `dv` choose a chunk beside it, from -1 to 1.
    [[nodiscard]] const BitSlice& at(int layer, int du = 0, int dv = 0) const {
        return (*masks[13 + 9 * (layer >> 5) + 3 * dv + du])[axis][layer & 31];
    }
    [[nodiscard]] const CellMask& beside(int du, int dv) const { return *masks[13 + 3 * dv + du]; }
};

/// The opaque cells that surround layers 0 to 31. In each pair, the side at -1 comes before the one at 32.
struct alignas(64) Rim {
    std::array<BitSlice, 2> columns;  ///< By v; bit number is layer.
    /// By layer: the whole row, and the same moved as in ShadePlane.
    std::array<BitSlice, 2> rows, rows_before, rows_after;
};

/// What occlusion needs of one plane of opaque cells. It serves the faces on both sides, in every pass.
struct alignas(64) ShadePlane {
    static constexpr int kFirstRow = 16;  ///< Rows run from -1 to 32; this keeps row 0 aligned.

    /// The plane moved by one bit each way, filled from the chunks beside it: bit u is cell u - 1, or u + 1.
    /// Either one holds cells u - 1 to u + 1 for half of the values of u.
    std::array<BitRow, 64> before, after;
    /// Where the 3 x 3 cells round a cell change along u, or along v. A face there cannot be stretched.
    BitSlice uneven_u, uneven_v;
};

/// By layer + 1.
using ShadePlanes = std::array<ShadePlane, 34>;

/// Which layers hold a face, each way along an axis, and which rows and columns hold either.
struct LiveSlices {
    BitRow forward = 0, backward = 0, rows = 0, columns = 0;
};

/// The faces of one direction and one Fill.
struct FaceJob {
    Face face;
    BitRow slices;            ///< The layers to mesh.
    const BitVolume& cells;   ///< Those that show a face unless the cell in front is opaque.
    const BitVolume& same_u;  ///< Holds the same block as the next cell along u.
    const BitVolume& same_v;
    const OpaquePlanes& opaque;
    const ShadePlanes* shade;  ///< Null for no occlusion.
};

/// How the faces of a FaceJob are lit.
struct LightJob {
    const std::uint8_t* fronts;  ///< The cell of the LightField that is in front of the chunk's first.
    const BitVolume& uneven;
    bool is_graded;  ///< If not, a face has one light all over.
    const ShownLight* shown;
};

/// Where each row of a chunk's cells starts in a LightField.
inline constexpr auto kLightRows = [] {
    std::array<std::uint16_t, kChunkCells / kChunkSide> rows{};
    for (std::size_t row = 0; row < rows.size(); ++row)
        rows[row] = static_cast<std::uint16_t>(
            LightField::offset_of(position_of(static_cast<int>(row) * kChunkSide)));
    return rows;
}();

/// Merged slices, by layer. A quad is found from the last cell of its first row.
struct SliceScratch {
    BitVolume run_starts{};
    BitVolume quad_ends{};  ///< One bit for each quad.
    BitVolume descents{};  ///< The run ending here goes on in row v + 1. In the layout that the form chooses.

    /// The masks of a FaceJob, less what light keeps from merging.
    BitVolume lit_cells{};
    BitVolume lit_same_u{};
    BitVolume lit_same_v{};

    /// Lists that a form makes on its way from bits to quads.
    static constexpr int kListSize = kChunkCells + 1024 + 16;
    alignas(64) std::array<BitRow, kListSize> queued_bits, queued_rows, queued_starts;
};

/// Vector stores may write this many quads past the last.
inline constexpr int kQuadPadding = 16;

/// The inner loops of the greedy mesher, for one instruction set.
struct SliceKernels {
    LiveSlices (*find_live)(const BitVolume& cells, const OpaquePlanes& opaque);
    void (*find_rim)(const OpaquePlanes& opaque, Rim& out);
    /// Bit i of `planes` asks for `out[i]`.
    void (*prepare_shade)(const OpaquePlanes& opaque, const Rim& rim, std::uint64_t planes, ShadePlanes& out);
    /// Writes quads with everything but their block, and returns their end.
    Quad* (*mesh_face)(const FaceJob& job, SliceScratch& scratch, Quad* out);
    /// The same with light. Faces merge only where it is equal.
    Quad* (*mesh_lit_face)(const FaceJob& job, const LightJob& light, SliceScratch& scratch, Quad* out);
};

/// The occlusion of two corners. Index: cells u - 1 to u + 1 of the row before or after the face, and
/// above them the same of its own row.
alignas(64) inline constexpr auto kEdgeOcclusion = [] {
    std::array<std::uint8_t, 64> table{};
    for (int index = 0; index < 64; ++index) {
        const auto cell = [&](int bit) { return (index >> bit & 1) != 0; };
        table[index] =
            corner_occlusion(cell(1), cell(3), cell(0)) | corner_occlusion(cell(1), cell(5), cell(2)) << 2;
    }
    return table;
}();

namespace portable {
extern const SliceKernels kSliceKernels;
}
namespace avx2 {
extern const SliceKernels kSliceKernels;
}
namespace avx512 {
extern const SliceKernels kSliceKernels;
}

}  // namespace voxatlas::detail
