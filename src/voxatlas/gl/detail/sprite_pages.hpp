#pragma once

#include <cstdint>
#include <list>
#include <map>
#include <memory>

#include "voxatlas/atlas/rect_packer.hpp"
#include "voxatlas/gl/detail/objects.hpp"
#include "voxatlas/image/editing.hpp"

namespace voxatlas::gl::detail {

/// Pictures packed into textures. Each is uploaded when first asked for, and goes when its pixels do.
class SpritePages {
public:
    struct Spot {
        GLuint texture;
        glm::vec2 top_left, bottom_right;
    };

    SpritePages(const Api& gl, int page_side, std::size_t budget_bytes);

    /// @throws Error if the picture is larger than the driver's largest texture.
    [[nodiscard]] Spot find_or_upload(const std::shared_ptr<const Image>& picture);

    /// Ends a draw. Frees the pages that are mostly of unloaded pictures, and those past the budget. Their
    /// pictures upload again when next asked for. No earlier Spot may be used afterwards.
    void sweep();

    [[nodiscard]] std::size_t page_count() const { return pages_.size(); }
    [[nodiscard]] std::size_t bytes() const;

private:
    struct Page {
        Texture texture;
        RectPacker packer;
        glm::ivec2 size;
        std::int64_t placed_area = 0, live_area = 0;
        std::uint64_t last_draw = 0;
        std::int64_t drawn_area = 0;  ///< In that draw.
    };
    struct Resident {
        Page* page;
        Rect area;
    };

    Resident upload(const Image& picture);
    Page& add_page(glm::ivec2 size);
    /// Frees the least useful pages of those last used before `draw`, until `more` bytes fit in the budget.
    void make_room(std::size_t more, std::uint64_t draw);

    const Api& gl_;
    int largest_side_, page_side_;
    std::size_t budget_bytes_;
    std::uint64_t draw_ = 1;
    std::list<Page> pages_;
    std::map<std::weak_ptr<const Image>, Resident, std::owner_less<>> residents_;
};

}  // namespace voxatlas::gl::detail
