#pragma once

#include <functional>
#include <optional>
#include <unordered_set>
#include <vector>

#include "voxatlas/scene/lod_policy.hpp"
#include "voxatlas/world/lod.hpp"
#include "voxatlas/world/world.hpp"

namespace voxatlas {

/// Which of a column's faces a view needs.
enum class MeshScope {
    all,
    over_ground,  ///< For a map with shadows: no chunk that lies under solid ground.
    tops,         ///< For one without: only what can be seen from straight above.
};

/// The part of a world that one piece of a picture needs.
struct PlanArea {
    std::function<bool(const Box&)> contains;  ///< Asked of a column's box. Left out: all of the world.
    MeshScope scope = MeshScope::all;
};

/// Chooses the columns that make up a view: the leaves of a quadtree, which is finest round the eye.
///
/// A column stays as it is a little past where it would be chosen, so that going back and forth at a border
/// meshes nothing twice.
class LodPlan {
public:
    /// With no `distance`, all of a bounded world. Columns that hold nothing may be among them.
    void update(const World& world, glm::dvec3 eye, std::optional<double> distance, const LodRange& range,
                const PlanArea& area = {});

    /// Says that an edit has put a block there.
    void note_block_in(ColumnKey column);

    [[nodiscard]] const std::unordered_set<LodKey, LodHash>& columns() const { return columns_; }

    /// Across the ground, from the eye of the last update.
    [[nodiscard]] double distance_to(LodKey key) const;

private:
    using Keys = std::unordered_set<LodKey, LodHash>;

    [[nodiscard]] bool is_within(double reach, LodKey key, const World& world) const;
    [[nodiscard]] std::vector<LodKey> roots(const World& world, std::optional<double> distance);

    Keys columns_;
    Keys split_;
    std::optional<Keys> occupied_;  // At every level. Only a world that is shown whole is searched for them.
    glm::dvec3 eye_{0};
    Box bounds_;
};

}  // namespace voxatlas
