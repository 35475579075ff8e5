#include "voxatlas/sprites/library_writer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <optional>
#include <string>
#include <utility>

#include "voxatlas/core/limits.hpp"
#include "voxatlas/core/parallel.hpp"
#include "voxatlas/sprites/detail/fields.hpp"
#include "voxatlas/sprites/detail/versions.hpp"

namespace voxatlas {
namespace {

using detail::LockedPath;
using detail::StartFrom;

void require_storable(const Frame& frame, std::string_view label) {
    const auto& [info, image] = frame;
    const auto [shortest, longest] =
        std::minmax({info.width, info.height, info.frame_width, info.frame_height});
    if (shortest < 0 || longest > limits::kImageSide || (info.width == 0) != (info.height == 0)) {
        throw Error(fmt::format("{}: cannot store a {}x{} picture of a {}x{} frame; the longest side is {}",
                                label, info.width, info.height, info.frame_width, info.frame_height,
                                limits::kImageSide));
    }
    if (image.width != info.width || image.height != info.height ||
        image.pixels.size() != static_cast<std::size_t>(info.width) * info.height) {
        throw Error(fmt::format("{}: its info says {}x{} but its picture is {}x{}, with {} pixels", label,
                                info.width, info.height, image.width, image.height, image.pixels.size()));
    }
    if (info.name.size() > limits::kFrameNameBytes) {
        throw Error(fmt::format("{}: its name is {} bytes long, and the limit is {}", label, info.name.size(),
                                limits::kFrameNameBytes));
    }
    detail::require_sound_pivot(label, info.pivot);
}

std::unique_ptr<detail::VersionWriter> open_writer(LockedPath target, int version, StartFrom start,
                                                   const WriterOptions& options) {
    if (version == 1) return detail::open_v1_writer(std::move(target), start, options);
    if (version == 2) return detail::open_v2_writer(std::move(target), start, options);
    throw Error(fmt::format("{}: cannot write version {}; choose 1 or 2", target.path().string(), version));
}

// Pictures are encoded again only if they are in another codec than `wanted`.
void copy_entries(const detail::VersionReader& source, const std::filesystem::path& source_path,
                  detail::VersionWriter& target, std::optional<Codec> wanted, const Progress& progress) {
    const auto entry_at = [&](std::size_t index) {
        detail::StoredPicture stored = source.stored(index);
        // Decoded even when it is kept, so that damage is not copied under a fresh checksum.
        detail::NewEntry entry{
            {source.info(index), decode_picture(stored, detail::entry_label(source_path, index))}, {}};
        if (!wanted || codec_of(stored.encoding) == *wanted) entry.stored = std::move(stored);
        return entry;
    };
    target.add_entries(source.size(), entry_at, progress);
    if (target.version() > 1) {
        for (std::size_t number = 0; number < source.animation_count(); ++number)
            target.set_animation(source.animation(number));
    }
    target.commit();
}

}  // namespace

void detail::VersionWriter::add(std::size_t count, const std::function<Frame(std::size_t)>& frame_at,
                                const Progress& progress) {
    const std::size_t first = size();
    require_entry_count(path(), count);  // On its own first, so that the sum cannot wrap round.
    require_entry_count(path(), first + count);
    const auto entry_at = [&](std::size_t index) {
        NewEntry entry{frame_at(index), {}};
        require_storable(entry.frame, entry_label(path(), first + index));
        return entry;
    };
    add_entries(count, entry_at, progress);
}

void detail::VersionWriter::replace(std::size_t index, Frame frame) {
    require_entry(path(), index, size());
    require_storable(frame, entry_label(path(), index));
    add_entries(1, [&](std::size_t /*number*/) { return NewEntry{std::move(frame), {}}; }, {});
    move_last_picture_to(index);
}

std::unique_ptr<LibraryWriter> LibraryWriter::create(const std::filesystem::path& path,
                                                     const WriterOptions& options) {
    return open_writer(LockedPath::to_replace(path), options.version, StartFrom::nothing, options);
}

std::unique_ptr<LibraryWriter> LibraryWriter::open(const std::filesystem::path& path,
                                                   const WriterOptions& options) {
    LockedPath target = LockedPath::to_edit(path);
    const int version = detail::library_version(target.file());
    return open_writer(std::move(target), version, StartFrom::existing_entries, options);
}

void convert_library(const std::filesystem::path& source, const std::filesystem::path& target,
                     const WriterOptions& options, const Progress& progress) {
    // Locked before the source is read: they may be one file, and a commit in between would be lost.
    const auto writer =
        open_writer(LockedPath::to_replace(target), options.version, StartFrom::nothing, options);
    const auto reader = detail::open_reader(source, options.warn);
    copy_entries(*reader, source, *writer, options.version == 1 ? Codec::png : options.codec, progress);
    if (options.version == 1 && reader->animation_count() > 0 && options.warn)
        options.warn(fmt::format("{}: has the frames but no animations, which version 1 cannot hold",
                                 target.string()));
}

void compact_library(const std::filesystem::path& path, const WriterOptions& options,
                     const Progress& progress) {
    LockedPath target = LockedPath::to_edit(path);
    const auto reader = detail::open_reader(path, options.warn);
    const auto writer = open_writer(std::move(target), reader->version(), StartFrom::nothing, options);
    copy_entries(*reader, path, *writer, std::nullopt, progress);
}

std::size_t verify_library(const std::filesystem::path& path, int threads, const Progress& progress) {
    const auto reader = detail::open_reader(path, [](const std::string& damage) { throw Error(damage); });
    const std::size_t count = reader->size();
    std::atomic<std::size_t> verified = 0;
    parallel_for(count, threads, [&](std::size_t index, int worker) {
        reader->verify(index);
        const std::size_t done = ++verified;
        if (progress && worker == 0 && done < count) progress(done, count);
    });
    for (std::size_t number = 0; number < reader->animation_count(); ++number)
        static_cast<void>(reader->animation(number));
    if (progress) progress(count, count);
    return count;
}

}  // namespace voxatlas
