#include "voxatlas/sprites/sprite_import.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <numeric>
#include <utility>

#include "voxatlas/sprites/detail/fields.hpp"
#include "voxatlas/sprites/detail/source_files.hpp"
#include "voxatlas/sprites/detail/unique_names.hpp"

namespace voxatlas {

/// Turns each source's files into frames and animations.
class SpriteImport::Planner {
public:
    explicit Planner(SpriteImport& result) : result_(result), options_(result.options_) {}

    void add(detail::Source& source) {
        source_name_ = source.name;
        if (source.is_tree) {
            if (const int uses = ++tree_name_uses_[source.name]; uses > 1)
                source_name_ += fmt::format("-{}", uses);
        }
        folder_animations_.clear();
        for (detail::SourceFile& file : source.files) {
            result_.paths_.push_back(file.file.path);
            if (file.sheet) {
                add_sheet(file);
            } else if (file.durations_ms.size() > 1) {
                note_animated(file);
                add_sequence(file, detail::animated_frame_readers(file.file, file.durations_ms.size()),
                             file.durations_ms, file.plays);
            } else if (options_.grid) {
                add_sequence(file, detail::grid_frame_readers(file.file, *options_.grid), {}, 0);
            } else {
                add_still(source, file);
            }
            detail::require_entry_count(file.file.path, result_.size());
        }
    }

    void finish() {
        const LibraryReader* existing = options_.existing;
        result_.names_ = detail::make_unique_names(std::move(frame_names_), [&](const std::string& name) {
            return existing != nullptr && existing->find(name);
        });
        std::vector<std::string> names = detail::make_unique_names(
            std::move(animation_names_),
            [&](const std::string& name) { return existing != nullptr && existing->find_animation(name); });
        for (std::size_t number = 0; number < names.size(); ++number) {
            SpriteAnimation& animation = result_.animations_[number];
            animation.name = std::move(names[number]);
            animation.durations_ms.resize(animation.frames.size());
            std::ranges::replace(animation.durations_ms, 0U, options_.duration_ms);
        }
    }

private:
    void add_frame(detail::FrameReader reader, std::string name, const std::string& sheet = {}) {
        result_.readers_.push_back(std::move(reader));
        frame_names_.push_back({std::move(name), sheet, source_name_});
    }

    void add_animation(SpriteAnimation animation, const std::string& sheet = {}) {
        animation_names_.push_back(
            {animation.name.empty() ? "animation" : animation.name, sheet, source_name_});
        result_.animations_.push_back(std::move(animation));
    }

    void note_animated(const detail::SourceFile& file) {
        if (!result_.first_animated_file_) result_.first_animated_file_ = file.file.path;
    }

    void add_still(const detail::Source& source, const detail::SourceFile& file) {
        if (source.is_tree) {
            const std::size_t slash = file.name.rfind('/');
            const std::string& top = source.wrapper.empty() ? source_name_ : source.wrapper;
            const std::string folder = slash == std::string::npos ? "" : file.name.substr(0, slash);
            const auto [known, is_new] = folder_animations_.emplace(folder, result_.animations_.size());
            if (is_new) add_animation({folder.empty() ? top : folder});
            result_.animations_[known->second].frames.push_back(result_.size());
        }
        // The one frame of an APNG need not be the picture that a PNG decoder gives.
        add_frame(file.durations_ms.empty() ? detail::still_frame_reader(file.file)
                                            : detail::animated_frame_readers(file.file, 1).front(),
                  file.name);
    }

    void add_sequence(const detail::SourceFile& file, std::vector<detail::FrameReader> readers,
                      std::vector<std::uint32_t> durations_ms, std::uint32_t plays) {
        std::vector<std::size_t> frames(readers.size());
        std::iota(frames.begin(), frames.end(), result_.size());
        add_animation({file.name, std::move(frames), std::move(durations_ms), plays});
        for (std::size_t number = 0; number < readers.size(); ++number)
            add_frame(std::move(readers[number]), fmt::format("{}/{}", file.name, number));
    }

    void add_sheet(detail::SourceFile& file) {
        detail::ImportedSheet& sheet = *file.sheet;
        for (const detail::InputFile& part : sheet.files) result_.paths_.push_back(part.path);
        for (SpriteAnimation& animation : sheet.animations) {
            note_animated(file);
            if (animation.name.empty()) animation.name = file.name;
            for (std::size_t& frame : animation.frames) frame += result_.size();
            add_animation(std::move(animation), file.name);
        }
        for (std::size_t number = 0; number < sheet.frames.size(); ++number) {
            const std::string& name = sheet.names[number];
            add_frame(std::move(sheet.frames[number]),
                      name.empty() ? fmt::format("{}/{}", file.name, number) : name, file.name);
        }
    }

    SpriteImport& result_;
    const ImportOptions& options_;
    std::vector<detail::WantedName> frame_names_;
    std::vector<detail::WantedName> animation_names_;
    std::map<std::string, int> tree_name_uses_;

    // Of the current source.
    std::string source_name_;
    std::map<std::string, std::size_t> folder_animations_;
};

SpriteImport::SpriteImport(std::span<const std::filesystem::path> inputs, ImportOptions options)
    : options_(std::move(options)) {
    detail::SourceFiles found = detail::find_source_files(inputs, options_.threads, options_.warn);
    zips_ = std::move(found.zips);
    Planner planner(*this);
    for (detail::Source& source : found.sources) planner.add(source);
    planner.finish();
}

Frame SpriteImport::read(std::size_t index) const {
    Frame frame = readers_[index]();
    FrameInfo& info = frame.info;
    info.name = names_[index];
    if (!info.pivot && options_.pivot)
        info.pivot = *options_.pivot * glm::vec2(info.frame_width, info.frame_height);
    return frame;
}

void SpriteImport::add_to(LibraryWriter& writer, const Progress& progress) const {
    const std::size_t first = writer.size();
    writer.add(
        size(), [&](std::size_t index) { return read(index); }, progress);
    if (writer.version() == 1) {
        if (first_animated_file_ && options_.warn) {
            options_.warn(
                fmt::format("{}: its frames are kept, but a version 1 library cannot hold its animations",
                            first_animated_file_->string()));
        }
        return;
    }
    for (SpriteAnimation animation : animations_) {
        for (std::size_t& frame : animation.frames) frame += first;
        writer.set_animation(animation);
    }
}

}  // namespace voxatlas
