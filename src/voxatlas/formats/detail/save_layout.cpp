#include "voxatlas/formats/detail/save_layout.hpp"

#include <algorithm>
#include <array>
#include <deque>

#include "voxatlas/core/text.hpp"

namespace voxatlas::detail {
namespace {

namespace fs = std::filesystem;

// Of a dimension's folder below "dimensions", and of a save below the top of a zip.
constexpr int kDeepestSaveFolder = 6;

constexpr std::array<std::string_view, 3> kVanillaDimensions{"overworld", "nether", "end"};

// The name of a dimension, and its save's folder.
std::pair<std::string, fs::path> place_of_dimension(const fs::path& folder) {
    const std::string own_name = folder.filename().string();
    if (own_name.starts_with("DIM")) return {short_dimension_name(own_name), folder.parent_path()};
    std::string inner = own_name;
    fs::path name_space = folder.parent_path();
    for (int depth = 2; depth <= kDeepestSaveFolder; ++depth) {
        const std::string part = name_space.filename().string();
        if (name_space.parent_path().filename() == "dimensions")
            return {short_dimension_name(part + ':' + inner), name_space.parent_path().parent_path()};
        inner.insert(0, part + '/');
        name_space = name_space.parent_path();
    }
    return {"overworld", folder};
}

void list_nested_region_folders(const SaveTree& tree, const fs::path& folder, int depth,
                                std::vector<fs::path>& found) {
    const std::set<std::string> names = tree.list(folder).folders;
    if (names.contains("region")) found.push_back(folder / "region");
    if (depth == kDeepestSaveFolder) return;
    for (const std::string& name : names) {
        if (name != "region") list_nested_region_folders(tree, folder / name, depth + 1, found);
    }
}

// Servers keep the Nether and the End as saves of their own, which hold only a DIM folder.
std::vector<fs::path> list_region_folders(const SaveTree& tree, const fs::path& folder) {
    std::vector<fs::path> found;
    list_nested_region_folders(tree, folder / "dimensions", 0, found);
    found.push_back(folder / "region");
    found.push_back(folder);
    for (const std::string& name : tree.list(folder).folders) {
        if (name.starts_with("DIM")) found.push_back(folder / name / "region");
    }
    return found;
}

bool has_file_ending(const SaveTree& tree, const fs::path& folder, std::string_view ending) {
    return std::ranges::any_of(tree.list(folder).files,
                               [&](const std::string& name) { return name.ends_with(ending); });
}

}  // namespace

Dimension dimension_at(const SaveTree& tree, const fs::path& folder) {
    const fs::path owner = normal_path(folder).parent_path();
    // A save may itself be named as a dimension's folder is, or lie in a folder named "dimensions".
    Dimension dimension{"overworld", owner / kLevelFile};
    if (!tree.status(dimension.level_file)) {
        const auto [name, save] = place_of_dimension(owner);
        dimension = {name, save / kLevelFile};
    }
    for (const std::string& name : tree.list(folder).files) {
        if (const auto position = region_position(name))
            dimension.regions.emplace(std::pair(position->y, position->x), folder / name);
    }
    return dimension;
}

std::vector<Dimension> find_dimensions(const SaveTree& tree, const fs::path& folder) {
    const auto may_hold_chunks = [&](const RegionFiles::value_type& region) {
        return tree.status(region.second).value_or(FileStatus{}).size > kRegionHeaderBytes;
    };
    std::multimap<std::pair<bool, std::ptrdiff_t>, Dimension> by_rank;
    for (const fs::path& regions : list_region_folders(tree, folder)) {
        Dimension dimension = dimension_at(tree, regions);
        if (dimension.regions.empty()) continue;
        const bool empty = std::ranges::none_of(dimension.regions, may_hold_chunks);
        dimension.may_hold_chunks = !empty;
        const auto order = std::ranges::find(kVanillaDimensions, dimension.name) - kVanillaDimensions.begin();
        by_rank.emplace(std::pair(empty, order), std::move(dimension));
    }
    std::vector<Dimension> dimensions;
    for (auto& [rank, dimension] : by_rank) dimensions.push_back(std::move(dimension));
    return dimensions;
}

std::string short_dimension_name(std::string_view name) {
    constexpr std::string_view kNamespace = "minecraft:";
    const std::string lower = lower_case(name);
    const std::string bare = lower.starts_with(kNamespace) ? lower.substr(kNamespace.size()) : lower;
    if (bare == "overworld" || bare == "dim0") return "overworld";
    if (bare == "nether" || bare == "the_nether" || bare == "dim-1") return "nether";
    if (bare == "end" || bare == "the_end" || bare == "dim1") return "end";
    return std::string(name);
}

bool names_dimension(std::string_view wanted, std::string_view name) {
    const std::string ending = lower_case(short_dimension_name(wanted));
    const std::string whole = lower_case(name);
    return whole == ending || whole.ends_with(':' + ending) || whole.ends_with('/' + ending);
}

std::optional<std::string_view> unsupported_world_in(const SaveTree& tree, const fs::path& folder) {
    const SaveTree::Listing listing = tree.list(folder);
    const auto has_file = [&](std::string_view name) { return listing.files.contains(std::string(name)); };
    const auto has_regions = [&](std::string_view ending) {
        return has_file_ending(tree, folder / "region", ending) || has_file_ending(tree, folder, ending);
    };
    if (has_file("world.mt") || has_file("map.sqlite")) return "a Luanti world";
    if (has_file("levelname.txt") || (has_file(kLevelFile) && listing.folders.contains("db")))
        return "a Minecraft Bedrock world";
    if (has_file(kLevelFile) && has_file("chunks.dat")) return "a Minecraft Pocket Edition world";
    if (has_regions(".mcr")) return "a Minecraft world in the McRegion format, from before 1.2";
    if (has_regions(".linear")) return "a Minecraft world in the Linear format";
    if (listing.folders.contains("region3d")) return "a Cubic Chunks world";
    if (has_file(kLevelFile) && has_file_ending(tree, folder / "0/0", ".dat"))
        return "a Minecraft Alpha world";
    return std::nullopt;
}

std::optional<fs::path> find_world_in_zip(const SaveTree& tree, const fs::path& zip) {
    std::deque<std::pair<fs::path, int>> waiting{{zip, 0}};
    for (; !waiting.empty(); waiting.pop_front()) {
        const auto& [folder, depth] = waiting.front();
        if (!find_dimensions(tree, folder).empty() || unsupported_world_in(tree, folder)) return folder;
        if (depth == kDeepestSaveFolder) continue;
        for (const std::string& name : tree.list(folder).folders)
            waiting.emplace_back(folder / name, depth + 1);
    }
    return std::nullopt;
}

}  // namespace voxatlas::detail
