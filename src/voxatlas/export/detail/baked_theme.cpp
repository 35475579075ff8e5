#include "voxatlas/export/detail/baked_theme.hpp"

#include <map>
#include <set>
#include <string>

#include "voxatlas/blocks/shape.hpp"
#include "voxatlas/core/bytes.hpp"
#include "voxatlas/packs/atlas_builder.hpp"

namespace voxatlas::detail {
namespace {

Image without_holes(Image image) {
    for (Rgba& pixel : image.pixels) pixel.a = 255;
    return image;
}

// As in shaders/quad.frag: only the overlay takes the tint, and the tile keeps its own alpha.
Image with_overlay(Image tile, const Image& overlay, Rgba tint) {
    for (std::size_t i = 0; i < tile.pixels.size(); ++i) {
        const Rgba top = overlay.pixels[i];
        for (const auto channel : {&Rgba::r, &Rgba::g, &Rgba::b}) {
            const int tinted = (top.*channel * tint.*channel + 127) / 255;
            std::uint8_t& level = tile.pixels[i].*channel;
            level = (tinted * top.a + level * (255 - top.a) + 127) / 255;
        }
    }
    return tile;
}

Image flattened(const Atlas& atlas, const FaceLook& look, bool tint) {
    Image tile = atlas.pixels_of(look.tile);
    if (!look.overlay) return tile;
    return with_overlay(std::move(tile), atlas.pixels_of(*look.overlay), tint ? look.tint : kWhite);
}

}  // namespace

Theme bake_theme(const Theme& theme, std::span<const Block* const> blocks, bool tint) {
    Theme still{.name = theme.name, .atlas = theme.atlas, .texture_map = theme.texture_map};
    std::set<Tile> numbered_tiles;
    std::map<std::string, bool> opaque_by_type;
    for (const Block* block : blocks) {
        if (block->tile_number > 0) {
            // A numbered block cannot be pointed at another tile, so its own is changed in place.
            const Tile tile = theme.look_of(*block, Face::top).tile;
            still.atlas.set_pixels(tile, without_holes(theme.atlas.pixels_of(tile)));
            numbered_tiles.insert(tile);
        } else if (theme.texture_map.contains(block->type)) {
            const Pass pass = block->shape != nullptr ? block->shape->pass : pass_of(block->fill);
            bool& all_opaque = opaque_by_type.try_emplace(block->type, true).first->second;
            all_opaque &= pass == Pass::opaque;
        }
    }

    AtlasBuilder builder(std::move(still));
    for (const auto& [type, opaque] : opaque_by_type) {
        for (FaceLook& look : builder.texture_map().at(type)) {
            Image wanted = flattened(theme.atlas, look, tint);
            if (opaque) wanted = without_holes(std::move(wanted));
            if (wanted != theme.atlas.pixels_of(look.tile) || numbered_tiles.contains(look.tile)) {
                const Tile added =
                    builder.add(std::string(as_text(wanted.bytes())), theme.name, Animation::still(wanted));
                // add() returns the first tile when the atlas cannot grow.
                if (added != Tile{}) look.tile = added;
            }
            if (look.overlay) look = {.tile = look.tile, .quarter_turns = look.quarter_turns};
        }
    }
    return std::move(builder).finish();
}

}  // namespace voxatlas::detail
