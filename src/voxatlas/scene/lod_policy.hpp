#pragma once

#include <optional>

#include "voxatlas/scene/camera.hpp"

namespace voxatlas {

/// How far each level of detail reaches. The default is full detail at every distance.
struct LodRange {
    double full_within = 0;  ///< In blocks. Each level after the first reaches twice as far as the last.
    int coarsest = 0;        ///< Level.

    /// Such that no cell is wider than `cell_pixels` in a picture that is `picture_height` pixels high.
    [[nodiscard]] static LodRange on_screen(const Camera& camera, int picture_height, double cell_pixels);

    bool operator==(const LodRange&) const = default;
};

/// Decides how wide a coarse cell may be on screen.
struct LodPolicy {
    std::optional<double> cell_pixels;  ///< In place of what the others suggest. 0 turns coarse levels off.
    bool streams = false;               ///< Terrain or a save, as against a build.
    bool slow_frames = false;           ///< A CPU draws a moving picture, and has no time for small cells.
    /// For terrain or a save in perspective. Left out: 3, or 8 if frames are slow.
    std::optional<double> landscape_pixels;

    /// Nothing for full detail at every distance.
    [[nodiscard]] std::optional<LodRange> range_for(const Camera& camera, int picture_height) const;
    /// The distance from which a landscape's blocks are at most 4 pixels wide, so that their texels and the
    /// holes in their leaves cannot be told apart. 0 for a map whose blocks are all smaller still.
    [[nodiscard]] std::optional<double> small_blocks_from(const Camera& camera, int picture_height) const;
};

}  // namespace voxatlas
