#include "voxatlas/sprites/sheets.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>
#include <string>
#include <utility>

#include "voxatlas/codec/image_file.hpp"
#include "voxatlas/core/file.hpp"
#include "voxatlas/core/parallel.hpp"
#include "voxatlas/image/editing.hpp"
#include "voxatlas/sprites/detail/fields.hpp"
#include "voxatlas/sprites/detail/sheet_layout.hpp"
#include "voxatlas/sprites/frame_files.hpp"

namespace voxatlas {
namespace {

using OutputJson = nlohmann::ordered_json;

OutputJson json_of(Rect rect) {
    return {{"x", rect.x}, {"y", rect.y}, {"w", rect.width}, {"h", rect.height}};
}

/// The JSON of a library's sheet.
class SheetDescription {
public:
    SheetDescription(const LibraryReader& library, const std::vector<SpriteAnimation>& animations,
                     const std::vector<detail::SheetPage>& pages, const SheetFiles& files)
        : library_(library),
          animations_(animations),
          pages_(pages),
          files_(files),
          keys_(file_names_of(library)),
          common_(common_frame(library)),
          page_of_(library.size()),
          durations_ms_(library.size()) {
        for (std::string& key : keys_) key += ".png";
        for (std::size_t page = 0; page < pages.size(); ++page) {
            for (const auto& [index, area] : entries_on(page)) page_of_[index] = page;
        }
        for (const SpriteAnimation& animation : animations) {
            for (std::size_t step = 0; step < animation.frames.size(); ++step) {
                std::uint32_t& duration = durations_ms_[animation.frames[step]];
                if (duration == 0) duration = animation.durations_ms[step];
            }
        }
    }

    [[nodiscard]] bool spans_pages(const SpriteAnimation& animation) const {
        return std::ranges::any_of(
            animation.frames, [&](std::size_t index) { return page_of_[index] != first_page_of(animation); });
    }

    [[nodiscard]] OutputJson page_json(std::size_t page) const {
        OutputJson::object_t frames;
        const std::map<std::size_t, Rect> entries = entries_on(page);
        frames.reserve(entries.size());
        // The names are unique already, and emplace() would search them all.
        for (const auto& [index, area] : entries) frames.emplace_back(keys_[index], frame_json(index, area));
        OutputJson json;
        json["frames"] = std::move(frames);
        add_animations(json, page);

        OutputJson meta = our_meta();
        meta.update(image_json(page));
        meta["scale"] = "1";
        for (const std::filesystem::path& other : files_.images) {
            if (other != files_.images[page])
                meta["related_multi_packs"].push_back(sheet_json_of(other).filename().string());
        }
        json["meta"] = std::move(meta);
        return json;
    }

    [[nodiscard]] OutputJson multiatlas_json() const {
        OutputJson json;
        for (std::size_t page = 0; page < pages_.size(); ++page) {
            OutputJson frames = OutputJson::array();
            for (const auto& [index, area] : entries_on(page)) {
                frames.push_back({{"filename", keys_[index]}});
                frames.back().update(frame_json(index, area));
            }
            OutputJson texture = image_json(page);
            texture["scale"] = 1;
            texture["frames"] = std::move(frames);
            json["textures"].push_back(std::move(texture));
        }
        for (const SpriteAnimation& animation : animations_) json["anims"].push_back(phaser_json(animation));
        json["meta"] = our_meta();
        return json;
    }

private:
    static OutputJson our_meta() { return {{"app", "voxatlas"}, {"version", "1.0"}}; }

    [[nodiscard]] std::size_t first_page_of(const SpriteAnimation& animation) const {
        return page_of_[animation.frames.front()];
    }

    [[nodiscard]] std::map<std::size_t, Rect> entries_on(std::size_t page) const {
        std::map<std::size_t, Rect> in_order;
        for (const detail::PlacedPicture& picture : pages_[page].pictures) {
            for (const std::size_t index : picture.entries) in_order[index] = picture.area;
        }
        return in_order;
    }

    [[nodiscard]] OutputJson image_json(std::size_t page) const {
        return {{"image", files_.images[page].filename().string()},
                {"format", "RGBA8888"},
                {"size", {{"w", pages_[page].width}, {"h", pages_[page].height}}}};
    }

    [[nodiscard]] OutputJson frame_json(std::size_t index, Rect area) const {
        const FrameInfo info = library_.info(index);
        const bool has_size = info.frame_width > 0 && info.frame_height > 0;
        const Rect whole = has_size ? Rect{0, 0, info.frame_width, info.frame_height} : common_;
        const auto offset = [](int at, int origin) { return static_cast<int>(std::int64_t{at} - origin); };
        OutputJson json{{"frame", json_of(area)},
                        {"rotated", false},
                        {"trimmed", info.width != whole.width || info.height != whole.height},
                        {"spriteSourceSize", json_of({offset(info.x, whole.x), offset(info.y, whole.y),
                                                      info.width, info.height})},
                        {"sourceSize", {{"w", whole.width}, {"h", whole.height}}}};
        if (info.pivot) {
            const glm::dvec2 anchor = (glm::dvec2(*info.pivot) - glm::dvec2(whole.x, whole.y)) /
                                      glm::dvec2(whole.width, whole.height);
            json["anchor"] = {{"x", anchor.x}, {"y", anchor.y}};
        }
        if (durations_ms_[index] > 0) json["duration"] = durations_ms_[index];
        json["index"] = index;
        return json;
    }

    // A page has the animations that start on it: "animations" for PixiJS, and "anims" for Phaser.
    void add_animations(OutputJson& json, std::size_t page) const {
        OutputJson::object_t lists;
        OutputJson for_phaser;
        for (const SpriteAnimation& animation : animations_) {
            if (first_page_of(animation) != page) continue;
            OutputJson keys;
            for (const std::size_t index : animation.frames) keys.push_back(keys_[index]);
            lists.emplace_back(animation.name, std::move(keys));
            for_phaser.push_back(phaser_json(animation));
        }
        if (lists.empty()) return;
        json["animations"] = std::move(lists);
        json["anims"] = std::move(for_phaser);
    }

    [[nodiscard]] OutputJson phaser_json(const SpriteAnimation& animation) const {
        const std::string texture = files_.images.front().stem().string();
        OutputJson steps;
        std::uint64_t length_ms = 0;
        for (std::size_t step = 0; step < animation.frames.size(); ++step) {
            const std::uint32_t duration = animation.durations_ms[step];
            steps.push_back(
                {{"key", texture}, {"frame", keys_[animation.frames[step]]}, {"duration", duration}});
            length_ms += duration;
        }
        return {{"key", animation.name},
                {"type", "frame"},
                {"frames", std::move(steps)},
                {"duration", length_ms},
                {"repeat", std::int64_t{animation.plays} - 1}};
    }

    const LibraryReader& library_;
    const std::vector<SpriteAnimation>& animations_;
    const std::vector<detail::SheetPage>& pages_;
    const SheetFiles& files_;
    std::vector<std::string> keys_;
    Rect common_;
    std::vector<std::size_t> page_of_;
    std::vector<std::uint32_t> durations_ms_;  // Where an entry is first shown; 0 if it never is.
};

SheetFiles name_sheet_files(const std::filesystem::path& first_image, std::size_t pages) {
    SheetFiles files{{first_image}};
    while (files.images.size() < pages) {
        files.images.push_back(first_image.parent_path() / fmt::format("{}-{}{}", first_image.stem().string(),
                                                                       files.images.size() + 1,
                                                                       first_image.extension().string()));
    }
    const auto multiatlas = std::filesystem::path(first_image).replace_extension(".multiatlas.json");
    if (pages > 1 || is_our_sheet_json(multiatlas)) files.multiatlas = multiatlas;
    return files;
}

void write_sheet_json(const std::filesystem::path& path, const OutputJson& json) {
    write_file(path, as_bytes(json.dump(1, '\t', false, OutputJson::error_handler_t::replace) + '\n'));
}

}  // namespace

std::filesystem::path sheet_json_of(const std::filesystem::path& image) {
    return std::filesystem::path(image).replace_extension(".json");
}

bool is_our_sheet_json(const std::filesystem::path& json) {
    if (!file_starts_with(json, "{\n\t\"frames\": ") && !file_starts_with(json, "{\n\t\"textures\": "))
        return false;
    return as_text(read_file(json)).find("\n\t\"meta\": {\n\t\t\"app\": \"voxatlas\"") !=
           std::string_view::npos;
}

SheetFiles write_sheets(const LibraryReader& library, const std::filesystem::path& first_image,
                        const SheetOptions& options, const Progress& progress) {
    std::vector<SpriteAnimation> animations(library.animation_count());
    for (std::size_t number = 0; number < animations.size(); ++number)
        animations[number] = library.animation(number);
    const std::vector<detail::SheetPage> pages = detail::lay_out_sheet(library, animations, options.side);
    SheetFiles files = name_sheet_files(first_image, pages.size());
    if (options.check) options.check(files);
    const SheetDescription description(library, animations, pages, files);

    std::size_t total = 0;
    for (const detail::SheetPage& page : pages) total += page.pictures.size();
    std::size_t on_earlier_pages = 0;
    const auto report = [&](std::size_t done, std::size_t /*on_this_page*/) {
        if (progress) progress(on_earlier_pages + done, total);
    };
    for (std::size_t number = 0; number < pages.size(); ++number) {
        const detail::SheetPage& page = pages[number];
        Image image(page.width, page.height);
        const auto paste_picture = [&](std::size_t job, int /*worker*/) {
            const detail::PlacedPicture& picture = page.pictures[job];
            paste(image, library.decode(picture.entries[0]), picture.area.x, picture.area.y);
        };
        parallel_for(page.pictures.size(), options.threads, paste_picture, report);
        write_png(files.images[number], image);
        write_sheet_json(sheet_json_of(files.images[number]), description.page_json(number));
        on_earlier_pages += page.pictures.size();
    }
    if (files.multiatlas) write_sheet_json(*files.multiatlas, description.multiatlas_json());

    const auto split = std::ranges::find_if(
        animations, [&](const SpriteAnimation& next) { return description.spans_pages(next); });
    if (split != animations.end() && options.warn) {
        options.warn(
            fmt::format("{}: the animation {} does not fit on one page; in PixiJS, make it with "
                        "AnimatedSprite.fromFrames",
                        first_image.string(), detail::quoted_name(split->name)));
    }
    return files;
}

}  // namespace voxatlas
