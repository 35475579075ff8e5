#pragma once

#include <functional>
#include <optional>
#include <unordered_map>
#include <vector>

#include "app/input_world.hpp"
#include "voxatlas/scene/billboard.hpp"

namespace voxatlas::app {

/// One looping animation, and how it stands.
struct Species {
    std::function<Sprite(std::size_t)> frame;
    std::size_t frame_count;
    glm::vec2 feet;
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

private:
    struct Creature {
        glm::dvec3 position;
        std::uint64_t random_bits;  ///< Decides its species, facing and first frame.
    };

    [[nodiscard]] std::vector<Creature> populate(const ChunkColumn& column, ColumnKey key,
                                                 const BlockTable& blocks) const;

    std::vector<Species> species_;
    bool grazing_;  ///< Only on grass, and in some columns only.
    std::optional<Box> bounds_;
    std::unordered_map<ColumnKey, std::vector<Creature>, KeyHash> by_column_;
};

}  // namespace voxatlas::app
