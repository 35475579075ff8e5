#include "voxatlas/sprites/detail/source_files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string_view>
#include <unordered_map>
#include <unordered_set>
#include <utility>

#include "voxatlas/codec/animated_image.hpp"
#include "voxatlas/codec/image_file.hpp"
#include "voxatlas/core/parallel.hpp"
#include "voxatlas/core/text.hpp"

namespace voxatlas::detail {
namespace {

struct FoundFile {
    SourceFile source;
    std::size_t input = 0;
    bool in_tree = false;
    std::uint64_t size = 0;  ///< Known in a tree.
    bool is_image = false;
    std::optional<SheetJson> json;
    std::string warning;
};

Bytes start_of(const FoundFile& found) {
    constexpr std::size_t kEnough = 32;
    constexpr std::uint64_t kLargestWorthUnpacking = 64 << 20;
    const InputFile& file = found.source.file;
    if (file.zip == nullptr) return read_file_start(file.path, kEnough);
    return found.size > kLargestWorthUnpacking ? Bytes() : file.read(found.size);
}

// One with an image's extension is meant as a frame, so damage to it must be an error and not a gap.
bool is_meant_as_image(FoundFile& found, const std::string& extension) {
    const std::filesystem::path& path = found.source.file.path;
    if (!found.in_tree || has_image_extension(path) || extension == ".gif" || extension == ".apng")
        return true;
    const Bytes start = start_of(found);
    if (const auto format = unsupported_image_format(start))
        found.warning =
            fmt::format("{}: skipped: it is {} image, which voxatlas does not read", path.string(), *format);
    const std::optional<ImageFormat> format = image_format(start);
    return format && format != ImageFormat::tga;  // Too much else passes for one.
}

void identify(FoundFile& found) {
    const InputFile& file = found.source.file;
    const std::string name = file.path.string();
    const std::string extension = lower_case(file.path.extension().string());
    if (extension == ".json") {
        if (found.size <= kSheetJsonBytes) found.json = parse_sheet_json(file.read(kSheetJsonBytes), name);
        if (!found.json && !found.in_tree)
            throw Error(fmt::format(
                "{}: is not a sprite sheet's JSON, as Aseprite and TexturePacker write it", name));
        return;
    }
    found.is_image = is_meant_as_image(found, extension);
    if (!found.is_image) return;
    // This words the refusal, without reading all of a large file.
    if (!found.in_tree && !image_format(start_of(found))) static_cast<void>(read_image(file.path));
    const Bytes bytes = file.read(limits::kImageBytes);
    if (const auto animated = AnimatedImage::open(bytes, name)) {
        found.source.durations_ms = animated->durations_ms();
        found.source.plays = animated->plays();
    }
}

std::vector<FoundFile> list_inputs(std::span<const std::filesystem::path> inputs,
                                   std::vector<std::unique_ptr<FileTree>>& zips) {
    std::vector<FoundFile> all;
    for (std::size_t input = 0; input < inputs.size(); ++input) {
        const std::filesystem::path& path = inputs[input];
        if (!FileTree::is_tree(path)) {
            all.push_back({{{path}, path.stem().string()}, input});
            continue;
        }
        std::unique_ptr<FileTree> tree = FileTree::open(path);
        const bool is_zip = file_status(path).has_value();
        for (const FileTree::Entry& entry : tree->entries()) {
            const InputFile file =
                is_zip ? InputFile{entry.full_name, tree.get(), &entry} : InputFile{entry.full_name};
            all.push_back({{file, entry.path.substr(0, entry.path.size() - entry.extension().size())},
                           input,
                           true,
                           entry.size});
        }
        if (is_zip) zips.push_back(std::move(tree));
    }
    return all;
}

// Afterwards, a file is either an image that no sheet uses, or the first description of a sheet, or neither.
void import_sheets(std::vector<FoundFile>& all) {
    if (std::ranges::none_of(all, [](const FoundFile& found) { return found.json.has_value(); })) return;
    std::unordered_map<std::string, InputFile> zipped;
    for (const FoundFile& found : all) {
        if (found.source.file.zip != nullptr) zipped.emplace(found.source.file.identity(), found.source.file);
    }
    const FindInput find = [&](const std::filesystem::path& path) -> std::optional<InputFile> {
        if (file_status(path)) return InputFile{path};
        if (path.empty()) return std::nullopt;
        const auto found = zipped.find(InputFile{path}.identity());
        if (found == zipped.end()) return std::nullopt;
        return found->second;
    };

    std::unordered_set<std::string> used;
    std::unordered_set<std::string> signatures;
    for (FoundFile& found : all) {
        if (!found.json || used.contains(found.source.file.identity())) continue;
        ImportedSheet sheet = import_sheet(found.source.file, std::move(*found.json), find);
        for (const InputFile& file : sheet.files) used.insert(file.identity());
        if (signatures.insert(std::move(sheet.signature)).second) found.source.sheet = std::move(sheet);
    }
    for (FoundFile& found : all)
        found.is_image = found.is_image && !used.contains(found.source.file.identity());
}

std::string tree_name(const std::filesystem::path& path) {
    if (file_status(path)) return path.stem().string();
    return (std::filesystem::absolute(path) / "").lexically_normal().parent_path().filename().string();
}

void remove_wrapper(Source& tree) {
    std::string_view shared = tree.files.front().name;
    for (const SourceFile& file : tree.files)
        shared = shared.substr(0, std::ranges::mismatch(shared, file.name).in1 - shared.begin());
    const std::size_t length = shared.rfind('/') + 1;
    tree.wrapper = std::filesystem::path(shared.substr(0, length)).parent_path().filename().string();
    for (SourceFile& file : tree.files) file.name.erase(0, length);
}

bool is_still(const SourceFile& file) { return !file.sheet && file.durations_ms.size() < 2; }

// A shell puts "10.png" before "2.png", so images that are listed together are sorted as a folder's are.
bool continues(const Source& source, const SourceFile& next) {
    const SourceFile& last = source.files.back();
    return !source.is_tree && is_still(last) && is_still(next) &&
           last.file.path.parent_path() == next.file.path.parent_path();
}

}  // namespace

SourceFiles find_source_files(std::span<const std::filesystem::path> inputs, int threads, const Warn& warn) {
    SourceFiles result;
    std::vector<FoundFile> all = list_inputs(inputs, result.zips);
    parallel_for(all.size(), threads, [&](std::size_t number, int /*worker*/) { identify(all[number]); });
    std::vector<bool> has_frames(inputs.size());
    for (const FoundFile& found : all) {
        if (found.is_image || found.json) has_frames[found.input] = true;
    }
    for (std::size_t input = 0; input < inputs.size(); ++input) {
        if (!has_frames[input])
            throw Error(
                fmt::format("{}: holds no PNG, JPEG, WebP, GIF, BMP or TGA image", inputs[input].string()));
    }
    import_sheets(all);

    std::vector<Source>& sources = result.sources;
    std::optional<std::size_t> last_input;
    for (FoundFile& found : all) {
        if (warn && !found.warning.empty()) warn(found.warning);
        if (!found.is_image && !found.source.sheet) continue;
        const std::filesystem::path& input = inputs[found.input];
        if (found.in_tree && last_input != found.input) {
            sources.push_back({tree_name(input), true});
        } else if (!found.in_tree && (sources.empty() || !continues(sources.back(), found.source))) {
            sources.push_back({input.has_parent_path() ? tree_name(input.parent_path()) : ""});
        }
        last_input = found.input;
        sources.back().files.push_back(std::move(found.source));
    }
    for (Source& source : sources) {
        if (source.is_tree) remove_wrapper(source);
        std::ranges::stable_sort(source.files, natural_less, &SourceFile::name);
    }
    return result;
}

}  // namespace voxatlas::detail
