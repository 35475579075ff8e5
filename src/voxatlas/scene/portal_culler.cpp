#include "voxatlas/scene/portal_culler.hpp"

#include <algorithm>
#include <cmath>
#include <deque>
#include <utility>

#include "voxatlas/scene/frustum.hpp"

namespace voxatlas {
namespace {

constexpr glm::dvec4 kWholePicture(-1, -1, 1, 1), kNoWindow(2, 2, -2, -2);

bool is_shut(const glm::dvec4& window) { return window.x > window.z || window.y > window.w; }

glm::dvec4 overlap(const glm::dvec4& a, const glm::dvec4& b) {
    return {std::max(a.x, b.x), std::max(a.y, b.y), std::min(a.z, b.z), std::min(a.w, b.w)};
}

// Returns whether it grew.
bool widen(glm::dvec4& window, const glm::dvec4& more) {
    const glm::dvec4 both(std::min(window.x, more.x), std::min(window.y, more.y), std::max(window.z, more.z),
                          std::max(window.w, more.w));
    return std::exchange(window, both) != both;
}

// The part of `box` that lies beside `other`, across a side.
Box facing_part(const Box& box, Box other, Face side) {
    other.min[axis_of(side)] = box.min[axis_of(side)], other.max[axis_of(side)] = box.max[axis_of(side)];
    return intersection(box, other);
}

bool share_a_cell(const BitSlice& a, const BitSlice& b) {
    BitRow both = 0;
    for (int y = 0; y < kChunkSide; ++y) both |= a[y] & b[y];
    return both != 0;
}

}  // namespace

void ColumnSight::Heights::add(const Box& box) {
    *this = bottom < top ? Heights{std::min(bottom, box.min.y), std::max(top, box.max.y)}
                         : Heights{box.min.y, box.max.y};
}

bool ColumnSight::shows(QuadGroup group, Face face, const Box& box) const {
    switch (group) {
        case QuadGroup::outdoors: return outdoors.touch(box);
        case QuadGroup::indoors: return indoors.touch(box);
        case QuadGroup::rim: return rim[index_of(face)].touch(box);
        case QuadGroup::seam: return unmatched[index_of(face)] && rim[index_of(face)].touch(box);
        default: return shows_inside(box);
    }
}

/// One spreading of sight. Where there is no column, all space counts as one room: the void.
class Sight::Search {
public:
    Search(Sight& sight, const Camera& camera, double aspect)
        : sight_(sight),
          eye_(camera.position),
          frustum_(camera, aspect),
          to_picture_(glm::transpose(glm::dmat3(camera.right() / (camera.half_height(1) * aspect),
                                                camera.up() / camera.half_height(1), camera.forward()))) {}

    /// Whether the near plane, which is within `reach` of the eye, is clear of opaque cubes.
    bool is_eye_clear(double reach) {
        if (reach > 0.5 || glm::any(glm::greaterThanEqual(glm::abs(eye_), glm::dvec3(limits::kCoordinate))))
            return false;
        for (int corner = 0; corner < 8; ++corner) {
            const glm::ivec3 block(glm::floor(
                eye_ + reach * (2.0 * glm::dvec3(corner & 1, corner >> 1 & 1, corner >> 2) - 1.0)));
            const Column* column = sight_.covering({column_of(block)});
            if (column != nullptr && column->rooms->is_opaque(cell_in(*column, block))) return false;
        }
        return true;
    }

    void run() {
        start();
        for (bool void_grew = !is_shut(void_); void_grew || !open_.empty();) {
            if (void_grew) leave_the_void();
            const Window before = void_;
            for (; !open_.empty(); open_.pop_front()) leave(*open_.front().first, open_.front().second);
            void_grew = void_ != before;
        }
    }

private:
    static glm::ivec3 cell_in(const Column& column, glm::ivec3 block) {
        const glm::ivec3 cell = block >> cell_bits(column.rooms->key.level);
        return {cell.x & 31, cell.y, cell.z & 31};
    }

    void start() {
        const glm::ivec3 block(glm::floor(eye_));
        Column* column = sight_.covering({column_of(block)});
        if (column == nullptr) {
            void_ = kWholePicture;
        } else if (column->rooms->is_outdoors(cell_in(*column, block))) {
            enter(*column, AirRegions::kOutdoors, kWholePicture);
        } else {
            for (int room = AirRegions::kOutdoors + 1; room < std::ssize(column->windows); ++room) {
                if (column->rooms->boxes[room].contains(block)) enter(*column, room, kWholePicture);
            }
        }
    }

    [[nodiscard]] Window window_of(const Box& box) const {
        constexpr double kSlack = 0.004;  // Quads grow a little, and samples lie off a pixel's middle.
        if (box.empty() || !frustum_.may_see(box)) return kNoWindow;
        Window window = kNoWindow * 1e30;
        for (int corner = 0; corner < 8; ++corner) {
            const glm::bvec3 high(corner & 1, corner & 2, corner & 4);
            const glm::dvec3 place = to_picture_ * (glm::dvec3(glm::mix(box.min, box.max, high)) - eye_);
            if (place.z < 1e-3) return kWholePicture;
            widen(window, glm::dvec4(place.x, place.y, place.x, place.y) / place.z);
        }
        return window + kSlack * kWholePicture;
    }

    /// Whether a ray from the eye can cross that side of the column on its way out. If not, it can on its way
    /// in.
    [[nodiscard]] bool leads_away(const Column& column, Face side) const {
        const Box box = box_of(column.rooms->key);
        return sign_of(side) > 0 ? eye_[axis_of(side)] < box.max[axis_of(side)]
                                 : eye_[axis_of(side)] >= box.min[axis_of(side)];
    }

    void enter(Column& column, int room, const Window& window) {
        if (is_shut(window) || !widen(column.windows[room], window)) return;
        (room == AirRegions::kOutdoors ? column.sight.outdoors : column.sight.indoors)
            .add(column.rooms->boxes[room]);
        if (std::ranges::find(open_, std::pair(&column, room)) == open_.end())
            open_.emplace_back(&column, room);
    }

    /// Sight comes to one `side` of a column, through `box` and, if the levels match, its `cells`.
    void arrive(Column& column, Face side, const Box& box, const BitSlice* cells, const Window& window) {
        const Box reached = facing_part(box, box_of(column.rooms->key), side);
        if (is_shut(overlap(window, window_of(reached)))) return;
        column.sight.rim[index_of(side)].add(reached);
        for (const AirRegions::Opening& opening : column.rooms->openings[index_of(side)]) {
            const Box shared = facing_part(opening.box, reached, side);
            if (shared.empty() ||
                (cells != nullptr && opening.cells && !share_a_cell(*cells, *opening.cells)))
                continue;
            enter(column, opening.room, overlap(window, window_of(shared)));
        }
    }

    void leave(const Column& column, int room) {
        for (const Face side : kSides) {
            if (!leads_away(column, side)) continue;
            for (const AirRegions::Opening& opening : column.rooms->openings[index_of(side)]) {
                if (opening.room != room) continue;
                const Window window = overlap(column.windows[room], window_of(opening.box));
                if (is_shut(window)) continue;
                if (column.borders_on_nothing[index_of(side)]) widen(void_, window);
                const bool exact = opening.cells && !column.sight.unmatched[index_of(side)];
                for (Column* next : column.beside[index_of(side)])
                    arrive(*next, opposite(side), opening.box, exact ? &*opening.cells : nullptr, window);
            }
        }
    }

    void leave_the_void() {
        for (auto& [key, column] : sight_.columns_) {
            for (const Face side : kSides) {
                if (column.borders_on_nothing[index_of(side)] && !leads_away(column, side))
                    arrive(column, side, box_of(key), nullptr, void_);
            }
        }
    }

    Sight& sight_;
    glm::dvec3 eye_;
    Frustum frustum_;
    glm::dmat3 to_picture_;
    Window void_ = kNoWindow;
    std::deque<std::pair<Column*, int>> open_;
};

void Sight::set(LodKey key, std::shared_ptr<const AirRegions> rooms) {
    columns_.erase(key);
    if (rooms) columns_[key].rooms = std::move(rooms);
    linked_ = false;
}

Sight::Column* Sight::covering(LodKey key) {
    for (int level = key.level; level <= kCoarsestLevel; ++level) {
        if (const auto found = columns_.find(key.at_level(level)); found != columns_.end())
            return &found->second;
    }
    return nullptr;
}

// The columns inside `key` along its side `toward`. Returns whether they line all of it.
bool Sight::collect_finer(LodKey key, Face toward, std::vector<Column*>& found) {
    if (key.level == 0) return false;
    bool whole = true;
    for (int quarter = 0; quarter < 4; ++quarter) {
        if ((quarter >> axis_of(toward) / 2 & 1) != int{sign_of(toward) > 0}) continue;
        if (const auto column = columns_.find(key.quarter(quarter)); column != columns_.end()) {
            found.push_back(&column->second);
        } else {
            whole &= collect_finer(key.quarter(quarter), toward, found);
        }
    }
    return whole;
}

void Sight::link() {
    for (auto& [key, column] : columns_) {
        for (const Face side : kSides) {
            const LodKey next{key.column + ColumnKey(normal_of(side).x, normal_of(side).z), key.level};
            std::vector<Column*>& beside = column.beside[index_of(side)];
            Column* const whole = covering(next);
            beside.assign(whole != nullptr ? 1 : 0, whole);
            column.borders_on_nothing[index_of(side)] =
                whole == nullptr && !collect_finer(next, opposite(side), beside);
            column.sight.unmatched[index_of(side)] = whole == nullptr || whole->rooms->key != next;
        }
    }
    linked_ = true;
}

void Sight::look(const Camera& camera, double aspect, double near, bool cull) {
    if (!linked_) link();
    Search search(*this, camera, aspect);
    const double half = camera.half_height(near);
    cull = cull && !camera.ortho_height && search.is_eye_clear(std::hypot(near, half, half * aspect));
    ColumnSight::Heights seen;
    if (!cull) seen.add(kWholeWorld);
    for (auto& [key, column] : columns_) {
        column.windows.assign(column.rooms->boxes.size(), kNoWindow);
        column.sight.outdoors = column.sight.indoors = seen;
        column.sight.rim.fill(seen);
    }
    if (cull) search.run();
}

}  // namespace voxatlas
