// From the bit planes of a flood to what a mesher reads: a byte for each cell, and where light changes.
//
// Included after light_flood.inl.

/// Alternates the elements of `a` and `b` within each 16 bytes, taking their lower (0) or upper (1) halves.
template <class Element, int Half, int... Number>
[[gnu::always_inline]] inline Lanes interleave(Lanes a, Lanes b,
                                               std::integer_sequence<int, Number...> /*all*/) {
    using Elements [[gnu::vector_size(sizeof(Lanes))]] = Element;
    constexpr int kBlock = 16 / sizeof(Element);
    constexpr int kCount = sizeof...(Number);
    return Lanes(__builtin_shufflevector(
        Elements(a), Elements(b),
        (Number / kBlock * kBlock + Half * kBlock / 2 + Number % kBlock / 2 + Number % 2 * kCount)...));
}

template <class Element, int Half>
[[gnu::always_inline]] inline Lanes interleave(Lanes a, Lanes b) {
    return interleave<Element, Half>(a, b,
                                     std::make_integer_sequence<int, sizeof(Lanes) / sizeof(Element)>());
}

/// Byte j of a row in `bytes[i]` is cell 8j + i. Stores the even (0) or odd (1) rows in the order of x.
template <int Parity>
[[gnu::always_inline]] inline void store_rows(const Lanes (&bytes)[8], std::uint8_t* out) {
    Lanes pairs[4];
#pragma GCC unroll 4
    for (int i = 0; i < 4; ++i) pairs[i] = interleave<std::uint8_t, Parity>(bytes[2 * i], bytes[2 * i + 1]);
    const Lanes low = interleave<std::uint16_t, 0>(pairs[0], pairs[1]);
    const Lanes high = interleave<std::uint16_t, 0>(pairs[2], pairs[3]);
    const Lanes parts[3] = {interleave<std::uint32_t, 0>(low, high), interleave<std::uint32_t, 1>(low, high),
                            interleave<std::uint32_t, 0>(interleave<std::uint16_t, 1>(pairs[0], pairs[1]),
                                                         interleave<std::uint16_t, 1>(pairs[2], pairs[3]))};
#pragma GCC unroll 4
    for (int block = 0; block < kLanes / 4; ++block) {
#pragma GCC unroll 3
        for (int part = 0; part < 3; ++part) {
            std::memcpy(out + LightField::offset_of({16 * part, 0, 2 * block + Parity}),
                        reinterpret_cast<const std::uint8_t*>(&parts[part]) + 16 * block, 16);
        }
    }
}

/// bits[b] holds bit b of each packed Light. Transposing makes bytes of them.
[[gnu::always_inline]] inline void store_cells(const WideLanes (&bits)[8], WideLanes closed,
                                               std::uint8_t* out) {
    Lanes bytes[8];
#pragma GCC unroll 8
    for (int bit = 0; bit < 8; ++bit) bytes[bit] = Lanes((bits[bit] | closed) >> kFirstKept);
    swap_blocks<1, 1>(bytes);
    swap_blocks<2, 2>(bytes);
    swap_blocks<4, 4>(bytes);
    store_rows<0>(bytes, out);
    store_rows<1>(bytes, out);
}

/// Without `HasLamps` half of the planes are alike, and the compiler drops much of the transpose.
template <bool HasLamps>
void write_cells(const LightLayer& layer, std::uint8_t* out) {
    const LevelPlanes& sun = *layer.levels[kSunChannel];
    const LevelPlanes& lamp = *layer.levels[kLampChannel];
    const WideLayer& closed = *layer.closed;
    for (int z = kFirstKept; z < kEndKept; z += kWideLanes) {
        WideLanes bits[8];
        WideLanes all_set = ~WideLanes{};
#pragma GCC unroll 4
        for (int bit = 0; bit < Light::kLevelBits; ++bit) {
            bits[bit] = HasLamps ? load_wide(&lamp[bit][z]) : WideLanes{};
            bits[bit + Light::kLevelBits] = ~load_wide(&sun[bit][z]);
            all_set &= bits[bit] & bits[bit + Light::kLevelBits];
        }
        bits[0] ^= all_set;  // Or an open cell would read as kClosed.
        store_cells(bits, load_wide(&closed[z]), out + LightField::offset_of({0, 0, z - kFirstKept}));
    }
}

/// Stores the bits of the column's own cells.
template <int... Lane>
[[gnu::always_inline]] inline void store_narrow(BitRow* to, WideLanes rows,
                                                std::integer_sequence<int, Lane...> /*lanes*/) {
    const auto halves = Lanes(rows >> kLightMargin);
    const Lanes packed = __builtin_shufflevector(halves, halves, (2 * Lane % kLanes)...);
    std::memcpy(to, &packed, sizeof packed / 2);
}

/// Finds the open cells whose light differs from that of the next open one along each axis.
inline void find_changes(const LightLayer& layer, const LightLayer& over,
                         std::array<ChunkLight::Changes, 3>& out) {
    std::array<bool, kLightChannels> varies{};
    for (int channel = 0; channel < kLightChannels; ++channel) {
        const LevelPlanes* planes = layer.levels[channel];
        varies[channel] = planes == &layer.own_levels[channel] || planes != over.levels[channel];
    }
    if (!varies[kSunChannel] && !varies[kLampChannel]) {
        for (ChunkLight::Changes& rows : out) {
#pragma GCC unroll 16
            for (int z = 0; z < LightField::kSide; z += kLanes) store(&rows[z], Lanes{});
        }
        return;
    }
    const std::array<const LevelPlanes*, kLightChannels> levels = layer.levels;
    const std::array<const LevelPlanes*, kLightChannels> levels_over = over.levels;
    const WideLayer& own_closed = *layer.closed;
    const WideLayer& closed_over = *over.closed;
    for (int z = kFirstKept; z < kEndKept; z += kWideLanes) {
        WideLanes along_x{};
        WideLanes along_y{};
        WideLanes along_z{};
#pragma GCC unroll 2
        for (int channel = 0; channel < kLightChannels; ++channel) {
            if (!varies[channel]) continue;
#pragma GCC unroll 4
            for (int bit = 0; bit < Light::kLevelBits; ++bit) {
                const WideLayer& plane = (*levels[channel])[bit];
                const WideLanes rows = load_wide(&plane[z]);
                along_x |= rows ^ rows >> 1;
                along_y |= rows ^ load_wide(&(*levels_over[channel])[bit][z]);
                along_z |= rows ^ load_wide(&plane[z + 1]);
            }
        }
        const WideLanes closed = load_wide(&own_closed[z]);
        along_x &= ~(closed | closed >> 1);
        along_y &= ~(closed | load_wide(&closed_over[z]));
        along_z &= ~(closed | load_wide(&own_closed[z + 1]));
        store_narrow(&out[0][z - kFirstKept], along_x | along_x << 1, LaneNumbers());
        store_narrow(&out[1][z - kFirstKept], along_y | along_y << 1 | along_y >> 1, LaneNumbers());
        store_narrow(&out[2][z - kFirstKept], along_z | along_z << 1 | along_z >> 1, LaneNumbers());
    }
}

/// Whether light changes along `Axis` anywhere in the 3 x 3 x 3 cells round each cell of some rows.
template <int Axis>
[[gnu::always_inline]] inline Lanes changes_round(const ChunkLight& light, int y, int z) {
    Lanes rows{};
#pragma GCC unroll 3
    for (int dy = 0; dy < (Axis == 1 ? 2 : 3); ++dy) {
#pragma GCC unroll 3
        for (int dz = 0; dz < (Axis == 2 ? 2 : 3); ++dz) rows |= load(&light.changes[y + dy][Axis][z + dz]);
    }
    return rows;
}

inline void read_chunk(const LightLayer* layers, BitRow wanted, ChunkLight& out) {
    const std::uint64_t own = std::uint64_t{wanted} << 1;
    for (std::uint64_t rest = own | own << 1 | own >> 1; rest != 0; rest &= rest - 1) {
        const int number = std::countr_zero(rest);
        std::uint8_t* cells = &out.cells[LightField::offset_of({0, number, 0})];
        if (layers[number].levels[kLampChannel] == &kDarkLevels) {
            write_cells<false>(layers[number], cells);
        } else {
            write_cells<true>(layers[number], cells);
        }
        find_changes(layers[number], layers[number + 1], out.changes[number]);
    }

    // These two are in the layout of the y axis at first.
    BitVolume across_x;
    BitVolume across_z;
    for (int y = 0; y < kChunkSide; ++y) {
        const bool is_wanted = (wanted >> y & 1) != 0;
        for (int z = 0; z < kChunkSide; z += kLanes) {
            const Lanes along_x = is_wanted ? changes_round<0>(out, y, z) : Lanes{};
            const Lanes along_y = is_wanted ? changes_round<1>(out, y, z) : Lanes{};
            const Lanes along_z = is_wanted ? changes_round<2>(out, y, z) : Lanes{};
            store(&across_x[y][z], along_y | along_z);
            store(&out.uneven[1][y][z], along_x | along_z);
            store(&across_z[y][z], along_x | along_y);
        }
    }
    exchange_layers_and_bits(across_x, out.uneven[0]);
    exchange_layers_and_rows(across_z, out.uneven[2]);
}
