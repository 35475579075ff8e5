#include "voxatlas/export/detail/gutters.hpp"

#include <algorithm>
#include <bit>
#include <cassert>
#include <cmath>
#include <glm/common.hpp>
#include <map>
#include <optional>

#include "voxatlas/image/editing.hpp"

namespace voxatlas::detail {
namespace {

/// What makes one exported picture differ from another.
struct PictureKey {
    AtlasArea area;
    std::optional<AtlasArea> overlay;
    std::uint32_t overlay_tint = 0;
    bool fills_holes = false;
    bool blank = false;

    auto operator<=>(const PictureKey&) const = default;
};

struct Picture {
    Image pixels;           ///< With its gutter.
    glm::ivec2 corner{0};   ///< Its top left in the exported atlas.
    glm::dvec4 old_uvs{0};  ///< As Atlas::uvs_of().
};

using Pictures = std::map<PictureKey, Picture>;

// As in shaders/quad.frag: only the overlay takes the tint, and the picture keeps its own alpha.
void paint_overlay(Image& picture, const Image& overlay, Rgba tint) {
    for (std::size_t i = 0; i < picture.pixels.size(); ++i) {
        const Rgba top = overlay.pixels[i];
        for (const auto channel : {&Rgba::r, &Rgba::g, &Rgba::b}) {
            const int tinted = (top.*channel * tint.*channel + 127) / 255;
            std::uint8_t& level = picture.pixels[i].*channel;
            level = (tinted * top.a + level * (255 - top.a) + 127) / 255;
        }
    }
}

Picture paint_picture(const Atlas& atlas, const PictureKey& key) {
    Image pixels = key.blank ? Image(1, 1, kWhite) : atlas.pixels_of(key.area);
    if (key.overlay) {
        const Image overlay = atlas.pixels_of(*key.overlay);
        pixels =
            scale(pixels, std::max(pixels.width, overlay.width), std::max(pixels.height, overlay.height));
        paint_overlay(pixels, scale(overlay, pixels.width, pixels.height),
                      std::bit_cast<Rgba>(key.overlay_tint));
    }
    for (Rgba& pixel : pixels.pixels) pixel.a = key.fills_holes ? 255 : pixel.a;
    return {.pixels = extend_edges(pixels, kGutterTexels), .old_uvs = atlas.uvs_of(key.area)};
}

PictureKey key_of(const Atlas& atlas, const FaceLook& look, Pass pass, bool tint) {
    const auto has_holes = [&] {
        return std::ranges::any_of(atlas.pixels_of(look.area).pixels,
                                   [](Rgba texel) { return texel.a < 255; });
    };
    return {look.area, look.overlay, std::bit_cast<std::uint32_t>(tint && look.overlay ? look.tint : kWhite),
            pass == Pass::opaque && has_holes(), look.blank};
}

// In rows, the tallest first, so that pictures of one size make a square grid.
Image lay_out(Pictures& pictures) {
    std::vector<Picture*> order;
    double texels = 0;
    int widest = 1;
    for (auto& [key, picture] : pictures) {
        order.push_back(&picture);
        texels += static_cast<double>(picture.pixels.pixels.size());
        widest = std::max(widest, picture.pixels.width);
    }
    std::ranges::stable_sort(order, std::greater(),
                             [](const Picture* picture) { return picture->pixels.height; });
    const int width = widest * std::max(1, static_cast<int>(std::ceil(std::sqrt(texels) / widest)));

    glm::ivec2 next(0);
    int height = 0;
    for (Picture* picture : order) {
        if (next.x + picture->pixels.width > width) next = {0, height};
        picture->corner = next;
        next.x += picture->pixels.width;
        height = std::max(height, next.y + picture->pixels.height);
    }
    Image image(width, std::max(height, 1));
    for (const Picture* picture : order) paste(image, picture->pixels, picture->corner.x, picture->corner.y);
    return image;
}

glm::vec2 moved_uv(glm::vec2 uv, const Picture& picture, const Image& image) {
    constexpr double kSteps = 4096;  // Rounding to these drops the float's error, so that corners are exact.
    const glm::dvec2 top_left(picture.old_uvs.x, picture.old_uvs.y);
    const glm::dvec2 place =
        (glm::dvec2(uv) - top_left) / (glm::dvec2(picture.old_uvs.z, picture.old_uvs.w) - top_left);
    const glm::dvec2 size = glm::ivec2(picture.pixels.width, picture.pixels.height) - 2 * kGutterTexels;
    const glm::dvec2 texel =
        glm::dvec2(picture.corner + kGutterTexels) + glm::round(place * kSteps) / kSteps * size;
    return {texel.x / image.width, (image.height - texel.y) / image.height};
}

}  // namespace

void pack_with_gutters(Model& model, const Atlas& atlas, const VertexBuilder& builder, const FaceLooks& looks,
                       bool tint) {
    Pictures pictures;
    std::array<std::vector<const Picture*>, kPasses> by_look;
    for (int pass = 0; pass < kPasses; ++pass) {
        for (const std::uint32_t look : looks[pass]) {
            if (by_look[pass].size() <= look) by_look[pass].resize(look + 1);
            if (by_look[pass][look] != nullptr) continue;
            const PictureKey key = key_of(atlas, builder.look(look), static_cast<Pass>(pass), tint);
            if (!pictures.contains(key)) pictures[key] = paint_picture(atlas, key);
            by_look[pass][look] = &pictures[key];
        }
    }
    model.atlas = lay_out(pictures);

    for (int pass = 0; pass < kPasses; ++pass) {
        auto& faces = model.passes[pass].uvs;
        assert(faces.size() == looks[pass].size());
        for (std::size_t face = 0; face < faces.size(); ++face) {
            for (glm::vec2& uv : faces[face].corners)
                uv = moved_uv(uv, *by_look[pass][looks[pass][face]], model.atlas);
        }
    }
}

}  // namespace voxatlas::detail
