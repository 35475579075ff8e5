#include "voxatlas/packs/detail/resource_index.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <utility>

#include "voxatlas/codec/image_file.hpp"
#include "voxatlas/core/text.hpp"
#include "voxatlas/packs/detail/image_cache.hpp"
#include "voxatlas/packs/detail/json_fields.hpp"

namespace voxatlas::detail {
namespace {

using FilesByPath = std::map<std::string, const PackFile*>;  // In lower case, from a leading "/".

constexpr std::string_view kPackMeta = "/pack.mcmeta";
constexpr double kMostFormat = 1e12;

struct ResourceKind {
    std::string_view folder;
    ResourceIndex::Files ResourceIndex::*files;
};
constexpr std::array<ResourceKind, 4> kResourceKinds{{{"blockstates", &ResourceIndex::blockstates},
                                                      {"models", &ResourceIndex::models},
                                                      {"textures", &ResourceIndex::textures},
                                                      {"atlases", &ResourceIndex::atlases}}};

// A format is a number, or a list of its major and minor ones.
double major_format(const JsonFields& fields, std::string_view key) {
    const nlohmann::json* value = fields.find(key);
    if (value != nullptr && value->is_array() && !value->empty() && value->front().is_number())
        return value->front().get<double>();
    return fields.number(key, 0, kMostFormat);
}

bool overlay_applies(const JsonFields& overlay) {
    const auto within = [](double least, double most) { return least <= kPackFormat && kPackFormat <= most; };
    if (overlay.find("min_format") != nullptr && overlay.find("max_format") != nullptr)
        return within(major_format(overlay, "min_format"), major_format(overlay, "max_format"));
    const nlohmann::json* formats = overlay.find("formats");
    if (formats != nullptr && formats->is_object()) {
        const JsonFields range = overlay.inner(*formats, "a range of formats");
        return within(major_format(range, "min_inclusive"), major_format(range, "max_inclusive"));
    }
    if (formats != nullptr && formats->is_array() && formats->size() != 1) {
        const glm::vec4 ends = overlay.numbers("formats", 2, 0, kMostFormat);
        return within(ends.x, ends.y);
    }
    return major_format(overlay, "formats") == kPackFormat;
}

std::optional<int> newest_format(const JsonFields& meta) {
    const nlohmann::json* pack = meta.find("pack");
    if (pack == nullptr) return std::nullopt;
    const JsonFields fields = meta.inner(*pack, "\"pack\"");
    for (const std::string_view key : {"max_format", "pack_format"}) {
        if (fields.find(key) != nullptr)
            return static_cast<int>(std::clamp(major_format(fields, key), 0.0, 1e6));
    }
    return std::nullopt;
}

// Moves the files of each overlay that applies over those of `root`, and drops those of the others.
void lay_overlays(const JsonFields& meta, const std::string& root, FilesByPath& files) {
    const nlohmann::json* overlays = meta.find("overlays");
    if (overlays == nullptr) return;
    const JsonFields listing = meta.inner(*overlays, "\"overlays\"");
    std::vector<std::pair<std::string, bool>> folders;
    for (const nlohmann::json& entry : listing.list("entries")) {
        const JsonFields overlay = meta.inner(entry, "an overlay");
        folders.emplace_back(root + lower_case(overlay.text("directory")) + '/', overlay_applies(overlay));
    }
    // One folder may be listed for several ranges, so those that apply go first.
    std::ranges::stable_sort(folders, std::greater(), &std::pair<std::string, bool>::second);
    FilesByPath laid;
    for (const auto& [folder, applies] : folders) {
        auto file = files.lower_bound(folder);
        for (; file != files.end() && file->first.starts_with(folder); file = files.erase(file)) {
            if (applies) laid[root + file->first.substr(folder.size())] = file->second;
        }
    }
    for (const auto& [path, file] : laid) files[path] = file;
}

void read_pack_metas(const FileTree& tree, FilesByPath& files, ResourceIndex& index,
                     std::vector<Problem>& problems) {
    std::vector<std::pair<std::string, const PackFile*>> metas;
    for (const auto& [path, file] : files) {
        if (path.ends_with(kPackMeta)) metas.emplace_back(path.substr(0, path.rfind('/') + 1), file);
    }
    std::ranges::sort(metas);
    std::string outer;
    for (const auto& [root, file] : metas) {
        if (!outer.empty() && root.starts_with(outer)) continue;  // An optional extra that the pack carries.
        outer = root;
        Bytes bytes;
        try {
            bytes = tree.read(*file, limits::kTextBytes);
            const nlohmann::json json = parse_pack_json(bytes, file->full_name);
            const JsonFields meta(json, "a pack's description", file->full_name);
            lay_overlays(meta, root, files);
            if (!index.format) index.format = newest_format(meta);
        } catch (const Error& error) {
            // Only overlays depend on it, and most packs have none.
            Problem& problem = problems.emplace_back(unreadable(*file, error.what()));
            problem.lost_art = as_text(bytes).find("overlays") != std::string_view::npos;
        }
    }
}

/// A path such as "/wrapper/assets/" + "minecraft" + "/textures/" + "block/stone" + ".png", taken apart.
struct ResourcePath {
    std::string_view above;
    std::string_view name_space;
    const ResourceKind* kind;
    std::string_view name;
    const PackFile* file;

    [[nodiscard]] bool in_assets() const { return above.ends_with("/assets/"); }
};

// The first folder of a kind that stands two below "assets", or else the last one of all.
std::optional<ResourcePath> take_apart(std::string_view path, const PackFile& file) {
    const std::size_t dot = path.rfind('.');
    const bool is_json = path.ends_with(".json");
    const std::vector<std::string_view> folders = split(path.substr(0, path.rfind('/')), "/");
    std::optional<ResourcePath> found;
    for (std::size_t index = 0; index < folders.size() && !(found && found->in_assets()); ++index) {
        const auto kind = std::ranges::find(kResourceKinds, folders[index], &ResourceKind::folder);
        if (kind == kResourceKinds.end() || is_json == (kind->folder == "textures")) continue;
        const std::string_view name_space = index > 0 ? folders[index - 1] : path.substr(1, 0);
        const std::size_t start = folders[index].data() - path.data() + kind->folder.size() + 1;
        found = {path.substr(0, name_space.data() - path.data()), name_space, &*kind,
                 path.substr(start, dot - start), &file};
    }
    return found;
}

// Packs are often wrapped in a folder. What lies in a deeper "assets" is an extra, or an overlay of no use.
void drop_nested_packs(std::vector<ResourcePath>& paths) {
    const auto root_of = [](const ResourcePath& path) {
        return path.above.substr(0, path.above.size() - std::string_view("assets/").size());
    };
    std::set<std::string_view> roots;
    for (const ResourcePath& path : paths) {
        if (path.in_assets()) roots.insert(root_of(path));
    }
    if (roots.empty()) return;
    std::set<std::string_view> outermost;
    for (const std::string_view root : roots) {
        if (outermost.empty() || !root.starts_with(*outermost.rbegin())) outermost.insert(root);
    }
    std::erase_if(paths, [&](const ResourcePath& path) {
        return !path.in_assets() || !outermost.contains(root_of(path));
    });
}

// With no "assets", the folder above "textures" may be a namespace or only a wrapper.
void settle_namespaces(std::vector<ResourcePath>& paths) {
    const bool has_minecraft = std::ranges::count(paths, "minecraft", &ResourcePath::name_space) > 0;
    std::set<std::string_view> with_blocks;
    for (const ResourcePath& path : paths) {
        if (path.kind->folder == "blockstates") with_blocks.insert(path.name_space);
    }
    for (ResourcePath& path : paths) {
        const bool is_namespace = path.in_assets() || has_minecraft || with_blocks.contains(path.name_space);
        if (!is_namespace || path.name_space.empty()) path.name_space = "minecraft";
    }
}

}  // namespace

ResourceIndex index_resources(const FileTree& tree, std::vector<Problem>& problems) {
    FilesByPath files;
    for (const PackFile& file : tree.entries()) {
        const std::string extension = file.extension();
        if (extension == ".json" || extension == ".mcmeta" || has_image_extension(file.path))
            files.emplace('/' + lower_case(file.path), &file);
    }
    ResourceIndex index;
    read_pack_metas(tree, files, index, problems);

    std::vector<ResourcePath> paths;
    for (const auto& [path, file] : files) {
        if (path.ends_with(".mcmeta")) {
            const auto image = files.find(path.substr(0, path.rfind('.')));
            if (image != files.end()) index.mcmetas[image->second] = file;
        } else if (const std::optional<ResourcePath> parts = take_apart(path, *file)) {
            paths.push_back(*parts);
        }
    }
    drop_nested_packs(paths);
    settle_namespaces(paths);
    // Of two files with one name: the less deep, then a PNG.
    std::ranges::stable_sort(paths, {}, [](const ResourcePath& path) {
        return std::pair(std::ranges::count(path.above, '/'), !path.file->path.ends_with(".png"));
    });
    for (const ResourcePath& path : paths)
        (index.*path.kind->files)
            .emplace(std::string(path.name_space).append(":").append(path.name), path.file);
    return index;
}

bool is_block_texture(std::string_view name) {
    name.remove_prefix(name.find(':') + 1);
    return name.starts_with("block/") || name.starts_with("blocks/");
}

}  // namespace voxatlas::detail
