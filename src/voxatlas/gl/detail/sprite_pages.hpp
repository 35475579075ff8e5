#pragma once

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

    SpritePages(const Api& gl, int page_side);

    /// @throws Error if the picture is larger than the driver's largest texture.
    [[nodiscard]] Spot find_or_upload(const std::shared_ptr<const Image>& picture);

    /// Frees the pages that are mostly of unloaded pictures; the rest of theirs upload again when next
    /// asked for. No earlier Spot may be used afterwards.
    void sweep();

    [[nodiscard]] std::size_t page_count() const { return pages_.size(); }

private:
    struct Page {
        Texture texture;
        RectPacker packer;
        glm::ivec2 size;
        std::int64_t placed_area = 0, live_area = 0;
    };
    struct Resident {
        Page* page;
        Rect area;
    };

    Resident upload(const Image& picture);
    Page& add_page(glm::ivec2 size);

    const Api& gl_;
    int largest_side_, page_side_;
    std::list<Page> pages_;
    std::map<std::weak_ptr<const Image>, Resident, std::owner_less<>> residents_;
};

}  // namespace voxatlas::gl::detail
