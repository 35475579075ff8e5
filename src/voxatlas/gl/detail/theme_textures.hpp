#pragma once

#include <map>
#include <memory>
#include <set>
#include <vector>

#include "voxatlas/blocks/block_table.hpp"
#include "voxatlas/core/error.hpp"
#include "voxatlas/gl/detail/look_tables.hpp"
#include "voxatlas/gl/detail/objects.hpp"
#include "voxatlas/gl/renderer.hpp"
#include "voxatlas/look/theme.hpp"

namespace voxatlas::gl::detail {

/// A theme on the GPU: the atlas, and the tables of its blocks' looks.
class ThemeTextures {
public:
    ThemeTextures(const Api& gl, const RendererOptions& options)
        : gl_(gl),
          largest_side_(options.largest_atlas),
          warn_(options.warn),
          atlas_(gl),
          tables_texture_(gl) {}

    /// As Renderer::set_theme().
    void set(std::shared_ptr<const Theme> theme);
    /// @throws Error if set() would.
    void require_fits(const Theme& theme) const { static_cast<void>(first_level_that_fits(theme, {})); }

    /// Brings the tables up to date with `blocks`, which may have grown.
    void describe(const BlockTable& blocks);
    void forget_blocks() { tables_ = {}; }
    [[nodiscard]] const LookTables& tables() const { return tables_; }

    /// Marks these blocks in the tables, and no others.
    void highlight(const std::vector<BlockId>& blocks);

    /// Updates the textures whose frame has changed, and only those.
    void animate(double seconds);

    /// Binds the textures and tells `program` about them.
    void bind(const Program& program) const;

    [[nodiscard]] bool has_theme() const { return theme_ != nullptr; }
    [[nodiscard]] GLuint atlas_name() const { return atlas_.name(); }
    [[nodiscard]] int uploads() const { return uploads_; }

private:
    [[nodiscard]] int first_level_that_fits(const Theme& theme, const Warn& warn) const;
    void upload_area(const AtlasArea& area, Image pixels);
    void bleed_see_through_areas();

    const Api& gl_;
    int largest_side_;
    Warn warn_;
    Texture atlas_;
    Texture tables_texture_;
    std::shared_ptr<const Theme> theme_;
    LookTables tables_;
    std::map<AtlasArea, int> shown_frames_;
    std::set<AtlasArea> bled_areas_;  // Their clear texels have been given a visible colour.
    int first_level_ = 0;             // The theme's mip level that is the texture's level 0.
    int uploads_ = 0;
};

}  // namespace voxatlas::gl::detail
