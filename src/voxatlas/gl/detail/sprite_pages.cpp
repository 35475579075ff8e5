#include "voxatlas/gl/detail/sprite_pages.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <utility>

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

std::size_t texture_bytes(glm::ivec2 size) { return sizeof(Rgba) * size.x * size.y; }

}  // namespace

SpritePages::SpritePages(const Api& gl, int page_side, std::size_t budget_bytes)
    : gl_(gl),
      largest_side_(get_integer(gl, GL_MAX_TEXTURE_SIZE)),
      page_side_(std::clamp(page_side, 1, largest_side_)),
      budget_bytes_(budget_bytes) {
    // With fewer pages, each one that is freed would take much that is still in use.
    constexpr std::size_t kFewestPages = 4;
    constexpr int kSmallestSide = 64;
    while (page_side_ >= 2 * kSmallestSide &&
           kFewestPages * texture_bytes(glm::ivec2(page_side_)) > budget_bytes)
        page_side_ /= 2;
}

std::size_t SpritePages::bytes() const {
    std::size_t total = 0;
    for (const Page& page : pages_) total += texture_bytes(page.size);
    return total;
}

void SpritePages::make_room(std::size_t more, std::uint64_t draw) {
    const auto usefulness = [](const Page& page) { return std::pair(page.last_draw, page.drawn_area); };
    while (!pages_.empty() && bytes() + more > budget_bytes_) {
        const auto least = std::ranges::min_element(pages_, {}, usefulness);
        if (least->last_draw >= draw) return;
        std::erase_if(residents_, [&](const auto& entry) { return entry.second.page == &*least; });
        pages_.erase(least);
    }
}

SpritePages::Page& SpritePages::add_page(glm::ivec2 size) {
    if (std::max(size.x, size.y) > largest_side_) {
        throw Error(fmt::format("a sprite is {}x{} pixels, and this driver takes {} a side", size.x - 2,
                                size.y - 2, largest_side_ - 2));
    }
    make_room(texture_bytes(size), draw_);
    Page& page = pages_.emplace_front(Page{Texture(gl_), RectPacker(size.x, size.y), size});
    bind_texture(gl_, 0, GL_TEXTURE_2D, page.texture);
    gl_.TexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, size.x, size.y, 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
    return page;
}

SpritePages::Resident SpritePages::upload(const Image& picture) {
    const Image pixels = premultiplied_with_border(picture);
    reset_unpacking(gl_);
    std::optional<Rect> area;
    auto page = pages_.begin();
    while (page != pages_.end() && !(area = page->packer.place(pixels.width, pixels.height))) ++page;
    if (!area) {
        const glm::ivec2 size(pixels.width, pixels.height);
        const bool needs_own_page = std::max(size.x, size.y) > page_side_;
        area = add_page(needs_own_page ? size : glm::ivec2(page_side_)).packer.place(size.x, size.y);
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
    if (std::exchange(page->last_draw, draw_) != draw_) page->drawn_area = 0;
    page->drawn_area += area_of(area);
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
    if (unloaded > 0) {
        const auto mostly_dead = [](const Page& page) { return page.live_area * 4 < page.placed_area; };
        std::erase_if(residents_, [&](const auto& entry) { return mostly_dead(*entry.second.page); });
        pages_.remove_if(mostly_dead);
    }
    make_room(0, ++draw_);
}

}  // namespace voxatlas::gl::detail
