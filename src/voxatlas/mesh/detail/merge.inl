// Finding and merging faces with bit operations, a whole slice at a time: docs/mesher.md explains it.
//
// Included after lanes.inl, in the same way. The including file defines what follows for its CPU.

/// Whether any bit is set.
inline bool any(Lanes rows);
/// Bit i is set where lane i is not 0.
inline BitRow nonzero_lanes(Lanes rows);
/// Exchanges row number and bit number.
inline void store_transposed(Lanes (&rows)[kVectors], BitSlice& out);
/// Stores a slice of SliceScratch::descents.
inline void store_descents(Lanes (&rows)[kVectors], BitSlice& out);
/// Turns the merged slices into quads.
template <bool Shaded>
Quad* emit(const FaceJob& job, SliceScratch& scratch, Quad* out);

template <int Span, int... Lane>
[[gnu::always_inline]] inline Lanes swap_blocks_in_vector(Lanes rows,
                                                          std::integer_sequence<int, Lane...> /*lanes*/) {
    const Lanes other = __builtin_shufflevector(rows, rows, (Lane ^ Span)...);
    const Lanes moved =
        __builtin_shufflevector(other << Span, other >> Span, ((Lane & Span) != 0 ? Lane + kLanes : Lane)...);
    constexpr Lanes kKept{((Lane & Span) != 0 ? ~kLowerBits<Span> : kLowerBits<Span>)...};
    return (rows & kKept) | (moved & ~kKept);
}

/// store_transposed for a CPU with no better instruction.
template <int Span = 16>
[[gnu::always_inline]] inline void transpose_by_stages(Lanes (&rows)[kVectors], BitSlice& out) {
    if constexpr (Span >= kLanes) {
        swap_blocks<Span, Span / kLanes>(rows);
    } else {
#pragma GCC unroll 8
        for (Lanes& part : rows) part = swap_blocks_in_vector<Span>(part, LaneNumbers());
    }
    if constexpr (Span > 1) {
        transpose_by_stages<Span / 2>(rows, out);
    } else {
#pragma GCC unroll 8
        for (int i = 0; i < kVectors; ++i) store(&out[i * kLanes], rows[i]);
    }
}

inline LiveSlices find_live(const BitVolume& cells, const OpaquePlanes& opaque) {
    LiveSlices live;
    Lanes rows[kVectors] = {};
    const BitVolume& inner = opaque.beside(0, 0)[opaque.axis];
    // The next axis is searched next, and its layout is rarely in the cache yet.
    const BitVolume& upcoming = opaque.beside(0, 0)[opaque.axis < 2 ? opaque.axis + 1 : 2];
    for (int layer = 0; layer < 32; ++layer) {
        const BitSlice& ahead = layer < 31 ? inner[layer + 1] : opaque.at(32);
        const BitSlice& behind = layer > 0 ? inner[layer - 1] : opaque.at(-1);
        __builtin_prefetch(&upcoming[layer][0]), __builtin_prefetch(&upcoming[layer][16]);
        Lanes forward{}, backward{};
#pragma GCC unroll 8
        for (int i = 0; i < kVectors; ++i) {
            const Lanes own = load(&cells[layer][i * kLanes]);
            const Lanes facing_ahead = own & ~load(&ahead[i * kLanes]),
                        facing_back = own & ~load(&behind[i * kLanes]);
            forward |= facing_ahead;
            backward |= facing_back;
            rows[i] |= facing_ahead | facing_back;
        }
        live.forward |= BitRow{any(forward)} << layer;
        live.backward |= BitRow{any(backward)} << layer;
    }
    Lanes columns{};
    for (int i = 0; i < kVectors; ++i) live.rows |= nonzero_lanes(rows[i]) << i * kLanes, columns |= rows[i];
    for (int lane = 0; lane < kLanes; ++lane) live.columns |= columns[lane];
    return live;
}

/// Where three rows are not all alike.
[[gnu::always_inline]] inline Lanes differ(Lanes a, Lanes b, Lanes c) { return (a ^ b) | (b ^ c); }

inline void copy_slice(const BitSlice& in, bool transposed, BitSlice& out) {
    if (!transposed) {
        out = in;
        return;
    }
    Lanes rows[kVectors];
    for (int i = 0; i < kVectors; ++i) rows[i] = load(&in[i * kLanes]);
    store_transposed(rows, out);
}

/// The cells that run along the axis at one corner of the rim, for a vector of layers, in bit 0.
[[gnu::always_inline]] inline Lanes rim_corner(const OpaquePlanes& opaque, int du, int dv, int first_layer) {
    const CellMask& mask = opaque.beside(du, dv);
    const int u = du < 0 ? 31 : 0, v = dv < 0 ? 31 : 0;
    if (opaque.axis == 2) return load(&mask[0][u][first_layer]) >> v & 1;
    return splat(mask[u_axis(opaque.axis)][u][v] >> first_layer) >> lane_numbers(LaneNumbers()) & 1;
}

/// A neighbour's border is one slice in another of its layouts. In this axis's, it would be spread over 32.
inline void find_rim(const OpaquePlanes& opaque, Rim& out) {
    const int axis = opaque.axis;
    for (int side = 0; side < 2; ++side) {
        const int step = 2 * side - 1, border = side == 0 ? 31 : 0;
        copy_slice(opaque.beside(step, 0)[u_axis(axis)][border], axis == 2, out.columns[side]);
        copy_slice(opaque.beside(0, step)[v_axis(axis)][border], axis == 0, out.rows[side]);
        for (int layer = 0; layer < 32; layer += kLanes) {
            const Lanes rows = load(&out.rows[side][layer]);
            store(&out.rows_before[side][layer], rows << 1 | rim_corner(opaque, -1, step, layer));
            store(&out.rows_after[side][layer], rows >> 1 | rim_corner(opaque, 1, step, layer) << 31);
        }
    }
}

/// `Inner` is whether the layer is one of the chunk's own, and so has a rim.
template <bool Inner>
[[gnu::always_inline]] inline void prepare_plane(const OpaquePlanes& opaque, const Rim& rim, int layer,
                                                 ShadePlane& out) {
    // The first and last vectors stand for rows -1 and 32.
    Lanes middle[kVectors + 2], before[kVectors + 2], after[kVectors + 2], uneven[kVectors + 2];
    const BitSlice& own = Inner ? opaque.beside(0, 0)[opaque.axis][layer] : opaque.at(layer);
    const BitSlice& left = Inner ? rim.columns[0] : opaque.at(layer, -1);
    const BitSlice& right = Inner ? rim.columns[1] : opaque.at(layer, 1);
#pragma GCC unroll 8
    for (int i = 1; i <= kVectors; ++i) {
        const int v = (i - 1) * kLanes;
        middle[i] = load(&own[v]);
        before[i] = middle[i] << 1 | (load(&left[v]) >> (Inner ? layer : 31) & 1);
        after[i] = middle[i] >> 1 | load(&right[v]) >> (Inner ? layer : 0) << 31;
        uneven[i] = differ(before[i], middle[i], after[i]);
        store(&out.before[ShadePlane::kFirstRow + v], before[i]);
        store(&out.after[ShadePlane::kFirstRow + v], after[i]);
    }
#pragma GCC unroll 2
    for (int side = 0; side < 2; ++side) {
        const int v = side == 0 ? -1 : 32, i = side == 0 ? 0 : kVectors + 1;
        const BitRow row = Inner ? rim.rows[side][layer] : opaque.at(layer, 0, v >> 5)[v & 31];
        const BitRow row_before =
            Inner ? rim.rows_before[side][layer] : row << 1 | opaque.at(layer, -1, v >> 5)[v & 31] >> 31;
        const BitRow row_after =
            Inner ? rim.rows_after[side][layer] : row >> 1 | opaque.at(layer, 1, v >> 5)[v & 31] << 31;
        middle[i] = splat(row), before[i] = splat(row_before), after[i] = splat(row_after);
        uneven[i] = differ(before[i], middle[i], after[i]);
        out.before[ShadePlane::kFirstRow + v] = before[i][0];
        out.after[ShadePlane::kFirstRow + v] = after[i][0];
    }
    Lanes earlier_step = splat(0);
#pragma GCC unroll 9
    for (int i = 0; i <= kVectors; ++i) {
        // Where a row's three cells differ from the next row's.
        const Lanes step = (before[i] ^ next_rows(before[i], before[i + 1])) |
                           (middle[i] ^ next_rows(middle[i], middle[i + 1])) |
                           (after[i] ^ next_rows(after[i], after[i + 1]));
        if (i > 0) {
            const int v = (i - 1) * kLanes;
            store(&out.uneven_v[v], previous_rows(earlier_step, step) | step);
            store(&out.uneven_u[v],
                  previous_rows(uneven[i - 1], uneven[i]) | uneven[i] | next_rows(uneven[i], uneven[i + 1]));
        }
        earlier_step = step;
    }
}

inline void prepare_shade(const OpaquePlanes& opaque, const Rim& rim, std::uint64_t planes,
                          ShadePlanes& out) {
    for (int plane = 0; plane <= 33; plane += 33) {
        if ((planes >> plane & 1) != 0) prepare_plane<false>(opaque, rim, plane - 1, out[plane]);
    }
    for (auto layers = static_cast<BitRow>(planes >> 1); layers != 0; layers &= layers - 1) {
        const int layer = std::countr_zero(layers);
        prepare_plane<true>(opaque, rim, layer, out[layer + 1]);
    }
}

template <bool Shaded>
[[gnu::always_inline]] inline void merge_slice(const FaceJob& job, int layer, SliceScratch& scratch) {
    const int front = layer + sign_of(job.face);
    const BitSlice &cells = job.cells[layer], &covered = job.opaque.at(front);
    const BitSlice &same_u = job.same_u[layer], &same_v = job.same_v[layer];

    // One more vector, of zeros, stands for row 32.
    Lanes tall[kVectors + 1], joined[kVectors + 1], starts[kVectors], ends[kVectors], descents[kVectors];
    tall[kVectors] = joined[kVectors] = splat(0);
#pragma GCC unroll 8
    for (int i = 0; i < kVectors; ++i) {
        const int v = i * kLanes;
        const Lanes faces = load(&cells[v]) & ~load(&covered[v]);
        Lanes wide = faces;
        tall[i] = faces;
        if constexpr (Shaded) {
            const ShadePlane& shade = (*job.shade)[front + 1];
            wide &= ~load(&shade.uneven_u[v]);
            tall[i] &= ~load(&shade.uneven_v[v]);
        }
        joined[i] = wide & wide >> 1 & load(&same_u[v]);
        starts[i] = faces & ~(joined[i] << 1);
        ends[i] = faces & ~joined[i];
    }
#pragma GCC unroll 8
    for (int i = 0; i < kVectors; ++i) {
        const int v = i * kLanes;
        const Lanes unlike_joins = joined[i] ^ next_rows(joined[i], joined[i + 1]);
        const Lanes unlike_runs = unlike_joins | unlike_joins << 1;
        const Lanes matches = tall[i] & next_rows(tall[i], tall[i + 1]) & load(&same_v[v]) & ~unlike_runs;
        // Adding a run's first bit sends a carry to its last, but only if every cell between matches.
        descents[i] = ((joined[i] & matches) + starts[i]) & ends[i] & matches;
        store(&scratch.run_starts[layer][v], starts[i]);
        store(&scratch.quad_ends[layer][v],
              ends[i] & ~previous_rows(i > 0 ? descents[i - 1] : splat(0), descents[i]));
    }
    store_descents(descents, scratch.descents[layer]);
}

template <bool Shaded>
Quad* merge_and_emit(const FaceJob job, SliceScratch& scratch, Quad* out) {
    for (BitRow slices = job.slices; slices != 0; slices &= slices - 1) {
        merge_slice<Shaded>(job, std::countr_zero(slices), scratch);
    }
    return emit<Shaded>(job, scratch, out);
}

inline Quad* mesh_face(const FaceJob& job, SliceScratch& scratch, Quad* out) {
    return job.shade != nullptr ? merge_and_emit<true>(job, scratch, out)
                                : merge_and_emit<false>(job, scratch, out);
}
