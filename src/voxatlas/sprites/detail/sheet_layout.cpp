#include "voxatlas/sprites/detail/sheet_layout.hpp"

#include <algorithm>
#include <cmath>
#include <functional>
#include <map>
#include <numeric>
#include <optional>
#include <utility>

#include "voxatlas/atlas/rect_packer.hpp"

namespace voxatlas::detail {
namespace {

constexpr int kSheetGap = 2;  // Keeps a filtering sampler off the neighbours.

using PictureGroup = std::vector<PlacedPicture>;

/// Fills pages one after the other.
class PagePacker {
public:
    PagePacker(int width, int height)
        : width_(width + kSheetGap), height_(height + kSheetGap), packer_(width_, height_) {}

    void add(PictureGroup group) {
        std::ranges::stable_sort(group, std::greater(),
                                 [](const PlacedPicture& picture) { return picture.area.height; });
        if (!place_all(packer_, group)) {
            // What the failed try took of this page is lost, but nothing more goes on it.
            start_page();
            for (PlacedPicture& picture : group) add_one(std::move(picture));
            return;
        }
        for (PlacedPicture& picture : group) keep(std::move(picture));
    }

    std::vector<SheetPage> take() { return std::move(pages_); }

private:
    static bool place(RectPacker& packer, Rect& area) {
        if (area.width == 0) return true;
        const std::optional<Rect> spot = packer.place(area.width + kSheetGap, area.height + kSheetGap);
        if (!spot) return false;
        area.x = spot->x;
        area.y = spot->y;
        return true;
    }

    static bool place_all(RectPacker& packer, PictureGroup& group) {
        for (PlacedPicture& picture : group) {
            if (!place(packer, picture.area)) return false;
        }
        return true;
    }

    void start_page() {
        packer_ = RectPacker(width_, height_);
        if (!pages_.back().pictures.empty()) pages_.emplace_back();
    }

    void add_one(PlacedPicture picture) {
        if (!place(packer_, picture.area)) {
            start_page();
            place(packer_, picture.area);
        }
        keep(std::move(picture));
    }

    void keep(PlacedPicture picture) {
        SheetPage& page = pages_.back();
        page.width = std::max(page.width, picture.area.x + picture.area.width);
        page.height = std::max(page.height, picture.area.y + picture.area.height);
        page.pictures.push_back(std::move(picture));
    }

    int width_;
    int height_;
    RectPacker packer_;
    std::vector<SheetPage> pages_ = std::vector<SheetPage>(1);
};

/// Identical frames are one picture.
PictureGroup pictures_of(const LibraryReader& library, const std::vector<std::size_t>& entries) {
    std::map<std::uint64_t, PlacedPicture> by_id;
    for (const std::size_t index : entries) {
        const FrameInfo info = library.info(index);
        PlacedPicture& picture = by_id[library.picture_id(index)];
        picture.area = {0, 0, info.width, info.height};
        picture.entries.push_back(index);
    }
    PictureGroup pictures;
    for (auto& [id, picture] : by_id) pictures.push_back(std::move(picture));
    return pictures;
}

/// Animations that share an entry are one group, found by union-find. The entries in none are the last group.
std::vector<std::vector<std::size_t>> entries_by_animation(std::size_t count,
                                                           const std::vector<SpriteAnimation>& animations) {
    const std::size_t in_none = count;
    std::vector<std::size_t> parents(count + 1, in_none);
    const auto root_of = [&](std::size_t index) {
        while (parents[index] != index) {
            parents[index] = parents[parents[index]];
            index = parents[index];
        }
        return index;
    };
    for (const SpriteAnimation& animation : animations) {
        for (const std::size_t index : animation.frames) {
            if (parents[index] == in_none) parents[index] = index;
            const std::size_t root = root_of(animation.frames.front());
            parents[root_of(index)] = root;
        }
    }
    std::map<std::size_t, std::vector<std::size_t>> by_root;
    for (std::size_t index = 0; index < count; ++index) by_root[root_of(index)].push_back(index);
    std::vector<std::vector<std::size_t>> groups;
    groups.reserve(by_root.size());
    for (auto& [root, entries] : by_root) groups.push_back(std::move(entries));
    return groups;
}

}  // namespace

std::vector<SheetPage> lay_out_sheet(const LibraryReader& library,
                                     const std::vector<SpriteAnimation>& animations, int side) {
    std::vector<std::size_t> all(library.size());
    std::iota(all.begin(), all.end(), 0);
    PictureGroup pictures = pictures_of(library, all);
    double area = 0;
    int longest = 1;
    for (const PlacedPicture& picture : pictures) {
        area += static_cast<double>(picture.area.width + kSheetGap) * (picture.area.height + kSheetGap);
        longest = std::max({longest, picture.area.width, picture.area.height});
    }
    const int limit = std::max(longest, side);

    // Narrower than the limit where that keeps a small set square.
    PagePacker together(std::max(longest, static_cast<int>(std::min<double>(side, 1.05 * std::sqrt(area)))),
                        limit);
    together.add(std::move(pictures));
    std::vector<SheetPage> pages = together.take();
    if (pages.size() == 1 || animations.empty()) return pages;

    PagePacker by_animation(limit, limit);
    for (const std::vector<std::size_t>& entries : entries_by_animation(library.size(), animations))
        by_animation.add(pictures_of(library, entries));
    return by_animation.take();
}

}  // namespace voxatlas::detail
