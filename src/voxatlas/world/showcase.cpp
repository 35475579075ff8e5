#include "voxatlas/world/showcase.hpp"

#include <cmath>
#include <string>
#include <vector>

namespace voxatlas {

std::shared_ptr<Build> make_showcase(const BlockTableOptions& options) {
    constexpr int kSpacing = 2;  // The least at which no block hides another in an isometric view.
    const std::vector<std::string>& states = options.registry->catalogue();
    const int columns = static_cast<int>(std::ceil(std::sqrt(states.size())));
    auto build = std::make_shared<Build>("showcase", options);
    for (int i = 0; i < std::ssize(states); ++i)
        build->set(glm::ivec3(i % columns, 0, i / columns) * kSpacing, build->intern(states[i]));
    build->finish();
    return build;
}

}  // namespace voxatlas
