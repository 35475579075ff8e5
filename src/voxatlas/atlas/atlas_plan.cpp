#include "voxatlas/atlas/atlas_plan.hpp"

#include <algorithm>
#include <glm/common.hpp>
#include <map>
#include <numeric>
#include <utility>

#include "voxatlas/core/limits.hpp"

namespace voxatlas {
namespace {

/// Hands out the cells of a grid.
class CellAllocator {
public:
    CellAllocator(glm::ivec2 tile_size, Grid largest, Grid taken)
        : tile_size_(tile_size), largest_(largest), used_(largest.tiles()) {
        take({0, 0}, {taken.columns, taken.rows});
    }

    std::optional<AtlasArea> place(glm::ivec2 size) {
        const glm::ivec2 cells = (size + tile_size_ - 1) / tile_size_;
        const glm::ivec2 capacity = cells * tile_size_ / size;
        Block& block = open_blocks_[{size.x, size.y}];
        if (block.filled % (capacity.x * capacity.y) == 0) {
            const std::optional<glm::ivec2> first = find_free(cells);
            if (!first) return std::nullopt;
            take(*first, cells);
            block = {.tile = {first->x + 1, first->y + 1}};
        }
        const int index = block.filled++;
        if (size == tile_size_) return block.tile;
        return AtlasArea(block.tile,
                         {index % capacity.x * size.x, index / capacity.x * size.y, size.x, size.y});
    }

    [[nodiscard]] int rows() const { return rows_; }

private:
    /// The cells that textures of one size are being put into.
    struct Block {
        Tile tile;
        int filled = 0;
    };

    [[nodiscard]] bool is_free(glm::ivec2 first, glm::ivec2 cells) const {
        for (int y = first.y; y < first.y + cells.y; ++y) {
            for (int x = first.x; x < first.x + cells.x; ++x) {
                if (used_[y * largest_.columns + x]) return false;
            }
        }
        return true;
    }

    void take(glm::ivec2 first, glm::ivec2 cells) {
        for (int y = first.y; y < first.y + cells.y; ++y)
            std::fill_n(used_.begin() + std::ptrdiff_t{y} * largest_.columns + first.x, cells.x, true);
        rows_ = std::max(rows_, first.y + cells.y);
    }

    std::optional<glm::ivec2> find_free(glm::ivec2 cells) {
        const glm::ivec2 places = glm::ivec2(largest_.columns, largest_.rows) / cells;
        for (int& next = next_places_[{cells.x, cells.y}]; next < places.x * places.y; ++next) {
            const glm::ivec2 first = glm::ivec2(next % places.x, next / places.x) * cells;
            if (is_free(first, cells)) return first;
        }
        return std::nullopt;
    }

    glm::ivec2 tile_size_;
    Grid largest_;
    std::vector<bool> used_;
    int rows_ = 0;
    std::map<std::pair<int, int>, Block> open_blocks_;  // By size in texels.
    std::map<std::pair<int, int>, int> next_places_;    // By size in cells.
};

std::optional<AtlasPlan> plan_within(Grid largest, glm::ivec2 tile_size, Grid taken,
                                     std::span<const glm::ivec2> sizes, std::span<const std::size_t> order) {
    CellAllocator cells(tile_size, largest, taken);
    AtlasPlan plan{.tile_size = tile_size, .areas = std::vector<AtlasArea>(sizes.size())};
    for (const std::size_t index : order) {
        const std::optional<AtlasArea> area = cells.place(sizes[index]);
        if (!area) return std::nullopt;
        plan.areas[index] = *area;
    }
    plan.grid = {largest.columns, std::max(cells.rows(), 1)};
    return plan;
}

}  // namespace

std::optional<AtlasPlan> plan_atlas(glm::ivec2 tile_size, Grid taken, std::span<const glm::ivec2> sizes) {
    const glm::ivec2 most = glm::min(limits::kImageSide / tile_size, kMaxGridSide);
    if (std::min(most.x, most.y) < 1 || taken.rows > most.y) return std::nullopt;
    if (taken.rows > 0 && taken.columns > most.x) return std::nullopt;

    // Whole tiles come first, so that they keep their order. Then the largest, which are hardest to place.
    const auto rank = [&](std::size_t index) {
        return std::pair(sizes[index] == tile_size, sizes[index].x * sizes[index].y);
    };
    std::vector<std::size_t> order(sizes.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), rank);

    for (int columns = std::min(taken.columns, most.x);; columns = std::min(2 * columns, most.x)) {
        std::optional<AtlasPlan> plan = plan_within({columns, most.y}, tile_size, taken, sizes, order);
        if (plan || columns == most.x) return plan;
    }
}

void make_room(Atlas& atlas, const AtlasPlan& plan) {
    Image image(plan.grid.columns * plan.tile_size.x, plan.grid.rows * plan.tile_size.y);
    paste(image, atlas.image, 0, 0);
    atlas.image = std::move(image);
    atlas.grid = plan.grid;
    for (const AtlasArea& area : plan.areas) {
        if (!area.is_tile()) atlas.odd_areas.push_back(area);
    }
}

}  // namespace voxatlas
