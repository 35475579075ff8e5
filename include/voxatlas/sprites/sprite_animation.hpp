#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

namespace voxatlas {

/// Frames of a sprite library in playing order, each shown for its own time. In `voxatlas::io`.
///
///     const SpriteAnimation run = library.find_animation("run").value();
///     library.load(run.frames);
///     batch.add(*library.sprite(run.frame_at(seconds)), {.position = feet});
///
/// A step is a place in that order. Several steps may show one frame.
struct SpriteAnimation {
    std::string name;
    std::vector<std::size_t> frames;          ///< For each step, an index in the library.
    std::vector<std::uint32_t> durations_ms;  ///< For each step.
    std::uint32_t plays = 0;  ///< How often it runs before it rests on its last frame. 0 loops for ever.

    /// A loop over the first `count` frames, for a library that has no animation.
    [[nodiscard]] static SpriteAnimation in_turn(std::size_t count, std::uint32_t duration_ms);

    [[nodiscard]] bool loops() const { return plays == 0; }
    /// Of one play.
    [[nodiscard]] double length_seconds() const;
    /// When a step begins in the first play. One past the last step gives the length.
    [[nodiscard]] double start_seconds(std::size_t step) const;

    /// What shows `seconds` after the start; before the start, the first step.
    /// Both throw an Error unless there is a step, and a duration for each.
    [[nodiscard]] std::size_t step_at(double seconds) const;
    [[nodiscard]] std::size_t frame_at(double seconds) const { return frames[step_at(seconds)]; }

    bool operator==(const SpriteAnimation&) const = default;
};

}  // namespace voxatlas
