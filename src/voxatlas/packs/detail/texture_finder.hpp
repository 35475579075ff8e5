#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "voxatlas/packs/detail/pack.hpp"
#include "voxatlas/packs/detail/pictures.hpp"
#include "voxatlas/packs/detail/sprite_sources.hpp"

namespace voxatlas::detail {

/// Starts the name of a texture that is one pack's image by its stem, whatever the game calls it.
inline constexpr std::string_view kStemPrefix = "stem ";

/// Finds the images of textures in a stack of packs: in the top one that has it, under any of its names.
class TextureFinder {
public:
    /// Reads the packs' `atlases/blocks.json`.
    TextureFinder(const PackStack& packs, const ThemeOptions& options, std::vector<Problem>& problems);

    /// Decodes the images of `textures`. Where one cannot be read, the next best takes its place. Call it
    /// once.
    void decode(const std::set<std::string>& textures);

    /// Of those textures, each that a pack has. They read from the packs, and so must not outlive them.
    [[nodiscard]] std::vector<Picture> pictures(const std::set<std::string>& textures);

    /// Of one of the textures that were decoded.
    [[nodiscard]] std::optional<Image> image_of(const std::string& texture) const;

    /// Whether a pack has an image for it that is not known to be unreadable.
    [[nodiscard]] bool has(const std::string& texture) const { return find(texture).pack != nullptr; }

private:
    struct Match {
        const Pack* pack = nullptr;
        const PackFile* file = nullptr;  ///< Null in a pack that is an atlas image, which has:
        AtlasArea area;
        std::string under;  ///< The texture that it is drawn over, if any.
    };

    [[nodiscard]] Match find(const std::string& texture) const;
    [[nodiscard]] Match find_in(const Pack& pack, const std::string& texture) const;
    [[nodiscard]] std::optional<SpriteRecipe> recipe_of(const std::string& texture) const;
    [[nodiscard]] bool drop_unusable(const std::string& texture);
    [[nodiscard]] Picture picture_of(const Match& match);
    void apply_recipe(const SpriteRecipe& recipe, const std::string& under, Picture& picture) const;

    const PackStack& packs_;
    const ThemeOptions& options_;
    std::vector<Problem>& problems_;
    SpriteSources sources_;
    std::set<const PackFile*> unusable_;
};

}  // namespace voxatlas::detail
