#pragma once

#include <map>
#include <memory>

#include "voxatlas/blocks/block_table.hpp"
#include "voxatlas/gl/detail/objects.hpp"
#include "voxatlas/look/theme.hpp"

namespace voxatlas::gl::detail {

/// A theme on the GPU: the atlas, and a small table from block id and face to tile.
class ThemeTextures {
public:
    explicit ThemeTextures(const Api& gl) : gl_(gl), atlas_(gl), looks_(gl) {}

    /// @throws Error if the atlas is larger than the driver allows; the old theme then stays.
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
    const Api& gl_;
    Texture atlas_, looks_;
    std::shared_ptr<const Theme> theme_;
    std::size_t described_blocks_ = 0;
    std::map<Tile, int> shown_frames_;
    int last_mip_level_ = 0;
    int uploads_ = 0;
};

}  // namespace voxatlas::gl::detail
