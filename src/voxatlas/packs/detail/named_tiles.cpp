#include "voxatlas/packs/detail/named_tiles.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string_view>

#include "voxatlas/core/error.hpp"
#include "voxatlas/core/text.hpp"
#include "voxatlas/image/editing.hpp"
#include "voxatlas/packs/atlas_plan.hpp"
#include "voxatlas/packs/detail/stand_ins.hpp"
#include "voxatlas/packs/layout.hpp"
#include "voxatlas/packs/detail/animation_files.hpp"
#include "voxatlas/packs/detail/embedded_themes.hpp"
#include "voxatlas/blocks/face_keys.hpp"
#include "voxatlas/packs/detail/review.hpp"
#include "voxatlas/packs/detail/texture_names.hpp"

namespace voxatlas::detail {
namespace {

constexpr int kStripTicks = 2;

std::map<std::string, const PackFile*> files_by_texture(const PackFiles& images) {
    std::map<std::string, const PackFile*> by_name;
    for (const PackFile* file : images) by_name.emplace(identifier_of(file->stem()), file);
    std::map<std::string, const PackFile*> files;
    for (const auto& [texture, usual] : default_theme().textures) {
        for (const std::string& name : TextureNames::builtin().names_of(texture.substr(texture.find('/') + 1))) {
            if (by_name.contains(name)) files.emplace(texture, by_name.at(name));
        }
    }
    return files;
}

}  // namespace

Image Pack::pixels_of(const PackFile& file) const {
    const Image* kept = cache.find(file);
    return kept != nullptr ? *kept : decode_entry(tree, file);
}

Problem tiles_reduced(const Pack& pack, int from, int to) {
    return {pack.name,
            fmt::format("its tiles of {} pixels do not fit in an atlas of {} a side, and are scaled to {}",
                        from, limits::kImageSide, to),
            true};
}

LoadedTheme theme_from_named_tiles(const Pack& pack, const std::string& kind) {
    LoadedTheme loaded;
    std::map<std::string, const PackFile*> files = files_by_texture(pack.images);
    PackFiles in_use;
    for (const auto& [texture, file] : files) in_use.push_back(file);
    pack.cache.refresh(pack.tree, in_use, loaded.problems);
    std::erase_if(files, [&](const auto& entry) { return pack.cache.summary_of(*entry.second) == nullptr; });
    loaded.tile_size = pack.options.tile_size.value_or(commonest_width(pack, in_use));
    const std::vector sizes(files.size(), glm::ivec2(loaded.tile_size));
    const AtlasPlan plan = plan_atlas(glm::ivec2(loaded.tile_size), kEmptyGrid, sizes).value();
    make_room(loaded.theme.atlas, plan);
    auto area = plan.areas.begin();
    for (const auto& [texture, file] : files) {
        loaded.theme.set_art(*area, play_strip(pack.pixels_of(*file), loaded.tile_size, kStripTicks));
        loaded.theme.textures[texture] = {*area++};
    }
    loaded.theme.tints = default_tints();
    settle_tints(loaded.theme);
    add_stand_ins(loaded.theme);
    loaded.theme.layout = kind;
    return loaded;
}

bool names_a_block(const Pack& pack) { return !files_by_texture(pack.images).empty(); }

int commonest_width(const Pack& pack, const PackFiles& files) {
    std::map<int, int, std::greater<>> counts;  // A tie goes to the larger, which loses no pixels.
    for (const PackFile* file : files) {
        if (const ImageCache::Summary* image = pack.cache.summary_of(*file)) ++counts[image->width];
    }
    return counts.empty()
               ? 16
               : std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; })->first;
}

}  // namespace voxatlas::detail
