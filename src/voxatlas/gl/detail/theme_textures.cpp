#include "voxatlas/gl/detail/theme_textures.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <utility>
#include <vector>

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

// The one place where images turn to OpenGL's row order.
std::vector<Image> bottom_up(std::vector<Image> levels) {
    for (Image& level : levels) flip_rows(level);
    return levels;
}

}  // namespace

void ThemeTextures::set(std::shared_ptr<const Theme> theme) {
    const Image& image = theme->atlas.image;
    if (const int limit = get_integer(gl_, GL_MAX_TEXTURE_SIZE);
        std::max(image.width, image.height) > limit) {
        throw Error(
            fmt::format("{}: the atlas is {}x{} pixels, and this driver takes {} a side; use smaller tiles",
                        theme->name, image.width, image.height, limit));
    }
    atlas_ = Texture(gl_);
    bind_texture(gl_, kAtlasUnit, GL_TEXTURE_2D, atlas_);
    reset_unpacking(gl_);
    int level = 0;
    for (const Image& pixels :
         bottom_up(theme->mip_levels.empty() ? mip_levels(theme->atlas) : theme->mip_levels)) {
        gl_.TexImage2D(GL_TEXTURE_2D, level++, GL_RGBA8, pixels.width, pixels.height, 0, GL_RGBA,
                       GL_UNSIGNED_BYTE, pixels.pixels.data());
    }
    last_mip_level_ = level - 1;
    gl_.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAX_LEVEL, last_mip_level_);
    gl_.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST_MIPMAP_LINEAR);
    gl_.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    shown_frames_.clear();
    for (const auto& [tile, animation] : theme->animations) shown_frames_[tile] = animation.frame_at(0);
    theme_ = std::move(theme);
    forget_blocks();
    ++uploads_;
}

void ThemeTextures::animate(double seconds) {
    for (const auto& [tile, animation] : theme_->animations) {
        const int frame = animation.frame_at(seconds);
        if (std::exchange(shown_frames_[tile], frame) == frame) continue;
        bind_texture(gl_, kAtlasUnit, GL_TEXTURE_2D, atlas_);
        reset_unpacking(gl_);
        const glm::ivec2 place = from_bottom(tile, theme_->atlas.grid) - 1;
        int level = 0;
        for (const Image& pixels : bottom_up(tile_mip_levels(animation.frames[frame]))) {
            gl_.TexSubImage2D(GL_TEXTURE_2D, level++, place.x * pixels.width, place.y * pixels.height,
                              pixels.width, pixels.height, GL_RGBA, GL_UNSIGNED_BYTE, pixels.pixels.data());
        }
    }
}

void ThemeTextures::describe(const BlockTable& blocks) {
    const std::size_t count = blocks.size();
    if (count == described_blocks_) return;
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
    program.set("tile_texels", glm::vec2(atlas.tile_width(), atlas.tile_height()));
}

}  // namespace voxatlas::gl::detail
