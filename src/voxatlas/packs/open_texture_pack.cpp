// The members of TexturePack that read files.

#include "voxatlas/blocks/texture_pack.hpp"
#include "voxatlas/packs/load_theme.hpp"

namespace voxatlas {

TexturePack TexturePack::builtin() {
    return {std::make_shared<const Theme>(builtin_theme()), make_builtin_registry()};
}

TexturePack TexturePack::open(const std::filesystem::path& path, const Warn& warn) {
    const ThemeOptions options;
    return {std::make_shared<const Theme>(with_warnings(load_theme(path, options), warn)), options.registry};
}

}  // namespace voxatlas
