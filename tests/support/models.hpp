#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "voxatlas/blocks/registry.hpp"

namespace voxatlas::test {

/// A box that shows one block texture on all six sides.
[[nodiscard]] Element box_element(std::string_view texture, glm::vec3 from = glm::vec3(0),
                                  glm::vec3 to = glm::vec3(kModelUnits));

/// One part with one variant.
[[nodiscard]] BlockModel baked(const std::vector<Element>& elements, const glm::mat3& turn = glm::mat3(1));

/// Models by state, such as "stone" or "mod:stove[facing=east]". The first whose properties all hold is used.
using ModelList = std::vector<std::pair<std::string, BlockModel>>;

[[nodiscard]] std::shared_ptr<const BlockRegistry> registry_with(ModelList models);

}  // namespace voxatlas::test
