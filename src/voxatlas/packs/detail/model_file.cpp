#include "voxatlas/packs/detail/model_file.hpp"

#include <fmt/format.h>

#include "voxatlas/blocks/block.hpp"
#include "voxatlas/core/limits.hpp"
#include "voxatlas/core/text.hpp"
#include "voxatlas/packs/detail/json_fields.hpp"

namespace voxatlas::detail {
namespace {

// An element may reach one block beyond its own.
constexpr double kLeastCorner = -kModelUnits;
constexpr double kMostCorner = 2 * kModelUnits;
constexpr double kFarthestOrigin = 256;
constexpr double kFarthestUv = 4096;
constexpr double kMostAngle = 3600;

std::optional<Face> side_named(std::string_view word) {
    const std::string name = lower_case(word);
    for (const Face side : kFaces) {
        if (direction_word(side) == name) return side;
    }
    return std::nullopt;
}

glm::mat4 read_element_rotation(const JsonFields& rotation) {
    constexpr std::string_view kAxes = "xyz";
    const auto angle = [&](std::string_view key) {
        return static_cast<float>(rotation.number(key, -kMostAngle, kMostAngle, 0));
    };
    glm::vec3 degrees(0);
    if (rotation.find("axis") == nullptr) {
        degrees = {angle("x"), angle("y"), angle("z")};
    } else {
        const std::string axis = lower_case(rotation.text("axis"));
        if (axis.size() != 1 || kAxes.find(axis) == std::string_view::npos)
            rotation.fail("\"axis\" of a rotation must be x, y or z");
        degrees[static_cast<int>(kAxes.find(axis))] = angle("angle");
    }
    const glm::vec3 origin =
        rotation.find("origin") == nullptr
            ? glm::vec3(kModelUnits / 2.0F)
            : glm::vec3(rotation.numbers("origin", 3, -kFarthestOrigin, kFarthestOrigin));
    return rotation_about(origin, degrees, rotation.flag("rescale", false));
}

ElementFace read_element_face(const JsonFields& fields) {
    constexpr double kMostTintIndex = 1 << 30;
    std::string variable = fields.text("texture");
    if (variable.starts_with('#')) variable.erase(0, 1);
    const bool tinted = fields.number("tintindex", -kMostTintIndex, kMostTintIndex, -1) >= 0;
    ElementFace face{.material = {.texture = std::move(variable), .tinted = tinted},
                     .quarter_turns = fields.quarter_turns("rotation"),
                     .cull = side_named(fields.text("cullface", ""))};
    if (fields.find("uv") != nullptr) face.uv = fields.numbers("uv", 4, -kFarthestUv, kFarthestUv);
    return face;
}

Element read_element(const JsonFields& fields) {
    Element element{.from = glm::vec3(fields.numbers("from", 3, kLeastCorner, kMostCorner)),
                    .to = glm::vec3(fields.numbers("to", 3, kLeastCorner, kMostCorner)),
                    .shaded = fields.flag("shade", true),
                    .emission = static_cast<int>(fields.number("light_emission", 0, kFullLight, 0))};
    if (const nlohmann::json* rotation = fields.find("rotation"))
        element.transform = read_element_rotation(fields.inner(*rotation, "a rotation"));
    for (const auto& [name, face] : fields.members("faces")) {
        const std::optional<Face> side = side_named(name);
        if (!side)
            fields.fail(fmt::format("\"{}\" is no face; use up, down, north, south, east or west", name));
        if (!face.is_null()) element.faces[index_of(*side)] = read_element_face(fields.inner(face, "a face"));
    }
    return element;
}

ModelElements read_elements(const JsonFields& model) {
    const nlohmann::json::array_t& list = model.list("elements");
    if (std::ssize(list) > limits::kModelElements)
        model.fail(fmt::format("has {} elements, and the limit is {}", list.size(), limits::kModelElements));
    ModelElements all;
    for (const nlohmann::json& entry : list) {
        const Element& element = all.elements.emplace_back(read_element(model.inner(entry, "an element")));
        for (const std::optional<ElementFace>& face : element.faces) {
            if (!face) continue;
            all.variables.insert(face->material.texture);
            ++all.faces;
        }
    }
    if (std::ssize(all.variables) > limits::kModelTextures)
        model.fail(fmt::format("shows {} textures, and the limit is {}", all.variables.size(),
                               limits::kModelTextures));
    return all;
}

TextureValue read_texture_value(const JsonFields& textures, const std::string& variable) {
    TextureValue value;
    if (const nlohmann::json& given = *textures.find(variable); given.is_object()) {
        const JsonFields fields = textures.inner(given, "a texture");
        value = {fields.text("sprite"), fields.flag("force_translucent", false)};
    } else {
        value.name = textures.text(variable);
    }
    if (!value.name.starts_with('#')) value.name = resource_name(value.name);
    return value;
}

std::optional<Pass> pass_of_render_type(std::string_view type) {
    const std::string name = resource_name(type);
    if (name == "minecraft:solid") return Pass::opaque;
    if (name.starts_with("minecraft:cutout")) return Pass::cutout;
    return name == "minecraft:translucent" ? std::optional(Pass::blended) : std::nullopt;
}

}  // namespace

ModelFile read_model_file(const nlohmann::json& root, std::string_view file) {
    const JsonFields fields(root, "a model", file);
    ModelFile model{.render_type = pass_of_render_type(fields.text("render_type", "")),
                    .loader = fields.text("loader", "")};
    const std::string parent = fields.text("parent", "");
    // The game's code stands behind "builtin/entity" and its kin, not a file.
    if (!parent.empty() && !resource_name(parent).starts_with("minecraft:builtin/"))
        model.parent = resource_name(parent);
    for (const auto& [variable, value] : fields.members("textures")) {
        if (value.is_null()) continue;
        model.textures[variable] =
            read_texture_value(fields.inner(*fields.find("textures"), "the textures"), variable);
    }
    if (fields.find("elements") != nullptr)
        model.elements = std::make_shared<const ModelElements>(read_elements(fields));
    if (fields.find("ambientocclusion") != nullptr) model.occluded = fields.flag("ambientocclusion", true);
    return model;
}

}  // namespace voxatlas::detail
