#include "voxatlas/blocks/texture_pack.hpp"

#include "voxatlas/blocks/registry.hpp"
#include "voxatlas/look/theme.hpp"

namespace voxatlas {

const Image& TexturePack::atlas() const { return theme_->atlas.image; }

Grid TexturePack::grid() const { return theme_->atlas.grid; }

FaceTexture TexturePack::texture_of(std::string_view state, Face face) const {
    const FaceLook look = theme_->look_of(registry_->resolve(state), face);
    return {look.area.tile, look.overlay ? std::optional(look.overlay->tile) : std::nullopt, look.tint,
            look.quarter_turns};
}

}  // namespace voxatlas
