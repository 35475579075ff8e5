#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

namespace voxatlas::detail {

/// What packs call the pictures of our blocks. Its data is `assets/textures.toml`.
class TextureNames {
public:
    [[nodiscard]] static const TextureNames& builtin();

    /// `texture`, then its other names in order of preference. "a^b" is b drawn over texture a.
    [[nodiscard]] std::vector<std::string> names_of(const std::string& texture) const;

    /// Whether a tall image of this name is a strip of frames even with no .mcmeta.
    [[nodiscard]] bool is_always_animated(const std::string& name) const {
        return name.ends_with("_animated") || moving_.contains(name);
    }

private:
    TextureNames();

    std::map<std::string, std::vector<std::string>> aliases_;
    std::set<std::string> moving_;
};

}  // namespace voxatlas::detail
