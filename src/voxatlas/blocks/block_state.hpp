#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "voxatlas/blocks/face.hpp"

namespace voxatlas {

/// "minecraft:oak_stairs[facing=east,half=top]", taken apart.
struct BlockState {
    std::string name;  ///< With its namespace.
    std::map<std::string, std::string, std::less<>> properties;

    /// Never fails. A name with no namespace gets "minecraft:".
    [[nodiscard]] static BlockState parse(std::string_view text);

    /// With the properties in alphabetical order.
    [[nodiscard]] std::string text() const;

    [[nodiscard]] std::string_view name_space() const {
        return std::string_view(name).substr(0, name.find(':'));
    }
    [[nodiscard]] std::string_view bare_name() const {
        return std::string_view(name).substr(name.find(':') + 1);
    }
    /// Empty if it has no such property.
    [[nodiscard]] std::string_view operator[](std::string_view key) const;

    /// `conditions` are like "half=top open=true|maybe lit!=true", and all must hold. "key=" holds if it is
    /// absent.
    [[nodiscard]] bool satisfies(std::string_view conditions) const;
};

/// @throws Error unless `text` reads "namespace:name[key=value,...]". The namespace and brackets are
/// optional.
void require_well_formed(std::string_view text);

/// The values of each of a block's properties, the default first.
using Properties = std::map<std::string, std::vector<std::string>, std::less<>>;

/// A direction as a state's properties name it.
[[nodiscard]] inline std::string direction_word(Face face) {
    return face == Face::top ? "up" : face == Face::bottom ? "down" : std::string(kFaceNames[index_of(face)]);
}

/// The inverse. It takes "top" and "bottom" too.
[[nodiscard]] std::optional<Face> direction_named(std::string_view word);

}  // namespace voxatlas
