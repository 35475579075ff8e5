#include "voxatlas/gl/detail/theme_textures.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <string>
#include <utility>
#include <vector>

#include "voxatlas/core/error.hpp"
#include "voxatlas/image/editing.hpp"

namespace voxatlas::gl::detail {
namespace {

constexpr int kAtlasUnit = 0;
constexpr int kTablesUnit = 3;

// In rows as `shaders/looks.glsl` reads them.
void upload_tables(const Api& gl, const Texture& texture, const LookTables& tables) {
    constexpr int kRowTexels = 2048;
    std::vector<glm::uvec4> texels = tables.blocks;
    texels.insert(texels.end(), tables.models.begin(), tables.models.end());
    const std::size_t rows = texels.size() / kRowTexels + 1;
    texels.resize(rows * kRowTexels);
    bind_texture(gl, kTablesUnit, GL_TEXTURE_2D, texture);
    reset_unpacking(gl);
    gl.TexImage2D(GL_TEXTURE_2D, 0, GL_RGBA32UI, kRowTexels, static_cast<GLsizei>(rows), 0, GL_RGBA_INTEGER,
                  GL_UNSIGNED_INT, texels.data());
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
}

// In OpenGL's row order. Leaves out the levels before `first`.
std::vector<Image> bottom_up(std::vector<Image> levels, int first) {
    levels.erase(levels.begin(), levels.begin() + first);
    for (Image& level : levels) flip_rows(level);
    return levels;
}

}  // namespace

int ThemeTextures::first_level_that_fits(const Theme& theme, const Warn& warn) const {
    const Atlas& atlas = theme.atlas;
    const int limit = std::min(get_integer(gl_, GL_MAX_TEXTURE_SIZE), largest_side_);
    int level = 0;
    while ((std::max(atlas.image.width, atlas.image.height) >> level) > limit) ++level;
    if (level == 0) return 0;

    const std::string cause = fmt::format("{}: the atlas is {}x{} pixels, and this driver takes {} a side",
                                          theme.name, atlas.image.width, atlas.image.height, limit);
    if (!warn_ || level > atlas.last_mip_level()) throw Error(cause + "; use smaller tiles");
    if (warn)
        warn(fmt::format("{}, so its tiles are drawn at {} pixels", cause, atlas.tile_width() >> level));
    return level;
}

void ThemeTextures::set(std::shared_ptr<const Theme> theme) {
    first_level_ = first_level_that_fits(*theme, warn_);
    atlas_ = Texture(gl_);
    bind_texture(gl_, kAtlasUnit, GL_TEXTURE_2D, atlas_);
    reset_unpacking(gl_);
    int level = 0;
    for (const Image& pixels :
         bottom_up(theme->mip_levels.empty() ? mip_levels(theme->atlas) : theme->mip_levels, first_level_)) {
        gl_.TexImage2D(GL_TEXTURE_2D, level++, GL_RGBA8, pixels.width, pixels.height, 0, GL_RGBA,
                       GL_UNSIGNED_BYTE, pixels.pixels.data());
    }
    gl_.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, level - 1);
    gl_.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST_MIPMAP_LINEAR);
    gl_.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    bled_areas_.clear();
    shown_frames_.clear();
    for (const auto& [area, animation] : theme->animations) shown_frames_[area] = animation.frame_at(0);
    theme_ = std::move(theme);
    forget_blocks();
    ++uploads_;
}

void ThemeTextures::upload_area(const AtlasArea& area, Image pixels) {
    if (bled_areas_.contains(area)) pixels = bleed_into_clear_texels(std::move(pixels));
    bind_texture(gl_, kAtlasUnit, GL_TEXTURE_2D, atlas_);
    reset_unpacking(gl_);
    const Atlas& atlas = theme_->atlas;
    const Rect place = atlas.area_of(area);
    const int bottom = atlas.image.height - place.y - place.height;
    std::vector<Image> levels = tile_mip_levels(std::move(pixels));
    for (int level = first_level_; level <= atlas.last_mip_level(area); ++level) {
        Image& small = levels[level];
        flip_rows(small);
        gl_.TexSubImage2D(GL_TEXTURE_2D, level - first_level_, place.x >> level, bottom >> level, small.width,
                          small.height, GL_RGBA, GL_UNSIGNED_BYTE, small.pixels.data());
    }
}

void ThemeTextures::animate(double seconds) {
    for (const auto& [area, animation] : theme_->animations) {
        const int frame = animation.frame_at(seconds);
        if (std::exchange(shown_frames_[area], frame) != frame) upload_area(area, animation.frames[frame]);
    }
}

void ThemeTextures::bleed_see_through_areas() {
    std::vector<AtlasArea> changed;
    std::ranges::set_symmetric_difference(bled_areas_, tables_.see_through, std::back_inserter(changed));
    bled_areas_ = tables_.see_through;
    for (const AtlasArea& area : changed) {
        if (!theme_->atlas.holds(area.tile)) continue;
        const auto animation = theme_->animations.find(area);
        Image pixels = animation == theme_->animations.end() ? theme_->atlas.pixels_of(area)
                                                             : animation->second.frames[shown_frames_[area]];
        if (has_clear_pixels(pixels)) upload_area(area, std::move(pixels));
    }
}

void ThemeTextures::describe(const BlockTable& blocks) {
    const std::size_t count = blocks.size();
    if (count == tables_.block_count()) return;
    while (tables_.block_count() < count) tables_.add(blocks[tables_.block_count()], *theme_);
    bleed_see_through_areas();
    upload_tables(gl_, tables_texture_, tables_);
}

void ThemeTextures::highlight(const std::vector<BlockId>& blocks) {
    if (blocks == tables_.highlighted) return;
    for (std::size_t id = 0; id < tables_.block_count(); ++id)
        tables_.blocks[(id + 1) * LookTables::kTexelsPerBlock - 1].w = std::ranges::count(blocks, id) > 0;
    tables_.highlighted = blocks;
    upload_tables(gl_, tables_texture_, tables_);
}

void ThemeTextures::bind(const Program& program) const {
    const Atlas& atlas = theme_->atlas;
    bind_texture(gl_, kAtlasUnit, GL_TEXTURE_2D, atlas_);
    bind_texture(gl_, kTablesUnit, GL_TEXTURE_2D, tables_texture_);
    program.set("atlas", kAtlasUnit);
    program.set("tables", kTablesUnit);
    program.set("first_model", static_cast<int>(tables_.blocks.size()));
    program.set("atlas_size", glm::ivec2(atlas.image.width, atlas.image.height));
    program.set("first_level", first_level_);
    program.set("tile_size", 1.0F / glm::vec2(atlas.grid.columns, atlas.grid.rows));
    program.set("tile_texels",
                glm::vec2(atlas.tile_width() >> first_level_, atlas.tile_height() >> first_level_));
}

}  // namespace voxatlas::gl::detail
