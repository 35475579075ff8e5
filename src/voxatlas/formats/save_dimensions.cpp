#include "voxatlas/formats/save_dimensions.hpp"

#include "voxatlas/core/file.hpp"
#include "voxatlas/formats/detail/save_layout.hpp"

namespace voxatlas {

std::vector<std::string> dimensions_of_save(const std::filesystem::path& save) {
    const bool is_zip = file_starts_with(save, "PK");
    const auto tree = is_zip ? detail::SaveTree::in_zip(save) : detail::SaveTree::on_disk();
    const std::filesystem::path folder =
        is_zip ? detail::find_world_in_zip(*tree, save).value_or(save) : save;
    std::vector<std::string> names;
    for (const detail::Dimension& dimension : detail::find_dimensions(*tree, folder)) {
        if (dimension.may_hold_chunks) names.push_back(dimension.name);
    }
    return names;
}

}  // namespace voxatlas
