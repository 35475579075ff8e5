#include "voxatlas/sprites/detail/sheet_import.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <numeric>
#include <string_view>
#include <unordered_map>
#include <unordered_set>
#include <utility>

#include "voxatlas/core/error.hpp"
#include "voxatlas/core/text.hpp"
#include "voxatlas/sprites/detail/fields.hpp"

namespace voxatlas::detail {
namespace {

struct PageFile {
    InputFile file;
    SheetJson json;
};

// An exporter may write the path that the file had on the artist's machine.
InputFile find_beside(const InputFile& json, std::string name, const FindInput& find) {
    std::ranges::replace(name, '\\', '/');
    const std::filesystem::path given(name);
    const std::filesystem::path folder = json.path.parent_path();
    std::optional<InputFile> found = given.is_relative() ? find(folder / given) : std::nullopt;
    if (!found) found = find(folder / given.filename());
    if (!found) {
        throw Error(fmt::format("{}: needs the file {}, which is missing; put it beside it",
                                json.path.string(), quoted_name(name)));
    }
    return *found;
}

std::vector<PageFile> with_related_pages(const InputFile& json, SheetJson first, const FindInput& find) {
    std::vector<PageFile> pages{{json, std::move(first)}};
    std::unordered_set<std::string> seen{json.identity()};
    for (std::size_t done = 0; done < pages.size(); ++done) {
        for (const std::string& name : std::exchange(pages[done].json.related, {})) {
            const InputFile other = find_beside(pages[done].file, name, find);
            if (!seen.insert(other.identity()).second) continue;
            std::optional<SheetJson> parsed =
                parse_sheet_json(other.read(kSheetJsonBytes), other.path.string());
            if (!parsed) {
                throw Error(fmt::format("{}: is a page of {}, but is not a sprite sheet's JSON",
                                        other.path.string(), json.path.string()));
            }
            pages.push_back({other, std::move(*parsed)});
        }
    }
    std::ranges::stable_sort(pages, natural_less,
                             [](const PageFile& page) { return page.file.path.stem().string(); });
    return pages;
}

// A dot may also be part of a name, as in "walk.001".
std::string name_of_key(const std::string& key) {
    constexpr std::array<std::string_view, 13> kExtensions{".png", ".apng", ".jpg",     ".jpeg", ".webp",
                                                           ".gif", ".bmp",  ".tga",     ".tif",  ".svg",
                                                           ".psd", ".ase",  ".aseprite"};
    const std::size_t dot = std::min(key.rfind('.'), key.size());
    return std::ranges::count(kExtensions, lower_case(key.substr(dot))) > 0 ? key.substr(0, dot) : key;
}

/// Each frame's place: that which it had in its library, if all of them say.
std::vector<std::size_t> places_of(const std::vector<SheetFrame>& frames) {
    std::vector<std::size_t> order(frames.size());
    std::iota(order.begin(), order.end(), 0);
    if (std::ranges::all_of(frames, [](const SheetFrame& frame) { return frame.index.has_value(); }))
        std::ranges::stable_sort(order, {}, [&](std::size_t number) { return *frames[number].index; });
    std::vector<std::size_t> places(frames.size());
    for (std::size_t place = 0; place < order.size(); ++place) places[order[place]] = place;
    return places;
}

SpriteAnimation resolve_keys(const KeyedAnimation& keyed,
                             const std::unordered_map<std::string_view, std::size_t>& by_key,
                             const InputFile& json) {
    SpriteAnimation animation{keyed.name, {}, keyed.durations_ms, keyed.plays};
    for (const std::string& key : keyed.keys) {
        const auto found = by_key.find(key);
        if (found == by_key.end()) {
            throw Error(fmt::format("{}: animation {}: shows the frame {}, which the sheet does not have",
                                    json.path.string(), quoted_name(keyed.name), quoted_name(key)));
        }
        animation.frames.push_back(found->second);
    }
    return animation;
}

/// Their frames count through the pages one after the other.
std::vector<SpriteAnimation> animations_of(const std::vector<PageFile>& pages,
                                           const std::vector<SheetFrame>& frames) {
    std::unordered_map<std::string_view, std::size_t> by_key;
    for (std::size_t number = 0; number < frames.size(); ++number) by_key.emplace(frames[number].key, number);

    std::vector<SpriteAnimation> animations;
    std::unordered_map<std::string, std::size_t> by_name;
    std::size_t first = 0;
    for (const PageFile& page : pages) {
        for (SpriteAnimation tag : page.json.tags) {
            for (std::size_t& frame : tag.frames) frame += first;
            animations.push_back(std::move(tag));
        }
        first += page.json.frames.size();
        for (const KeyedAnimation& keyed : page.json.animations) {
            SpriteAnimation next = resolve_keys(keyed, by_key, page.file);
            if (next.frames.empty()) continue;
            const auto [known, is_new] = by_name.emplace(next.name, animations.size());
            if (is_new) {
                animations.push_back(std::move(next));
            } else if (SpriteAnimation& earlier = animations[known->second]; earlier.frames != next.frames) {
                // Each page lists its own part.
                earlier.frames.insert(earlier.frames.end(), next.frames.begin(), next.frames.end());
                earlier.durations_ms.insert(earlier.durations_ms.end(), next.durations_ms.begin(),
                                            next.durations_ms.end());
            }
        }
    }
    // Aseprite's frames have durations even with no tag.
    if (animations.empty() &&
        std::ranges::any_of(frames, [](const SheetFrame& frame) { return frame.duration_ms > 0; })) {
        animations.push_back(SpriteAnimation::in_turn(frames.size(), 0));
    }
    return animations;
}

}  // namespace

ImportedSheet import_sheet(const InputFile& json, SheetJson first, const FindInput& find) {
    const std::vector<PageFile> pages = with_related_pages(json, std::move(first), find);
    ImportedSheet sheet;
    std::vector<SheetFrame> frames;
    std::vector<FrameReader> readers;
    std::vector<std::string> facts;
    for (const auto& [file, page] : pages) {
        std::vector<InputFile> images;
        for (const std::string& image : page.images) {
            images.push_back(
                find_beside(file, image.empty() ? file.path.stem().string() + ".png" : image, find));
            facts.push_back(images.back().identity());
        }
        for (FrameReader& reader : sheet_frame_readers(images, page.frames, file.path.string()))
            readers.push_back(std::move(reader));
        frames.insert(frames.end(), page.frames.begin(), page.frames.end());
        sheet.files.push_back(file);
        sheet.files.insert(sheet.files.end(), images.begin(), images.end());
    }
    require_entry_count(json.path, frames.size());

    const std::vector<std::size_t> places = places_of(frames);
    sheet.names.resize(frames.size());
    sheet.frames.resize(frames.size());
    for (std::size_t number = 0; number < frames.size(); ++number) {
        const SheetFrame& frame = frames[number];
        sheet.names[places[number]] = name_of_key(frame.key);
        sheet.frames[places[number]] = std::move(readers[number]);
        facts.push_back(fmt::format("{} {} {} {} {}", frame.area.x, frame.area.y, frame.area.width,
                                    frame.area.height, frame.key));
    }
    sheet.animations = animations_of(pages, frames);
    for (SpriteAnimation& animation : sheet.animations) {
        for (std::size_t step = 0; step < animation.frames.size(); ++step) {
            std::size_t& frame = animation.frames[step];
            if (animation.durations_ms[step] == 0) animation.durations_ms[step] = frames[frame].duration_ms;
            frame = places[frame];
        }
        facts.push_back(animation.name);
    }
    std::ranges::sort(facts);
    for (const std::string& fact : facts) sheet.signature += fact + '\0';
    return sheet;
}

}  // namespace voxatlas::detail
