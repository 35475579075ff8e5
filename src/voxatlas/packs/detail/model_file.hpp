#pragma once

#include <map>
#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "voxatlas/blocks/model.hpp"

namespace voxatlas::detail {

/// The elements of a model, which its children share. A face's texture is the name of a variable.
struct ModelElements {
    std::vector<Element> elements;
    std::set<std::string> variables;
    int faces = 0;
};

/// What a texture variable is set to.
struct TextureValue {
    std::string name;  ///< A texture's, with its namespace; or "#" and another variable's.
    bool translucent = false;
};

/// One file of a pack's `models` folder, without what its parents give.
struct ModelFile {
    std::string parent;  ///< Empty if it has none.
    std::map<std::string, TextureValue> textures;
    std::shared_ptr<const ModelElements> elements;  ///< Null if it leaves them to its parent.
    std::optional<bool> occluded;
    std::optional<Pass> render_type;
    std::string loader;  ///< The code of a mod that reads the file, if any.
};

/// @throws Error if it is no model, or is past the limits.
[[nodiscard]] ModelFile read_model_file(const nlohmann::json& root, std::string_view file);

}  // namespace voxatlas::detail
