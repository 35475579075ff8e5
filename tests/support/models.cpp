#include "support/models.hpp"

#include <algorithm>
#include <optional>

namespace voxatlas::test {
namespace {

class ListedModels : public ModelSource {
public:
    explicit ListedModels(ModelList models) : models_(std::move(models)) {}

    [[nodiscard]] std::optional<BlockModel> model_of(const BlockState& state) const override {
        for (const auto& [text, model] : models_) {
            const BlockState listed = BlockState::parse(text);
            if (listed.name == state.name && std::ranges::includes(state.properties, listed.properties))
                return model;
        }
        return std::nullopt;
    }

    [[nodiscard]] std::vector<std::string> blocks() const override {
        std::vector<std::string> names;
        for (const auto& [text, model] : models_) {
            const std::string name = BlockState::parse(text).name;
            if (std::ranges::count(names, name) == 0) names.push_back(name);
        }
        return names;
    }

private:
    ModelList models_;
};

}  // namespace

Element box_element(std::string_view texture, glm::vec3 from, glm::vec3 to) {
    Element element{.from = from, .to = to};
    element.faces.fill(ElementFace{.material = {block_texture(texture)}});
    return element;
}

BlockModel baked(const std::vector<Element>& elements, const glm::mat3& turn) {
    return {.parts = {BlockModel::Part{BlockModel::Variant{bake(elements, turn)}}}, .name = "made in a test"};
}

std::shared_ptr<const BlockRegistry> registry_with(ModelList models) {
    return std::make_shared<const BlockRegistry>(
        RegistryOptions{.models = std::make_shared<const ListedModels>(std::move(models))});
}

}  // namespace voxatlas::test
