#include "voxatlas/gl/detail/sprite_pages.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>

#include "voxatlas/core/error.hpp"
#include "voxatlas/image/editing.hpp"

namespace voxatlas::gl::detail {
namespace {

// With a clear border, so that filtering never reaches a neighbour.
Image premultiplied_with_border(const Image& picture) {
    Image bordered(picture.width + 2, picture.height + 2);
    paste(bordered, picture, 1, 1);
    for (Rgba& pixel : bordered.pixels) {
        for (const auto channel : {&Rgba::r, &Rgba::g, &Rgba::b})
            pixel.*channel = (pixel.*channel * pixel.a + 127) / 255;
    }
    return bordered;
}

std::int64_t area_of(Rect rect) { return std::int64_t{rect.width} * rect.height; }

}  // namespace

SpritePages::SpritePages(const Api& gl, int page_side)
    : gl_(gl),
      largest_side_(get_integer(gl, GL_MAX_TEXTURE_SIZE)),
      page_side_(std::clamp(page_side, 1, largest_side_)) {}

SpritePages::Page& SpritePages::add_page(glm::ivec2 size) {
    if (std::max(size.x, size.y) > largest_side_) {
        throw Error(fmt::format("a sprite is {}x{} pixels, and this driver takes {} a side", size.x - 2,
                                size.y - 2, largest_side_ - 2));
    }
    Page& page = pages_.emplace_front(Page{Texture(gl_), RectPacker(size.x, size.y), size});
    bind_texture(gl_, 0, GL_TEXTURE_2D, page.texture);
    gl_.TexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, size.x, size.y, 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
    gl_.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    gl_.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    return page;
}

SpritePages::Resident SpritePages::upload(const Image& picture) {
    const Image pixels = premultiplied_with_border(picture);
    reset_unpacking(gl_);
    std::optional<Rect> area;
    auto page = pages_.begin();
    while (page != pages_.end() && !(area = page->packer.place(pixels.width, pixels.height))) ++page;
    if (!area) {
        area = add_page(glm::max(glm::ivec2(page_side_), glm::ivec2(pixels.width, pixels.height)))
                   .packer.place(pixels.width, pixels.height);
        page = pages_.begin();
    }
    bind_texture(gl_, 0, GL_TEXTURE_2D, page->texture);
    gl_.TexSubImage2D(GL_TEXTURE_2D, 0, area->x, area->y, area->width, area->height, GL_RGBA,
                      GL_UNSIGNED_BYTE, pixels.pixels.data());
    page->placed_area += area_of(*area);
    page->live_area += area_of(*area);
    return {&*page, *area};
}

SpritePages::Spot SpritePages::find_or_upload(const std::shared_ptr<const Image>& picture) {
    auto found = residents_.find(picture);
    if (found == residents_.end()) found = residents_.emplace(picture, upload(*picture)).first;
    const auto& [page, area] = found->second;
    const glm::vec2 corner(area.x, area.y), size(page->size);
    return {page->texture.name(), (corner + 1.0F) / size,
            (corner + glm::vec2(area.width, area.height) - 1.0F) / size};
}

void SpritePages::sweep() {
    const std::size_t unloaded = std::erase_if(residents_, [](const auto& entry) {
        const bool gone = entry.first.expired();
        if (gone) entry.second.page->live_area -= area_of(entry.second.area);
        return gone;
    });
    if (unloaded == 0) return;
    const auto mostly_dead = [](const Page& page) { return page.live_area * 4 < page.placed_area; };
    std::erase_if(residents_, [&](const auto& entry) { return mostly_dead(*entry.second.page); });
    pages_.remove_if(mostly_dead);
}

}  // namespace voxatlas::gl::detail
