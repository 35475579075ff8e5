// Flooding light through bit planes. A column with its margins is 64 cells wide, so a row is one word. The
// cells of level k are the unlit ones beside those of level k + 1, so a step is a few shifts and ORs, and
// only in the layers beside a frontier.
//
// Included after lanes.inl, in the same way.

using WideLanes = WideRow __attribute__((vector_size(sizeof(Lanes))));
inline constexpr int kWideLanes = kLanes / 2;

/// The rows of the column and of the cells that border it.
inline constexpr int kFirstKept = kLightMargin - 1;
inline constexpr int kEndKept = kFirstKept + LightField::kSide;
inline constexpr int kFirstKeptVector = kFirstKept / kWideLanes * kWideLanes;

inline constexpr Frontier kNoFrontier{};
inline constexpr Frontier kWholeFrontier = [] {
    Frontier frontier{};
    frontier.rows.fill(~WideRow{0});
    return frontier;
}();
inline constexpr WideLayer kEmptyLayer{};

[[gnu::always_inline]] inline WideLanes load_wide(const WideRow* from) { return WideLanes(load(from)); }

[[gnu::always_inline]] inline void store_wide(WideRow* to, WideLanes rows) { store(to, Lanes(rows)); }

[[gnu::always_inline]] inline bool any_wide(WideLanes rows) {
    WideRow sum = 0;
    for (int lane = 0; lane < kWideLanes; ++lane) sum |= rows[lane];
    return sum != 0;
}

/// Joins layer `y` of nine chunks.
inline void widen(const TierMasks& masks, int y, WideLayer& out) {
#pragma GCC unroll 16
    for (int row = 0; row < kWideSide; row += kLanes) {
        const int west = (row + kLightMargin) / kChunkSide * 3;
        const int z = (row + kLightMargin) % kChunkSide;
        const Lanes middle = load(&masks[west + 1][y][z]);
        const Lanes low = load(&masks[west][y][z]) >> kLightMargin | middle << kLightMargin;
        const Lanes high = middle >> kLightMargin | load(&masks[west + 2][y][z]) << kLightMargin;
        store(&out[row], zip<0>(low, high, LaneNumbers()));
        store(&out[row + kWideLanes], zip<1>(low, high, LaneNumbers()));
    }
}

inline WideRow* frontier_of(LightLayer& layer, int level) {
    return &layer.own_frontiers[level % 2].rows[Frontier::kFirstRow];
}

inline void darken(LightLayer& layer, LightChannel channel) {
    layer.levels[channel] = &kDarkLevels;
    layer.frontiers = {};
    layer.has_unlit = true;
    layer.is_unlit_known = false;
}

inline void find_unlit(LightLayer& layer) {
    if (layer.is_unlit_known) return;
    const WideLayer& closed = *layer.closed;
    WideLanes unlit{};
    for (int z = 0; z < kWideSide; z += kWideLanes) {
        const WideLanes open = ~load_wide(&closed[z]);
        store_wide(&layer.unlit[z], open);
        unlit |= open;
    }
    layer.has_unlit = any_wide(unlit);
    layer.is_unlit_known = true;
}

/// For a layer that is dark, or has its own levels already.
inline LevelPlanes& levels_to_change(LightLayer& layer, LightChannel channel) {
    LevelPlanes& planes = layer.own_levels[channel];
    if (std::exchange(layer.levels[channel], &planes) == &planes) return planes;
    for (WideLayer& plane : planes) {
#pragma GCC unroll 32
        for (int z = kFirstKeptVector; z < kEndKept; z += kWideLanes) store_wide(&plane[z], WideLanes{});
    }
    return planes;
}

/// Adds the layer's `shade` to `shaded`, and lights the rest. Returns whether there is any.
inline bool let_sun_in(const WideLayer& shade, WideLayer& shaded, LightLayer& layer) {
    WideRow* sunlit = frontier_of(layer, kFullLight);
    WideLanes any_sunlit{};
    WideLanes any_unlit{};
    for (int z = 0; z < kWideSide; z += kWideLanes) {
        const WideLanes dark = load_wide(&shaded[z]) | load_wide(&shade[z]);
        const WideLanes unlit = dark & ~load_wide(&layer.own_closed[z]);
        store_wide(&shaded[z], dark);
        store_wide(&sunlit[z], ~dark);
        store_wide(&layer.unlit[z], unlit);
        any_sunlit |= ~dark;
        any_unlit |= unlit;
    }
    if (!any_wide(any_sunlit)) return false;
    layer.frontiers[kFullLight % 2] = sunlit;
    layer.has_unlit = any_wide(any_unlit);
    layer.is_unlit_known = true;
    layer.levels[kSunChannel] = layer.has_unlit ? &layer.own_levels[kSunChannel] : &kSunlitLevels;
    if (!layer.has_unlit) return true;
    for (int z = kFirstKeptVector; z < kEndKept; z += kWideLanes) {
        for (WideLayer& plane : layer.own_levels[kSunChannel]) store_wide(&plane[z], load_wide(&sunlit[z]));
    }
    return true;
}

inline bool is_empty(const WideLayer& layer) {
    WideLanes cells{};
    for (int z = 0; z < kWideSide; z += kWideLanes) cells |= load_wide(&layer[z]);
    return !any_wide(cells);
}

/// For a layer with nothing in it or over it. It touches none of the layer's own planes.
inline void open_to_sky(LightLayer& layer) {
    layer.levels[kSunChannel] = &kSunlitLevels;
    layer.frontiers = {};
    layer.frontiers[kFullLight % 2] = &kWholeFrontier.rows[Frontier::kFirstRow];
    layer.closed = &kEmptyLayer;
    layer.has_roofs = false;
    layer.has_unlit = false;
    layer.is_unlit_known = true;
}

/// The CPU does not foresee so many short reads, from the top down.
inline void prefetch_layer(const LightFlood& flood, int number, bool with_shade) {
    const ChunkTier& tier = flood.tiers[(number + kLightMargin) / kChunkSide];
    const int y = (number + kLightMargin) % kChunkSide;
#pragma GCC unroll 12
    for (int line = 0; line < 12; ++line) {
        const int row = kLightMargin + line / 3 * kLightMargin;
        const int slot = row / kChunkSide * 3 + line % 3;
        __builtin_prefetch(&tier.opaque[slot][y][row % kChunkSide]);
        if (with_shade) __builtin_prefetch(&tier.shade[slot][y][row % kChunkSide]);
    }
}

/// Reads the chunks from the top down, and gives the direct sun its cells.
inline void gather(LightFlood& flood) {
    constexpr int kPrefetchLayers = 3;
    TierMasks above;
    for (std::size_t slot = 0; slot < above.size(); ++slot) above[slot] = &flood.shade_above[slot];
    WideLayer shaded;
    widen(above, 0, shaded);
    bool is_sky = is_empty(shaded);
    bool has_sun = true;
    for (int number = flood.height - 1; number >= 0; --number) {
        LightLayer& layer = flood.layers[number];
        const ChunkTier& tier = flood.tiers[(number + kLightMargin) / kChunkSide];
        const int y = (number + kLightMargin) % kChunkSide;
        prefetch_layer(flood, number - kPrefetchLayers, has_sun && tier.has_open_shade);
        WideLayer shade;
        if (is_sky || (has_sun && tier.has_open_shade)) widen(tier.shade, y, shade);
        is_sky = is_sky && is_empty(shade);
        if (is_sky) {
            open_to_sky(layer);
            continue;
        }
        widen(tier.opaque, y, layer.own_closed);
        layer.closed = &layer.own_closed;
        layer.has_roofs = tier.has_roofs;
        if (tier.has_roofs) widen(tier.roofs, y, layer.roofs);
        darken(layer, kSunChannel);
        if (has_sun) has_sun = let_sun_in(tier.has_open_shade ? shade : layer.own_closed, shaded, layer);
    }
}

/// Gives `level` to the unlit cells beside the frontiers of the level above it, which are those of the layer
/// under this one, its own, and that of the layer over it. Returns whether there were any.
inline bool spread_into(LightLayer& layer, const std::array<const WideRow*, 3>& frontiers, int level,
                        LightChannel channel, bool is_kept) {
    // Light from farther out dies before it reaches a row that is kept, so stale rows there do no harm.
    const int first = (kFirstKept - (level - 1)) / kWideLanes * kWideLanes;
    const int end = kEndKept + (level - 1);
    const auto [under, own, over] = frontiers;
    const WideRow* roofs = layer.has_roofs ? layer.roofs.data() : kEmptyLayer.data();
    WideRow* next = frontier_of(layer, level);
    WideLayer reached;
    WideLanes any_reached{};
    for (int z = first; z < end; z += kWideLanes) {
        const WideLanes row = load_wide(own + z);
        const WideLanes beside = row << 1 | row >> 1 | load_wide(own + z - 1) | load_wide(own + z + 1) |
                                 load_wide(under + z) | load_wide(over + z);
        const WideLanes unlit = load_wide(&layer.unlit[z]);
        const WideLanes cells = beside & unlit;
        store_wide(&layer.unlit[z], unlit ^ cells);
        store_wide(&reached[z], cells);
        store_wide(next + z, cells & ~load_wide(roofs + z));
        any_reached |= cells;
    }
    if (!any_wide(any_reached)) return false;
    if (!is_kept) return true;
    LevelPlanes& planes = levels_to_change(layer, channel);
    for (unsigned bits = level; bits != 0; bits &= bits - 1) {
        WideLayer& plane = planes[std::countr_zero(bits)];
#pragma GCC unroll 32
        for (int z = kFirstKeptVector; z < kEndKept; z += kWideLanes)
            store_wide(&plane[z], load_wide(&plane[z]) | load_wide(&reached[z]));
    }
    return true;
}

/// One step of a flood, for a level under kFullLight.
inline void spread(LightFlood& flood, LightChannel channel, int level) {
    const WideRow* none = &kNoFrontier.rows[Frontier::kFirstRow];
    const auto brighter = [&](int number) -> const WideRow* {
        const WideRow* rows = flood.layers[number].frontiers[(level + 1) % 2];
        return rows != nullptr ? rows : none;
    };
    const int first = kFirstKept - (level - 1);
    std::array<const WideRow*, 3> frontiers{none, brighter(first - 1), brighter(first)};
    for (int number = first; number < flood.height - first; ++number) {
        LightLayer& layer = flood.layers[number];
        frontiers = {frontiers[1], frontiers[2], brighter(number + 1)};
        layer.frontiers[level % 2] = nullptr;
        if (frontiers[0] == none && frontiers[1] == none && frontiers[2] == none) continue;
        find_unlit(layer);
        const bool is_kept = number >= kFirstKept && number < flood.height - kFirstKept;
        if (layer.has_unlit && spread_into(layer, frontiers, level, channel, is_kept))
            layer.frontiers[level % 2] = frontier_of(layer, level);
    }
}

inline void light_lamps(LightFlood& flood, int level) {
    for (const WideLamps& lamps : flood.lamps[level]) {
        LightLayer& layer = flood.layers[lamps.layer];
        WideRow* frontier = frontier_of(layer, level);
        if (std::exchange(layer.frontiers[level % 2], frontier) == nullptr) {
            for (int z = 0; z < kWideSide; z += kWideLanes) store_wide(frontier + z, WideLanes{});
        }
        frontier[lamps.z] |= layer.has_roofs ? lamps.cells & ~layer.roofs[lamps.z] : lamps.cells;
        find_unlit(layer);
        const WideRow reached = lamps.cells & layer.unlit[lamps.z];
        if (reached == 0) continue;
        layer.unlit[lamps.z] ^= reached;
        LevelPlanes& planes = levels_to_change(layer, kLampChannel);
        for (unsigned bits = level; bits != 0; bits &= bits - 1)
            planes[std::countr_zero(bits)][lamps.z] |= reached;
    }
}

inline void flood_light(LightFlood& flood) {
    gather(flood);
    for (int level = kFullLight - 1; level > 0; --level) spread(flood, kSunChannel, level);

    for (int number = 0; number < flood.height; ++number) darken(flood.layers[number], kLampChannel);
    bool has_lamps = false;
    for (int level = kFullLight; level > 0; --level) {
        if (has_lamps) spread(flood, kLampChannel, level);
        light_lamps(flood, level);
        has_lamps |= !flood.lamps[level].empty();
    }
}
