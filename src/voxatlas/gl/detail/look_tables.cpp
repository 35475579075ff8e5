#include "voxatlas/gl/detail/look_tables.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <glm/common.hpp>

#include "voxatlas/blocks/banner_patterns.hpp"
#include "voxatlas/blocks/cube.hpp"
#include "voxatlas/blocks/shape.hpp"
#include "voxatlas/look/biome_colours.hpp"

namespace voxatlas::gl::detail {
namespace {

constexpr int kTexelBits = 14;  // Of a place or a size in the atlas.
constexpr int kFlagShift = 2 * kTexelBits;
constexpr std::uint32_t kGlowBit = 1U << 28;

// Its top left texel, with rows counted from the bottom.
std::uint32_t pack_origin(const Atlas& atlas, const AtlasArea& area) {
    const Rect place = atlas.area_of(area);
    return place.x | (atlas.image.height - 1 - place.y) << kTexelBits;
}

// 0 for none, or for one whose size is not the picture's times a power of two up to 8.
std::uint32_t pack_overlay(const Atlas& atlas, const FaceLook& look) {
    if (!look.overlay) return 0;
    const Rect under = atlas.area_of(look.area);
    const Rect over = atlas.area_of(*look.overlay);
    for (std::uint32_t scale = 1; scale < 8; ++scale) {
        if (under.width << scale == over.width << 4 && under.height << scale == over.height << 4)
            return pack_origin(atlas, *look.overlay) | scale << kFlagShift;
    }
    return 0;
}

std::uint32_t pack_tint(const FaceLook& look, bool is_water) {
    const bool follows_climate = look.tint_name == "grass" || look.tint_name == "foliage";
    return look.tint.r | look.tint.g << 8 | look.tint.b << 16 | int{follows_climate} << 24 |
           static_cast<int>(biome_tint_of(look, is_water)) << 25;
}

glm::uvec4 pack_look(const Atlas& atlas, const FaceLook& look, bool is_water, bool inset = false) {
    const Rect place = atlas.area_of(look.area);
    const std::uint32_t flags = look.quarter_turns | int{look.mirrored} << 2 | int{inset} << 3;
    const std::uint32_t last_level =
        std::min(atlas.last_mip_level(look.area), atlas.last_mip_level(look.overlay.value_or(look.area)));
    const std::uint32_t overlay = pack_overlay(atlas, look);
    // The tint of an overlay that cannot be drawn is not for the picture under it.
    const std::uint32_t tint = pack_tint(look.overlay && overlay == 0 ? FaceLook() : look, is_water);
    return {pack_origin(atlas, look.area) | flags << kFlagShift, overlay, tint,
            (place.width - 1) | (place.height - 1) << kTexelBits | last_level << kFlagShift};
}

bool is_plain(const FaceLook& look) {
    return look.area.is_tile() && (!look.overlay || look.overlay->is_tile()) && !look.mirrored;
}

// An opaque face shows the colour under its clear texels, so its texture must keep that.
void note_see_through(LookTables& tables, const FaceLook& look, Pass pass) {
    if (pass != Pass::opaque) tables.see_through.insert(look.area);
    if (look.overlay) tables.see_through.insert(*look.overlay);
}

void add_sides(LookTables& tables, const Block& block, const Theme& theme, int variants) {
    const Block& cube = block.cube_layer();
    const Fill fill = block.fluid == Fluid::water ? Fill::water : block.shape ? Fill::opaque : block.fill;
    const Pass pass = pass_of(fill);
    for (int variant = 0; variant < variants; ++variant) {
        for (const Face face : kFaces) {
            const FaceLook look = theme.look_of(cube, face, variant);
            glm::uvec4 packed =
                pack_look(theme.atlas, look, cube.fluid == Fluid::water, block.water != nullptr);
            // A plain colour has no texture to show that it is a lamp.
            if (block.tile_number > 0 && block.light > 0) packed.z |= kGlowBit;
            if (variant == 0) tables.blocks.push_back(packed);
            if (variants > 1) tables.models.push_back(packed);
            // A dry shape's sides are drawn only far away, where any look will do.
            if (block.fill == Fill::none || (block.shape && block.fluid == Fluid::none)) continue;
            note_see_through(tables, look, pass);
            const bool general =
                variants > 1 || !is_plain(look) || (look.overlay && block.fill != Fill::opaque);
            tables.general_cubes[static_cast<int>(pass)] |= general;
            tables.general_shapes[static_cast<int>(pass)] |= general && block.fluid_level > 0;
        }
    }
}

void add_shape_face(LookTables& tables, const Block& block, const Theme& theme, const ShapeFace& face) {
    constexpr float kUvScale = 1 << 15;
    FaceLook look = theme.look_of(block, face.material);
    for (int corner = 0; corner < 4; ++corner) {
        const glm::uvec2 place(glm::round(place_on_look(look, face, corner) * kUvScale));
        tables.models.emplace_back(glm::floatBitsToUint(face.corners[corner]), place.x | place.y << 16);
    }
    look.quarter_turns = 0;  // Its UVs have them.
    tables.models.push_back(pack_look(theme.atlas, look, face.material.tinted && block.tint.name == "water"));
    const glm::vec3 normal = normal_of(face);
    tables.models.emplace_back(glm::floatBitsToUint(normal),
                               index_of(face.shaded ? nearest_side(normal) : Face::top));
    note_see_through(tables, look, face.pass);
    tables.general_shapes[static_cast<int>(face.pass)] |= !is_plain(look) || look.overlay;
}

// They go just before the block's faces, as `shaders/decal.glsl` expects.
void add_decal_looks(LookTables& tables, const Block& block, const Theme& theme) {
    tables.general_shapes[static_cast<int>(Pass::cutout)] |= is_sign(block) || is_banner(block);
    if (!is_banner(block)) return;
    for (auto pattern = kBannerPatterns.rbegin(); pattern != kBannerPatterns.rend(); ++pattern) {
        const auto texture = theme.textures.find(pattern->texture());
        const bool found = texture != theme.textures.end();
        tables.models.push_back(found ? pack_look(theme.atlas, {.area = texture->second.area}, false)
                                      : glm::uvec4(0));
        if (found) tables.see_through.insert(texture->second.area);
    }
}

}  // namespace

void LookTables::add(const Block& block, const Theme& theme) {
    const Cube* cube = block.cube_layer().cube.get();
    const int variants = cube != nullptr ? static_cast<int>(cube->variants.size()) : 1;
    const std::size_t first_variant = models.size();
    add_sides(*this, block, theme, variants);
    add_decal_looks(*this, block, theme);
    blocks.emplace_back(models.size(), first_variant, variants, 0);
    blocks.emplace_back(0);
    if (!block.shape) return;
    for (const ShapeFace& face : block.shape->faces) add_shape_face(*this, block, theme, face);
}

}  // namespace voxatlas::gl::detail
