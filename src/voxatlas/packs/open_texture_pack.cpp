// The members of TexturePack that read files.

#include "voxatlas/blocks/texture_pack.hpp"
#include "voxatlas/packs/load_theme.hpp"

namespace voxatlas {

TexturePack TexturePack::builtin() {
    return {std::make_shared<const Theme>(builtin_theme()), make_builtin_registry()};
}

TexturePack TexturePack::open(const std::filesystem::path& path, const Warn& warn) {
    return open_stack(path, {.warn = warn});
}

TexturePack TexturePack::open_stack(const std::filesystem::path& path, const TexturePackOptions& options) {
    const auto theme = std::make_shared<const Theme>(
        with_warnings(load_theme(path, {.bases = options.bases}), options.warn));
    return {theme, theme->registry ? theme->registry : make_builtin_registry()};
}

}  // namespace voxatlas
