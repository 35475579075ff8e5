#include "voxatlas/sprites/frame_files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <numeric>
#include <string_view>
#include <unordered_set>

#include "voxatlas/codec/image_file.hpp"
#include "voxatlas/core/file.hpp"
#include "voxatlas/core/parallel.hpp"
#include "voxatlas/core/text.hpp"
#include "voxatlas/image/editing.hpp"

namespace voxatlas {
namespace {

namespace fs = std::filesystem;

std::string safe_path(std::string_view name) {
    constexpr std::size_t kLongestPart = 200, kDeepest = 16;
    std::vector<std::string_view> parts = split(name, "/\\");
    std::erase_if(parts, [](std::string_view part) { return part == "." || part == ".."; });
    std::string path;
    for (const std::string_view part : std::span(parts).last(std::min(parts.size(), kDeepest))) {
        std::size_t length = std::min(part.size(), kLongestPart);
        while (length > 1 && length < part.size() && (part[length] & 0xC0) == 0x80)
            --length;  // Keeps UTF-8 whole.
        // A folder must not take the name of a file.
        if (!path.empty()) path += lower_case(path).ends_with(".png") ? "_/" : "/";
        for (const char letter : part.substr(0, length))
            path += static_cast<unsigned char>(letter) < ' ' || letter == ':' ? '_' : letter;
    }
    return path;
}

// A link that is already there could lead out of the folder.
fs::path prepare_target(const fs::path& folder, const fs::path& relative) {
    fs::path target = folder;
    for (const fs::path& part : relative) {
        if (std::error_code error; fs::is_symlink(target /= part, error))
            throw Error(fmt::format("{}: is a link; extract into another folder", target.string()));
    }
    make_folder(target.parent_path());
    return target;
}

}  // namespace

std::vector<std::string> file_names_of(const LibraryReader& library) {
    std::vector<std::string> names;
    std::unordered_set<std::string> taken;
    std::vector<std::size_t> clashing;
    for (std::size_t index = 0; index < library.size(); ++index) {
        std::string& name = names.emplace_back(safe_path(library.info(index).name));
        if (name.empty()) name = std::to_string(index);
        if (!taken.insert(lower_case(name)).second) clashing.push_back(index);
    }
    // Afterwards, so that a name made here never takes one that a later entry has by right.
    for (const std::size_t index : clashing) {
        do names[index] += fmt::format("-{}", index);
        while (!taken.insert(lower_case(names[index])).second);
    }
    return names;
}

Rect common_frame(const LibraryReader& library) {
    return common_frame(library.size(), [&](std::size_t index) { return library.info(index); });
}

Rect common_frame(std::size_t entries, const std::function<FrameInfo(std::size_t)>& info_of) {
    std::int64_t left = 0, top = 0, right = 1, bottom = 1;
    for (std::size_t index = 0; index < entries; ++index) {
        const FrameInfo info = info_of(index);
        if (info.empty()) continue;
        left = std::min<std::int64_t>(left, info.x),
        right = std::max(right, std::int64_t{info.x} + info.width);
        top = std::min<std::int64_t>(top, info.y),
        bottom = std::max(bottom, std::int64_t{info.y} + info.height);
    }
    const auto narrow = [](std::int64_t value) {
        return static_cast<int>(std::min<std::int64_t>(value, std::numeric_limits<int>::max()));
    };
    return {narrow(left), narrow(top), narrow(right - left), narrow(bottom - top)};
}

std::size_t extract_frames(const LibraryReader& library, const std::string& name, const fs::path& folder,
                           const ExtractOptions& options, const Progress& progress) {
    std::vector<std::size_t> indices(options.indices ? 0 : library.size());
    std::iota(indices.begin(), indices.end(), 0);
    if (options.indices) indices = *options.indices;
    std::erase_if(indices, [&](std::size_t index) { return library.info(index).empty() && options.trimmed; });
    const std::vector<std::string> names =
        options.trimmed ? std::vector<std::string>() : file_names_of(library);
    const Rect common = options.trimmed ? Rect() : common_frame(library);

    make_folder(folder);
    const auto extract = [&](std::size_t job, int /*worker*/) {
        const std::size_t index = indices[job];
        Frame frame{library.info(index), library.decode(index)};
        if (!options.trimmed) {
            const Rect area = frame.info.frame_width > 0
                                  ? Rect{0, 0, frame.info.frame_width, frame.info.frame_height}
                                  : common;
            if (std::max(area.width, area.height) > limits::kImageSide) {
                throw Error(fmt::format(
                    "{}: the frame of entry {} is {}x{}, and the limit is {} a side; use --trimmed", name,
                    index, area.width, area.height, limits::kImageSide));
            }
            frame.pixels = restore_frame(frame, area);
        }
        const fs::path target =
            prepare_target(folder, (options.trimmed ? std::to_string(index) : names[index]) + ".png");
        if (std::error_code absent; fs::equivalent(target, name, absent))
            throw Error(fmt::format(
                "{}: would be overwritten by its own entry {}; extract into another folder", name, index));
        write_png(target, frame.pixels);
    };
    parallel_for(indices.size(), options.threads, extract, progress);
    return indices.size();
}

}  // namespace voxatlas
