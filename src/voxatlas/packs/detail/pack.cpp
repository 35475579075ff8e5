#include "voxatlas/packs/detail/pack.hpp"

#include <algorithm>
#include <set>

#include "voxatlas/codec/image_file.hpp"
#include "voxatlas/core/text.hpp"

namespace voxatlas::detail {
namespace {

bool is_directly_in_block_folder(std::string_view name) {
    return is_block_texture(name) && std::ranges::count(name, '/') == 1;
}

void list_block_textures(Pack& pack) {
    for (const auto& [name, file] : pack.resources.textures) {
        if (is_block_texture(name)) pack.images.push_back(file);
        if (name.starts_with("minecraft:") && is_directly_in_block_folder(name))
            pack.by_name.emplace(identifier_of(file->stem()), file);
    }
}

// The least deep first, so that a pack's own files come before those of its extras and variants.
void list_loose_images(Pack& pack) {
    std::set<const PackFile*> not_for_blocks;
    for (const auto& [name, file] : pack.resources.textures) {
        if (pack.resources.format) not_for_blocks.insert(file);
    }
    for (const PackFile& file : pack.tree->entries()) {
        if (!has_image_extension(file.path) || not_for_blocks.contains(&file)) continue;
        const std::string path = '/' + lower_case(file.path);
        if (path.substr(0, path.rfind('/')).ends_with("/colormap")) {
            pack.resources.textures.emplace("minecraft:colormap/" + lower_case(file.stem()), &file);
        } else {
            pack.images.push_back(&file);
        }
    }
    std::ranges::stable_sort(pack.images, {},
                             [](const PackFile* file) { return std::ranges::count(file->path, '/'); });
    for (const PackFile* file : pack.images) pack.by_name.emplace(identifier_of(file->stem()), file);
}

}  // namespace

bool Pack::has_old_names() const {
    constexpr int kFirstFormatWithNewNames = 4;
    const auto has_folder = [&](std::string_view folder) {
        const auto first = resources.textures.lower_bound(folder);
        return first != resources.textures.end() && first->first.starts_with(folder);
    };
    // Many packs give a format that they have long outgrown.
    if (has_folder("minecraft:block/")) return false;
    return resources.format ? *resources.format < kFirstFormatWithNewNames : has_folder("minecraft:blocks/");
}

Image Pack::pixels_of(const PackFile& file) const {
    const Image* kept = cache->find(file);
    return kept != nullptr ? *kept : decode_entry(*tree, file);
}

Pack open_pack(std::string name, std::unique_ptr<FileTree> tree, ImageCache& cache,
               std::vector<Problem>& problems) {
    Pack pack{.name = std::move(name), .cache = &cache, .tree = std::move(tree)};
    pack.resources = index_resources(*pack.tree, problems);
    list_block_textures(pack);
    pack.is_resource_pack = !pack.images.empty();
    if (!pack.is_resource_pack) list_loose_images(pack);
    return pack;
}

void offer_other_namespaces(PackStack& packs) {
    if (std::ranges::any_of(packs, [](const Pack& pack) { return !pack.resources.blockstates.empty(); }))
        return;
    for (Pack& pack : packs) {
        if (!pack.by_name.empty()) continue;
        for (const auto& [name, file] : pack.resources.textures) {
            if (is_directly_in_block_folder(name)) pack.by_name.emplace(identifier_of(file->stem()), file);
        }
    }
}

bool is_in_pack(std::string_view file, std::string_view pack) {
    return file.starts_with(pack) && (pack.ends_with('/') || file.substr(pack.size()).starts_with('/'));
}

int commonest_size(const std::vector<int>& sizes) {
    std::map<int, int, std::greater<>> counts;
    for (const int size : sizes) ++counts[size];
    if (counts.empty()) return 16;
    return std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; })->first;
}

}  // namespace voxatlas::detail
