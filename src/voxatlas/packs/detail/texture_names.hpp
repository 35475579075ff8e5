#pragma once

#include <array>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "voxatlas/blocks/face.hpp"

namespace voxatlas::detail {

/// What packs call the pictures of our blocks. Its data is `assets/textures.toml`.
class TextureNames {
public:
    [[nodiscard]] static const TextureNames& builtin();

    /// The name that today's Minecraft gives it.
    [[nodiscard]] std::string texture_of(const std::string& type, Face face) const;

    /// `texture`, then its other names in order of preference. "a^b" is b drawn over texture a.
    [[nodiscard]] std::vector<std::string> names_of(const std::string& texture) const;

    /// Whether a tall image of this name is a strip of frames even with no .mcmeta.
    [[nodiscard]] bool is_always_animated(const std::string& name) const {
        return name.ends_with("_animated") || moving_.contains(name);
    }

    /// The name of the tint that it takes if it is grey; empty if there is none.
    [[nodiscard]] std::string tint_of(const std::string& texture) const {
        return tints_.contains(texture) ? tints_.at(texture) : "";
    }

private:
    TextureNames();

    std::map<std::string, std::array<std::string, 6>> faces_;
    std::map<std::string, std::vector<std::string>> aliases_;
    std::set<std::string> moving_;
    std::map<std::string, std::string> tints_;
};

}  // namespace voxatlas::detail
