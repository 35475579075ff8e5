#pragma once

#include <optional>
#include <unordered_set>
#include <vector>

#include "voxatlas/scene/camera.hpp"
#include "voxatlas/world/lod.hpp"
#include "voxatlas/world/world.hpp"

namespace voxatlas {

struct DetailWishes {
    bool flown_over = false;            ///< Terrain or a save, as against a build.
    bool hurried = false;               ///< A moving picture that a CPU draws has no time for fine detail.
    std::optional<double> cell_pixels;  ///< In place of what the others suggest.
};

/// How soon a world turns coarse. The default is full detail at every distance.
struct Detail {
    double full_within = 0;  ///< In blocks. Each level after the first reaches twice as far as the last.
    int coarsest = 0;        ///< Level.

    /// Such that no cell is wider than `cell_pixels` in a picture that is `picture_height` pixels high.
    [[nodiscard]] static Detail on_screen(const Camera& camera, int picture_height, double cell_pixels);

    /// The same, with the width that suits the view.
    [[nodiscard]] static Detail for_view(const Camera& camera, int picture_height,
                                         const DetailWishes& wishes);

    bool operator==(const Detail&) const = default;
};

/// Chooses the columns that make up a view: the leaves of a quadtree, which is finest round the eye.
///
/// A column stays as it is a little past where it would be chosen, so that going back and forth at a border
/// meshes nothing twice.
class LodPlan {
public:
    /// With no `distance`, all of a world with an end. Columns that hold nothing may be among them.
    void update(const World& world, glm::dvec3 eye, std::optional<double> distance, const Detail& detail);

    /// Says that an edit has put a block there.
    void note_block_in(ColumnKey column);

    [[nodiscard]] const std::unordered_set<LodKey, LodHash>& columns() const { return columns_; }

    /// Across the ground, from the eye of the last update.
    [[nodiscard]] double distance_to(LodKey key) const;

private:
    using Keys = std::unordered_set<LodKey, LodHash>;

    [[nodiscard]] bool is_within(double reach, LodKey key, const World& world) const;
    [[nodiscard]] std::vector<LodKey> roots(const World& world, std::optional<double> distance);

    Keys columns_, split_;
    std::optional<Keys> occupied_;  // At every level. Only a world that is shown whole is searched for them.
    glm::dvec3 eye_{0};
    Box bounds_;
};

}  // namespace voxatlas
