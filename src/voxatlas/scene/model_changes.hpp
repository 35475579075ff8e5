#pragma once

#include <cstdint>
#include <vector>

#include "voxatlas/world/world.hpp"

namespace voxatlas {

/// Which blocks mesh differently in one table than in another with the same ids.
class ModelChanges {
public:
    ModelChanges(const BlockTable& before, const BlockTable& after);

    [[nodiscard]] bool empty() const { return !any_; }
    /// Whether they change what coarse columns hold.
    [[nodiscard]] bool reach_far() const { return reach_far_; }
    /// Whether they change the faces or the light of a chunk in the centre column.
    [[nodiscard]] bool reach(const Surroundings& surroundings, int chunk_y) const;

private:
    enum class Change : std::uint8_t {
        none,
        own,     ///< Only its own faces.
        near,    ///< The faces and the light round it too.
        shadow,  ///< The sunlight all the way down too.
    };

    [[nodiscard]] Change greatest_in(const Chunk& chunk) const;

    std::vector<Change> changes_;  // By id.
    bool any_ = false;
    bool reach_far_ = false;
};

}  // namespace voxatlas
