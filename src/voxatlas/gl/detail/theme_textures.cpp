#include "voxatlas/gl/detail/theme_textures.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <iterator>
#include <string>
#include <utility>
#include <vector>

#include "voxatlas/blocks/shape.hpp"
#include "voxatlas/core/error.hpp"
#include "voxatlas/image/editing.hpp"

namespace voxatlas::gl::detail {
namespace {

constexpr int kAtlasUnit = 0;
constexpr int kLooksUnit = 3;
constexpr int kBlocksInRow = 128;

std::uint32_t pack(Tile tile, Grid grid) {
    const glm::ivec2 place = from_bottom(tile, grid);
    return place.x | place.y << 16;
}

// As `shaders/surface.glsl` reads it.
glm::uvec4 pack(const FaceLook& look, Grid grid) {
    constexpr int kClimateBit = 1 << 2;  // Above the quarter turns.
    const bool follows_climate = look.tint_name == "grass" || look.tint_name == "foliage";
    return {pack(look.tile, grid), look.overlay ? pack(*look.overlay, grid) : 0,
            std::bit_cast<std::uint32_t>(look.tint),
            look.quarter_turns | (follows_climate ? kClimateBit : 0)};
}

// An opaque block shows the colour under its clear texels, so its tiles must keep that.
std::set<Tile> see_through_tiles_of(const Theme& theme, const BlockTable& blocks) {
    std::set<Tile> tiles;
    for (std::size_t id = 0; id < blocks.size(); ++id) {
        const Block& block = blocks[id];
        if (block.tile_number > 0 || !theme.texture_map.contains(block.type)) continue;
        const Pass pass = block.shape != nullptr ? block.shape->pass : pass_of(block.fill);
        for (const Face face : kFaces) {
            const FaceLook look = theme.look_of(block, face);
            if (pass != Pass::opaque) tiles.insert(look.tile);
            if (look.overlay) tiles.insert(*look.overlay);
        }
    }
    return tiles;
}

// The one place where images turn to OpenGL's row order. Leaves out the levels before `first`.
std::vector<Image> bottom_up(std::vector<Image> levels, int first) {
    levels.erase(levels.begin(), levels.begin() + first);
    for (Image& level : levels) flip_rows(level);
    return levels;
}

}  // namespace

int ThemeTextures::first_level_that_fits(const Theme& theme) const {
    const Atlas& atlas = theme.atlas;
    const int limit = std::min(get_integer(gl_, GL_MAX_TEXTURE_SIZE), largest_side_);
    int level = 0;
    while ((std::max(atlas.image.width, atlas.image.height) >> level) > limit) ++level;
    if (level == 0) return 0;

    const std::string cause = fmt::format("{}: the atlas is {}x{} pixels, and this driver takes {} a side",
                                          theme.name, atlas.image.width, atlas.image.height, limit);
    if (!warn_ || level > atlas.last_mip_level()) throw Error(cause + "; use smaller tiles");
    warn_(fmt::format("{}, so its tiles are drawn at {} pixels", cause, atlas.tile_width() >> level));
    return level;
}

void ThemeTextures::set(std::shared_ptr<const Theme> theme) {
    first_level_ = first_level_that_fits(*theme);
    atlas_ = Texture(gl_);
    bind_texture(gl_, kAtlasUnit, GL_TEXTURE_2D, atlas_);
    reset_unpacking(gl_);
    int level = 0;
    for (const Image& pixels :
         bottom_up(theme->mip_levels.empty() ? mip_levels(theme->atlas) : theme->mip_levels, first_level_)) {
        gl_.TexImage2D(GL_TEXTURE_2D, level++, GL_RGBA8, pixels.width, pixels.height, 0, GL_RGBA,
                       GL_UNSIGNED_BYTE, pixels.pixels.data());
    }
    last_mip_level_ = level - 1;
    gl_.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, last_mip_level_);
    gl_.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST_MIPMAP_LINEAR);
    gl_.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    see_through_tiles_.clear();
    shown_frames_.clear();
    for (const auto& [tile, animation] : theme->animations) shown_frames_[tile] = animation.frame_at(0);
    theme_ = std::move(theme);
    forget_blocks();
    ++uploads_;
}

void ThemeTextures::upload_tile(Tile tile, Image pixels) {
    if (see_through_tiles_.contains(tile)) pixels = bleed_into_clear_texels(std::move(pixels));
    bind_texture(gl_, kAtlasUnit, GL_TEXTURE_2D, atlas_);
    reset_unpacking(gl_);
    const glm::ivec2 place = from_bottom(tile, theme_->atlas.grid) - 1;
    int level = 0;
    for (const Image& small : bottom_up(tile_mip_levels(std::move(pixels)), first_level_)) {
        gl_.TexSubImage2D(GL_TEXTURE_2D, level++, place.x * small.width, place.y * small.height, small.width,
                          small.height, GL_RGBA, GL_UNSIGNED_BYTE, small.pixels.data());
    }
}

void ThemeTextures::animate(double seconds) {
    for (const auto& [tile, animation] : theme_->animations) {
        const int frame = animation.frame_at(seconds);
        if (std::exchange(shown_frames_[tile], frame) != frame) upload_tile(tile, animation.frames[frame]);
    }
}

void ThemeTextures::set_see_through_tiles(std::set<Tile> tiles) {
    std::vector<Tile> changed;
    std::ranges::set_symmetric_difference(see_through_tiles_, tiles, std::back_inserter(changed));
    see_through_tiles_ = std::move(tiles);
    for (const Tile tile : changed) {
        if (!theme_->atlas.holds(tile)) continue;
        const auto animation = theme_->animations.find(tile);
        Image pixels = animation == theme_->animations.end() ? theme_->atlas.pixels_of(tile)
                                                             : animation->second.frames[shown_frames_[tile]];
        if (has_clear_pixels(pixels)) upload_tile(tile, std::move(pixels));
    }
}

void ThemeTextures::describe(const BlockTable& blocks) {
    const std::size_t count = blocks.size();
    if (count == described_blocks_) return;
    set_see_through_tiles(see_through_tiles_of(*theme_, blocks));
    const std::size_t rows = (count + kBlocksInRow - 1) / kBlocksInRow;
    std::vector<glm::uvec4> looks(rows * kBlocksInRow * kFaces.size());
    for (std::size_t id = 0; id < count; ++id) {
        for (const Face face : kFaces) {
            looks[id * kFaces.size() + index_of(face)] =
                pack(theme_->look_of(blocks[id], face), theme_->atlas.grid);
        }
    }
    bind_texture(gl_, kLooksUnit, GL_TEXTURE_2D, looks_);
    reset_unpacking(gl_);
    gl_.TexImage2D(GL_TEXTURE_2D, 0, GL_RGBA32UI, kBlocksInRow * kFaces.size(), static_cast<GLsizei>(rows), 0,
                   GL_RGBA_INTEGER, GL_UNSIGNED_INT, looks.data());
    gl_.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    gl_.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    described_blocks_ = count;
}

void ThemeTextures::bind(const Program& program) const {
    const Atlas& atlas = theme_->atlas;
    bind_texture(gl_, kAtlasUnit, GL_TEXTURE_2D, atlas_);
    bind_texture(gl_, kLooksUnit, GL_TEXTURE_2D, looks_);
    program.set("atlas", kAtlasUnit);
    program.set("looks", kLooksUnit);
    program.set("grid", glm::ivec2(atlas.grid.columns, atlas.grid.rows));
    program.set("last_mip_level", last_mip_level_);
    program.set("tile_texels",
                glm::vec2(atlas.tile_width() >> first_level_, atlas.tile_height() >> first_level_));
}

}  // namespace voxatlas::gl::detail
