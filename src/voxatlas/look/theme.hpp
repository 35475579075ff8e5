#pragma once

#include <glm/vec2.hpp>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "voxatlas/atlas/animation.hpp"
#include "voxatlas/atlas/atlas.hpp"
#include "voxatlas/blocks/registry.hpp"
#include "voxatlas/look/texture_map.hpp"

namespace voxatlas {

/// A texture that a theme has by name.
struct NamedTexture {
    AtlasArea area;
    bool grey = false;      ///< It is meant to be tinted.
    bool stand_in = false;  ///< The source lacks it, and this is the default theme's.
};

/// How blocks look: one atlas, and where each face's picture is in it. Meshes know nothing of the pictures.
///
/// A face takes the first that exists of:
///  1. its block's row in `texture_map`, unless the row is one of LayoutTypes and has no face for its
///  texture;
///  2. the row of another of LayoutTypes that has;
///  3. its texture in `textures`, unless that is a stand-in;
///  4. its block's row after all;
///  5. the stand-in;
///  6. stone, or else the first tile.
struct Theme {
    std::string name;    ///< For display: where it came from.
    std::string layout;  ///< For display: how its tiles were matched with blocks.
    Atlas atlas;
    /// The tiles that .vox colours count through, if the atlas has grown wider than its image.
    std::optional<Grid> numbered;
    TextureMap texture_map;
    std::map<std::string, NamedTexture, std::less<>> textures;  ///< By Material::texture.
    std::map<std::string, Rgba> tints;                          ///< By BlockTint::name.
    std::map<std::string, Image>
        colour_maps;  ///< A pack's, by tint name: colours by temperature and rainfall.
    std::map<AtlasArea, Animation> animations;  ///< The atlas holds the first frame of each.
    std::map<AtlasArea, std::string> origins;   ///< The file of each texture, where that is not `name`.
    /// The blocks and models that come with it. Null if it has none: any world then keeps the built-in ones.
    std::shared_ptr<const BlockRegistry> registry;
    /// Optional: mip_levels(atlas), computed in advance to keep that work off the drawing thread.
    std::vector<Image> mip_levels;

    /// Of one face of a block's model.
    [[nodiscard]] FaceLook look_of(const Block& block, const Material& material) const;
    /// Of one side of a block as a cube, in one of its Cube::variants.
    [[nodiscard]] FaceLook look_of(const Block& block, Face face, int variant = 0) const;

    [[nodiscard]] const std::string& origin_of(const AtlasArea& area) const;
    [[nodiscard]] Animation art_of(const AtlasArea& area) const;
    /// Scales the frames to the area.
    void set_art(const AtlasArea& area, Animation art);
};

/// Where one corner of a model's face lies on the picture that `look` gives it, from (0, 0) at the top left
/// to (1, 1).
[[nodiscard]] glm::vec2 place_on_look(const FaceLook& look, const ModelFace& face, int corner);

}  // namespace voxatlas
