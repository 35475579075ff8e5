#pragma once

#include <map>
#include <memory>
#include <set>

#include "voxatlas/blocks/block_table.hpp"
#include "voxatlas/core/error.hpp"
#include "voxatlas/gl/detail/objects.hpp"
#include "voxatlas/gl/renderer.hpp"
#include "voxatlas/look/theme.hpp"

namespace voxatlas::gl::detail {

/// A theme on the GPU: the atlas, and a small table from block id and face to tile.
class ThemeTextures {
public:
    ThemeTextures(const Api& gl, const RendererOptions& options)
        : gl_(gl), largest_side_(options.largest_atlas), warn_(options.warn), atlas_(gl), looks_(gl) {}

    /// As Renderer::set_theme().
    void set(std::shared_ptr<const Theme> theme);

    /// Brings the table up to date with `blocks`, which may have grown.
    void describe(const BlockTable& blocks);
    void forget_blocks() { described_blocks_ = 0; }

    /// Updates the tiles whose frame has changed, and only those.
    void animate(double seconds);

    /// Binds both textures and tells `program` about them.
    void bind(const Program& program) const;

    [[nodiscard]] bool has_theme() const { return theme_ != nullptr; }
    [[nodiscard]] GLuint atlas_name() const { return atlas_.name(); }
    [[nodiscard]] int uploads() const { return uploads_; }

private:
    [[nodiscard]] int first_level_that_fits(const Theme& theme) const;
    void upload_tile(Tile tile, Image pixels);
    void set_see_through_tiles(std::set<Tile> tiles);

    const Api& gl_;
    int largest_side_;
    Warn warn_;
    Texture atlas_, looks_;
    std::shared_ptr<const Theme> theme_;
    std::size_t described_blocks_ = 0;
    std::map<Tile, int> shown_frames_;
    std::set<Tile> see_through_tiles_;  // Their clear texels have been given a visible colour.
    int first_level_ = 0;               // The theme's mip level that is the texture's level 0.
    int last_mip_level_ = 0;
    int uploads_ = 0;
};

}  // namespace voxatlas::gl::detail
