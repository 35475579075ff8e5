// The members of TexturePack that read files.

#include "voxatlas/blocks/texture_pack.hpp"
#include "voxatlas/packs/load_theme.hpp"

namespace voxatlas {

TexturePack TexturePack::builtin() { return TexturePack(std::make_shared<const Theme>(builtin_theme())); }

TexturePack TexturePack::open(const std::filesystem::path& path, const Warn& warn) {
    return TexturePack(std::make_shared<const Theme>(with_warnings(load_theme(path), warn)));
}

}  // namespace voxatlas
