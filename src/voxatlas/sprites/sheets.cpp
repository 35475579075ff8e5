#include "voxatlas/sprites/sheets.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>

#include "voxatlas/atlas/rect_packer.hpp"
#include "voxatlas/codec/image_file.hpp"
#include "voxatlas/core/file.hpp"
#include "voxatlas/core/parallel.hpp"
#include "voxatlas/image/editing.hpp"
#include "voxatlas/sprites/frame_files.hpp"

namespace voxatlas {
namespace {

using SheetJson = nlohmann::ordered_json;

constexpr int kSheetGap = 2;  // Keeps a filtering sampler off the neighbours.

struct PlacedPicture {
    Rect area;
    std::vector<std::size_t> entries;
};

struct Sheet {
    RectPacker packer;
    std::vector<PlacedPicture> pictures;
    int width = 1, height = 1;
};

std::vector<Sheet> plan_sheets(const LibraryReader& library, int side) {
    std::map<std::uint64_t, PlacedPicture> by_id;
    for (std::size_t index = 0; index < library.size(); ++index) {
        const FrameInfo info = library.info(index);
        PlacedPicture& picture = by_id[library.picture_id(index)];
        picture.area = {0, 0, info.width, info.height};
        picture.entries.push_back(index);
    }
    std::vector<PlacedPicture> pictures;
    double area = 0;
    int longest = 1;
    for (auto& [id, picture] : by_id) {
        area += static_cast<double>(picture.area.width + kSheetGap) * (picture.area.height + kSheetGap);
        longest = std::max({longest, picture.area.width, picture.area.height});
        pictures.push_back(std::move(picture));
    }
    std::ranges::stable_sort(pictures, std::greater(),
                             [](const PlacedPicture& picture) { return picture.area.height; });

    // Narrower than the limit where that keeps a small set square.
    const int width = std::max(longest, static_cast<int>(std::min<double>(side, 1.05 * std::sqrt(area))));
    std::vector<Sheet> sheets;
    const auto add_sheet = [&] {
        sheets.push_back({RectPacker(width + kSheetGap, std::max(longest, side) + kSheetGap)});
    };
    add_sheet();
    for (PlacedPicture& picture : pictures) {
        const auto place = [&] {
            return sheets.back().packer.place(picture.area.width + kSheetGap,
                                              picture.area.height + kSheetGap);
        };
        std::optional<Rect> spot = picture.area.width == 0 ? Rect() : place();
        if (!spot) {
            add_sheet();
            spot = place();
        }
        picture.area.x = spot->x;
        picture.area.y = spot->y;
        Sheet& sheet = sheets.back();
        sheet.width = std::max(sheet.width, picture.area.x + picture.area.width);
        sheet.height = std::max(sheet.height, picture.area.y + picture.area.height);
        sheet.pictures.push_back(std::move(picture));
    }
    return sheets;
}

SheetJson json_of(Rect rect) { return {{"x", rect.x}, {"y", rect.y}, {"w", rect.width}, {"h", rect.height}}; }

SheetJson frames_json(const LibraryReader& library, const Sheet& sheet, const std::vector<std::string>& names,
                      Rect common) {
    std::map<std::size_t, Rect> in_order;
    for (const PlacedPicture& picture : sheet.pictures) {
        for (const std::size_t index : picture.entries) in_order[index] = picture.area;
    }
    SheetJson::object_t frames;
    frames.reserve(in_order.size());
    for (const auto& [index, area] : in_order) {
        const FrameInfo info = library.info(index);
        const Rect whole = info.frame_width > 0 ? Rect{0, 0, info.frame_width, info.frame_height} : common;
        const auto offset = [](int at, int origin) { return static_cast<int>(std::int64_t{at} - origin); };
        // The names are unique already, and emplace() would search them all.
        frames.emplace_back(
            names[index] + ".png",
            SheetJson{{"frame", json_of(area)},
                      {"rotated", false},
                      {"trimmed", info.width != whole.width || info.height != whole.height},
                      {"spriteSourceSize",
                       json_of({offset(info.x, whole.x), offset(info.y, whole.y), info.width, info.height})},
                      {"sourceSize", {{"w", whole.width}, {"h", whole.height}}}});
    }
    return frames;
}

}  // namespace

std::filesystem::path sheet_json_of(const std::filesystem::path& image) {
    return std::filesystem::path(image).replace_extension(".json");
}

bool has_our_sheet_json(const std::filesystem::path& image) {
    const std::filesystem::path json = sheet_json_of(image);
    if (!file_starts_with(json, "{\n\t\"frames\": ")) return false;
    return as_text(read_file(json)).find("\n\t\"meta\": {\n\t\t\"app\": \"voxatlas\"") !=
           std::string_view::npos;
}

std::vector<std::filesystem::path> write_sheets(const LibraryReader& library,
                                                const std::filesystem::path& first_image,
                                                const SheetOptions& options, const Progress& progress) {
    const std::vector<Sheet> sheets = plan_sheets(library, options.side);
    const std::vector<std::string> names = file_names_of(library);
    const Rect common = common_frame(library);
    std::vector<std::filesystem::path> images{first_image};
    while (images.size() < sheets.size()) {
        images.push_back(first_image.parent_path() / fmt::format("{}-{}{}", first_image.stem().string(),
                                                                 images.size() + 1,
                                                                 first_image.extension().string()));
    }
    if (options.check) options.check(images);

    std::size_t total = 0;
    for (const Sheet& sheet : sheets) total += sheet.pictures.size();
    std::size_t in_earlier_sheets = 0;
    const auto report = [&](std::size_t done, std::size_t /*in_this_sheet*/) {
        if (progress) progress(in_earlier_sheets + done, total);
    };
    for (std::size_t number = 0; number < sheets.size(); ++number) {
        const Sheet& sheet = sheets[number];
        Image image(sheet.width, sheet.height);
        const auto paste_picture = [&](std::size_t job, int /*worker*/) {
            const PlacedPicture& picture = sheet.pictures[job];
            paste(image, library.decode(picture.entries[0]), picture.area.x, picture.area.y);
        };
        parallel_for(sheet.pictures.size(), options.threads, paste_picture, report);
        SheetJson meta{{"app", "voxatlas"},
                       {"version", "1.0"},
                       {"image", images[number].filename().string()},
                       {"format", "RGBA8888"},
                       {"size", {{"w", sheet.width}, {"h", sheet.height}}},
                       {"scale", "1"}};
        for (const std::filesystem::path& other : images) {
            if (other != images[number])
                meta["related_multi_packs"].push_back(sheet_json_of(other).filename().string());
        }
        const SheetJson json{{"frames", frames_json(library, sheet, names, common)}, {"meta", meta}};
        write_png(images[number], image);
        write_file(sheet_json_of(images[number]),
                   as_bytes(json.dump(1, '\t', false, SheetJson::error_handler_t::replace) + '\n'));
        in_earlier_sheets += sheet.pictures.size();
    }
    return images;
}

}  // namespace voxatlas
