// Light as one more term of the merge: docs/mesher.md explains it. Only the faces in uneven light are looked
// at one by one. Those whose corners differ become quads here, and the rest merge with their equals.
//
// Included after merge.inl.

/// Steps through LightField's cells, in the terms of one axis.
template <int Axis>
struct LightSteps {
    static constexpr int kLayer = LightField::offset_of(unit_step(Axis));
    static constexpr int kU = LightField::offset_of(unit_step(u_axis(Axis)));
    static constexpr int kV = LightField::offset_of(unit_step(v_axis(Axis)));
};

/// Takes the faces from a queue of rows, in which a row is 32 times its layer plus its v. A row gives one
/// face and goes to the back, since the CPU cannot predict where a loop over its bits ends.
class FaceQueue {
public:
    struct Entry {
        BitRow row;
        BitRow bit;
    };

    /// Queues the faces in uneven light, and copies the masks that they will change to `scratch`.
    FaceQueue(const FaceJob& job, const BitVolume& uneven, SliceScratch& scratch)
        : bits_(scratch.queued_bits.data()), rows_(scratch.queued_rows.data()) {
        for (BitRow slices = job.slices; slices != 0; slices &= slices - 1) {
            const int layer = std::countr_zero(slices);
            const BitSlice& covered = job.opaque.at(layer + sign_of(job.face));
            BitSlice faces;
            BitRow rows = 0;
#pragma GCC unroll 8
            for (int v = 0; v < kChunkSide; v += kLanes) {
                const Lanes cells = load(&job.cells[layer][v]);
                const Lanes listed = cells & load(&uneven[layer][v]) & ~load(&covered[v]);
                store(&faces[v], listed);
                rows |= nonzero_lanes(listed) << v;
                store(&scratch.lit_cells[layer][v], cells);
                store(&scratch.lit_same_u[layer][v], load(&job.same_u[layer][v]));
                store(&scratch.lit_same_v[layer][v], load(&job.same_v[layer][v]));
            }
            for (; rows != 0; rows &= rows - 1) {
                const int v = std::countr_zero(rows);
                bits_[tail_] = faces[v];
                rows_[tail_] = layer * kChunkSide + v;
                ++tail_;
            }
        }
    }

    [[nodiscard]] bool empty() const { return head_ == tail_; }

    [[gnu::always_inline]] Entry take() {
        const BitRow bits = bits_[head_];
        const BitRow row = rows_[head_];
        const BitRow rest = bits & (bits - 1);
        ++head_;
        bits_[tail_] = rest;
        rows_[tail_] = row;
        tail_ += std::size_t{rest != 0};
        return {row, bits ^ rest};
    }

private:
    BitRow* bits_;
    BitRow* rows_;
    std::size_t head_ = 0;
    std::size_t tail_ = 0;
};

[[gnu::always_inline]] inline BitRow& row_of(BitVolume& volume, BitRow row) {
    return reinterpret_cast<BitRow*>(&volume)[row];
}

template <int Axis>
[[gnu::always_inline]] inline const std::uint8_t* cell_in_front(const std::uint8_t* fronts, BitRow row,
                                                                BitRow u) {
    using Steps = LightSteps<Axis>;
    return fronts + (row / kChunkSide * Steps::kLayer + row % kChunkSide * Steps::kV + u * Steps::kU);
}

/// Stops faces with flat light from merging with a neighbour that has another.
template <int Axis>
void split_flat_faces(FaceQueue queue, const LightJob& light, SliceScratch& scratch) {
    using Steps = LightSteps<Axis>;
    const std::uint8_t* fronts = light.fronts;
    const std::uint8_t* shown = light.shown->data();
    while (!queue.empty()) {
        const auto [row, bit] = queue.take();
        const int u = __builtin_ctz(bit);
        const std::uint8_t* cell = cell_in_front<Axis>(fronts, row, u);
        const std::uint8_t own = shown[*cell];
        const BitRow cut_u = BitRow{shown[cell[Steps::kU]] != own} << u;
        const BitRow cut_v = BitRow{shown[cell[Steps::kV]] != own} << u;
        row_of(scratch.lit_same_u, row) &= ~cut_u;
        row_of(scratch.lit_same_v, row) &= ~cut_v;
    }
}

/// Faces on their way to being graded. Each step leaves its results in memory for the next.
struct alignas(64) FaceBatch {
    static constexpr int kSize = 128;
    using Words = std::array<BitRow, kSize>;

    Words rows, bits, us;
    /// The cells in front of the face, for v - 1 to v + 1. The low three bytes are those at u - 1 to u + 1.
    std::array<Words, 3> cells;
    Words graded, cut_u, cut_v;  ///< The face's bit, or 0.
    std::array<Quad, kSize> quads;
};

template <int Axis>
[[gnu::always_inline]] inline int fill_batch(FaceQueue& queue, const std::uint8_t* fronts, FaceBatch& batch) {
    using Steps = LightSteps<Axis>;
    int count = 0;
    for (; count < FaceBatch::kSize && !queue.empty(); ++count) {
        const auto [row, bit] = queue.take();
        const int u = __builtin_ctz(bit);
        batch.rows[count] = row;
        batch.bits[count] = bit;
        batch.us[count] = u;
        const std::uint8_t* centre = cell_in_front<Axis>(fronts, row, u);
#pragma GCC unroll 3
        for (int line = 0; line < 3; ++line) {
            const std::uint8_t* cell = centre + (line - 1) * Steps::kV;
            if constexpr (Steps::kU == 1) {
                std::memcpy(&batch.cells[line][count], cell - 1, sizeof(BitRow));
            } else {
                batch.cells[line][count] = cell[-Steps::kU] | cell[0] << 8 | cell[Steps::kU] << 16;
            }
        }
    }
    return count;
}

/// A lane is one face, and its bytes are corners 0, 2, 1 and 3.
using Corners = std::int8_t __attribute__((vector_size(sizeof(Lanes))));

/// The sum of each corner times `Base` to the power of its number. It must fit in a byte.
template <BitRow Base>
[[gnu::always_inline]] inline Lanes as_digits(Corners corners) {
    constexpr BitRow kPlaces = 1U << 24 | (Base * Base) << 16 | Base << 8 | Base * Base * Base;
    return Lanes(corners) * kPlaces >> 24;
}

/// Four digits of FaceLight::grades. `excess` is how much brighter than the cell in front the `count` cells
/// round a corner are in all, and their mean is rounded half up.
[[gnu::always_inline]] inline Lanes grades_of(Corners excess, Corners count) {
    const Corners twice = excess + excess;
    return as_digits<3>(1 - Corners(twice >= count) + Corners(twice < -count));
}

/// Does for a vector of faces what light_round() does for one, and makes their quads.
template <int Axis>
[[gnu::always_inline]] inline void grade_faces(int first, Face face, bool occlusion, FaceBatch& batch) {
    constexpr BitRow kOuterBytes = 0x00FF00FF;
    const Lanes before = load(&batch.cells[0][first]);
    const Lanes own = load(&batch.cells[1][first]);
    const Lanes after = load(&batch.cells[2][first]);
    const Lanes front = own >> 8 & 0xFF;
    const Lanes next_u = own >> 16 & 0xFF;
    const Lanes next_v = after >> 8 & 0xFF;
    const Lanes two_fronts = front | front << 8;
    const Lanes two_along_v = (before >> 8 & 0xFF) | next_v << 8;

    const auto centre = Corners(two_fronts | two_fronts << 16);
    const auto along_u = Corners((own & kOuterBytes) | (own & kOuterBytes) << 8);
    const auto along_v = Corners(two_along_v | two_along_v << 16);
    const auto diagonal = Corners((before & kOuterBytes) | (after & kOuterBytes) << 8);
    // A comparison gives -1 where it holds.
    constexpr auto kClosed = static_cast<std::int8_t>(LightField::kClosed);
    const auto closed_u = Corners(along_u == kClosed);
    const auto closed_v = Corners(along_v == kClosed);
    const Corners closed_diagonal = Corners(diagonal == kClosed) | (closed_u & closed_v);
    const Corners closed = -(closed_u + closed_v + closed_diagonal);

    const auto excess = [&](int shift) {
        const auto level = [shift](Corners cells) { return Corners(Lanes(cells) >> shift & 0x0F0F0F0F); };
        return ((level(along_u) - level(centre)) & ~closed_u) +
               ((level(along_v) - level(centre)) & ~closed_v) +
               ((level(diagonal) - level(centre)) & ~closed_diagonal);
    };
    // A packed Light holds how dark the sun is.
    const Lanes grades = grades_of(-excess(Light::kLevelBits), 4 - closed) +
                         grades_of(excess(0), 4 - closed) * FaceLight::kLampPlace;

    const Lanes bit = load(&batch.bits[first]);
    store(&batch.graded[first], bit & Lanes(grades != FaceLight::kEven));
    store(&batch.cut_u[first], bit & Lanes(next_u != front));
    store(&batch.cut_v[first], bit & Lanes(next_v != front));

    const Lanes row = load(&batch.rows[first]);
    const Lanes cell = row / kChunkSide << cell_shift(Axis) | row % kChunkSide << cell_shift(v_axis(Axis)) |
                       load(&batch.us[first]) << cell_shift(u_axis(Axis));
    const Lanes shape = cell | splat(index_of(face) << QuadBits::kFaceShift | QuadBits::kGradedBit) |
                        (grades & QuadBits::kLowGradeMask) << QuadBits::kWidthShift |
                        grades >> QuadBits::kLowGradeBits << QuadBits::kSpareShift;
    const Lanes shading = (front << QuadBits::kLightShift | (occlusion ? as_digits<4>(closed) : Lanes{}))
                          << QuadBits::kOcclusionShift;
    store(&batch.quads[first], zip<0>(shape, shading, LaneNumbers()));
    store(&batch.quads[first + kLanes / 2], zip<1>(shape, shading, LaneNumbers()));
}

/// Writes the faces whose corners differ and takes them out of the merge. Splits the others as flat ones.
template <int Axis>
Quad* split_graded_faces(FaceQueue queue, const FaceJob& job, const LightJob& light, SliceScratch& scratch,
                         Quad* out) {
    FaceBatch batch;
    while (!queue.empty()) {
        const int count = fill_batch<Axis>(queue, light.fronts, batch);
        for (int first = 0; first < count; first += kLanes)
            grade_faces<Axis>(first, job.face, job.shade != nullptr, batch);
        for (int i = 0; i < count; ++i) {
            const BitRow row = batch.rows[i];
            const BitRow graded = batch.graded[i];
            *out = batch.quads[i];
            out += std::size_t{graded != 0};
            row_of(scratch.lit_cells, row) ^= graded;
            row_of(scratch.lit_same_u, row) &= ~batch.cut_u[i];
            row_of(scratch.lit_same_v, row) &= ~batch.cut_v[i];
        }
    }
    return out;
}

template <int Axis>
Quad* split_by_light(const FaceQueue& queue, const FaceJob& job, const LightJob& light, SliceScratch& scratch,
                     Quad* out) {
    if (light.is_graded) return split_graded_faces<Axis>(queue, job, light, scratch, out);
    split_flat_faces<Axis>(queue, light, scratch);
    return out;
}

inline Quad* mesh_lit_face(const FaceJob& job, const LightJob& light, SliceScratch& scratch, Quad* out) {
    const FaceQueue queue(job, light.uneven, scratch);
    constexpr std::array kByAxis{split_by_light<0>, split_by_light<1>, split_by_light<2>};
    Quad* const merged = kByAxis[axis_of(job.face)](queue, job, light, scratch, out);
    const FaceJob rest{job.face,           job.slices, scratch.lit_cells, scratch.lit_same_u,
                       scratch.lit_same_v, job.opaque, job.shade};
    Quad* const end = mesh_face(rest, scratch, merged);

    const std::uint8_t* fronts = light.fronts;
    const std::uint8_t* shown = light.shown->data();
#pragma GCC unroll 4
    for (Quad* quad = merged; quad != end; ++quad) {
        const unsigned cell = quad->cell();
        QuadBits::set_light(*quad, {shown[fronts[kLightRows[cell / kChunkSide] + cell % kChunkSide]]});
    }
    return end;
}
