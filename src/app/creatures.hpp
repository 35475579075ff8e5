#pragma once

#include <functional>
#include <optional>
#include <unordered_map>
#include <vector>

#include "app/input_world.hpp"
#include "voxatlas/scene/billboard.hpp"
#include "voxatlas/sprites/sprite_animation.hpp"

namespace voxatlas::app {

/// One looping animation, and how it stands.
struct Species {
    std::function<Sprite(std::size_t)> frame;
    SpriteAnimation animation;
    glm::vec2 feet;  ///< For the frames that have no pivot.
    float pixels_per_block;
};

[[nodiscard]] std::vector<Species> builtin_species();

/// The animated billboards on a world's ground: those of --sprites, else our own on terrain, else none.
/// A place always has the same ones.
class Creatures {
public:
    /// @throws Error if --sprites cannot be opened.
    Creatures(const InputWorld& input, const ViewOptions& options);

    /// Those near `eye` on columns that are in memory, `seconds` into their animations.
    [[nodiscard]] std::vector<Billboard> around(const World& world, glm::dvec3 eye, double seconds);
    /// How long after those `seconds` one of them changes its frame. Nothing without --sprites: our own
    /// creatures are not worth waking an idle window for.
    [[nodiscard]] std::optional<double> seconds_to_next_frame() const { return to_next_frame_; }

private:
    struct Creature {
        glm::dvec3 position;
        std::uint64_t random_bits;  ///< Decides its species, facing and first frame.
    };

    [[nodiscard]] std::vector<Creature> populate(const ChunkColumn& column, ColumnKey key,
                                                 const BlockTable& blocks) const;

    std::vector<Species> species_;
    bool grazing_;  ///< Only on grass, and in some columns only.
    std::optional<double> to_next_frame_;
    std::optional<Box> bounds_;
    std::unordered_map<ColumnKey, std::vector<Creature>, KeyHash> by_column_;
};

}  // namespace voxatlas::app
