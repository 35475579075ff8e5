#pragma once

#include <functional>
#include <glm/vec4.hpp>
#include <map>
#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "voxatlas/image/image.hpp"

namespace voxatlas::detail {

class JsonFields;

/// How a texture is made from a pack's images.
struct SpriteRecipe {
    std::string image;
    std::optional<glm::dvec4> part;  ///< Left, top, width and height, from 0 to 1.
    std::string palette_key;  ///< If set, each of its colours becomes the one at that place in `palette`.
    std::string palette;
};

/// What the `sources` of the packs' `atlases/blocks.json` rename, cut, recolour and remove.
class SpriteSources {
public:
    /// Later sources win, so add the lowest pack's first.
    /// @throws Error if it is no such file, or is past the limits. The sources before the fault stay.
    void add(const nlohmann::json& root, std::string_view file);

    /// A name that no source speaks of is the image of that name. Nothing if a filter removes it.
    [[nodiscard]] std::optional<SpriteRecipe> recipe_of(
        const std::string& texture, const std::function<bool(const std::string&)>& has_image) const;

private:
    struct Filter;
    /// A source for any number of names: a directory, or else a filter.
    struct Rule {
        int order;
        std::string folder;
        std::string prefix;
        std::shared_ptr<const Filter> filter;
    };
    struct Sprite {
        int order;
        SpriteRecipe recipe;
    };

    void add_sprite(const JsonFields& source, const std::string& name, SpriteRecipe recipe);
    void add_regions(const JsonFields& source);
    void add_permutations(const JsonFields& source);

    int sources_ = 0;
    int sprite_count_ = 0;
    std::vector<Rule> rules_;
    std::map<std::string, Sprite> sprites_;
};

/// The `part` of a SpriteRecipe: at least one pixel.
[[nodiscard]] Image cut_part(const Image& image, glm::dvec4 part);

[[nodiscard]] Image recolour(Image image, const Image& key, const Image& palette);

}  // namespace voxatlas::detail
