#pragma once

#include <array>
#include <glm/vec4.hpp>
#include <memory>
#include <unordered_map>
#include <vector>

#include "voxatlas/scene/camera.hpp"
#include "voxatlas/scene/chunk_mesh.hpp"

namespace voxatlas {

/// What may be seen of one column.
struct ColumnSight {
    /// The blocks from `bottom` up to `top`.
    struct Heights {
        int bottom = 0, top = 0;

        void add(const Box& box);
        [[nodiscard]] bool touch(const Box& box) const {
            return bottom < top && box.min.y <= top && box.max.y >= bottom;
        }
    };

    Heights outdoors, indoors;
    std::array<Heights, 6> rim;       ///< By Face.
    std::array<bool, 6> unmatched{};  ///< What lies on that side is missing, or of another level.

    /// For the chunk in `box`.
    [[nodiscard]] bool shows(QuadGroup group, Face face, const Box& box) const;
    /// Whether anything in it that is no opaque cube may show.
    [[nodiscard]] bool shows_inside(const Box& box) const {
        return outdoors.touch(box) || indoors.touch(box);
    }
};

/// Finds what opaque cubes hide: caves from above, and the land from a cave. It never hides what could be
/// seen.
///
/// Sight spreads from the eye's room through the openings of each column into the next, only away from the
/// eye, and each opening narrows it to its own part of the picture (Luebke and Georges, "Portals and
/// Mirrors", 1995).
class Sight {
public:
    /// Null removes the column.
    void set(LodKey key, std::shared_ptr<const AirRegions> rooms);

    /// `near` is the nearest that the near plane may be. Without `cull`, all is seen.
    void look(const Camera& camera, double aspect, double near, bool cull);

    /// Since the last look().
    [[nodiscard]] const ColumnSight& of(LodKey key) const { return columns_.at(key).sight; }

private:
    /// Part of the picture: its lowest x and y, and its highest, each from -1 to 1.
    using Window = glm::dvec4;

    struct Column {
        std::shared_ptr<const AirRegions> rooms;
        std::array<std::vector<Column*>, 6> beside;
        std::array<bool, 6> borders_on_nothing{};
        std::vector<Window> windows;  // By room.
        ColumnSight sight;
    };
    class Search;

    [[nodiscard]] Column* covering(LodKey key);
    bool collect_finer(LodKey key, Face toward, std::vector<Column*>& found);
    void link();

    std::unordered_map<LodKey, Column, LodHash> columns_;
    bool linked_ = false;
};

}  // namespace voxatlas
