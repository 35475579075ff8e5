#pragma once

#include <array>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "voxatlas/blocks/face.hpp"

namespace voxatlas {

/// The rows of a texture map that stand for textures, and so dress other blocks too. Its data is
/// `assets/layout_types.toml`.
class LayoutTypes {
public:
    using Textures = std::array<std::string, 6>;  ///< By Face: "minecraft:block/stone".

    [[nodiscard]] static const LayoutTypes& builtin();

    [[nodiscard]] const std::map<std::string, Textures, std::less<>>& types() const { return types_; }

    /// The types that have a face for `texture`: the one of its name first, then those with the most such
    /// faces.
    [[nodiscard]] const std::vector<std::string>& types_showing(std::string_view texture) const;

private:
    LayoutTypes();

    std::map<std::string, Textures, std::less<>> types_;
    std::map<std::string, std::vector<std::string>, std::less<>> types_by_texture_;
};

}  // namespace voxatlas
