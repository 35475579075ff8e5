#include <fmt/format.h>

#include <mutex>
#include <optional>
#include <unordered_map>
#include <utility>
#include <vector>

#include "voxatlas/sprites/detail/fields.hpp"
#include "voxatlas/sprites/detail/in_order.hpp"
#include "voxatlas/sprites/detail/v2_index.hpp"
#include "voxatlas/sprites/detail/versions.hpp"

namespace voxatlas::detail {
namespace {

class V2Writer final : public VersionWriter {
public:
    V2Writer(LockedPath target, StartFrom start, const WriterOptions& options)
        : target_(std::move(target)), codec_(options.codec), threads_(options.threads) {
        if (start == StartFrom::existing_entries) {
            read_existing(options.warn);
        } else {
            target_.start_draft();
            write_v2_signature(target_.file());
        }
    }

    ~V2Writer() override {
        try {
            if (end_ > kept_end_) target_.file().truncate(kept_end_);
        } catch (const std::exception&) {
            // Readers ignore uncommitted bytes, and the next writer cuts them off.
        }
    }

    [[nodiscard]] std::size_t size() const override { return entries_.size(); }

    void add_entries(std::size_t count, const EntryAt& entry_at, const Progress& progress) override {
        std::vector<V2Entry> added;
        make_in_order(
            count, threads_, [&](std::size_t index) { return prepare(entry_at(index)); },
            [&](Prepared next) { added.push_back(store(std::move(next))); }, progress);
        entries_.insert(entries_.end(), added.begin(), added.end());
    }

    void remove(std::size_t index) override {
        require_entry(path(), index, entries_.size());
        entries_[index] = {};
    }

    void commit() override {
        File& file = target_.file();
        V2State state = write_v2_index(file, end_, entries_);
        state.generation = ++generation_;
        // From here on a slot may point at these bytes, even if a later step fails.
        kept_end_ = end_ = state.end();
        if (target_.has_draft()) {
            for (const int slot : {0, 1}) write_v2_slot(file, slot, state);
            target_.publish_draft();
            return;
        }
        file.sync();
        // The first write commits. The second makes a copy, so that damage to one slot loses nothing.
        for (int written = 0; written < 2; ++written) {
            write_v2_slot(file, 1 - newest_slot_, state);
            file.sync();
            newest_slot_ = 1 - newest_slot_;
        }
        target_.require_in_place();
    }

private:
    struct Prepared {
        V2Entry entry;
        std::optional<StoredPicture> unwritten;
    };

    [[nodiscard]] const std::filesystem::path& path() const override { return target_.path(); }

    void read_existing(const Warn& warn) {
        File& file = target_.file();
        const V2Header header = read_v2_header(file, warn);
        const V2Index index(file, header.state);
        entries_.reserve(index.size());
        for (std::size_t i = 0; i < index.size(); ++i)
            remember(entries_.emplace_back(index.entry(i)).picture);
        generation_ = header.state.generation;
        newest_slot_ = header.slot;
        // What follows the index is a killed writer's, unless the damaged slot pointed at it.
        if (!header.other_slot_is_damaged && file.size() > header.state.end())
            file.truncate(header.state.end());
        kept_end_ = end_ = file.size();
    }

    // Runs on several threads at once.
    Prepared prepare(NewEntry added) {
        const Image& pixels = added.frame.pixels;
        Prepared prepared{.entry = {std::move(added.frame.info), {}}, .unwritten = {}};
        if (pixels.pixels.empty()) return prepared;

        V2Picture& picture = prepared.entry.picture;
        picture.pixel_checksum = checksum_of_pixels(pixels);
        const auto has_these_pixels = [&](const StoredPicture& old) {
            return decode_picture(old, {}) == pixels;
        };
        if (const auto equal = find_picture(picture.pixel_checksum, has_these_pixels)) {
            picture = *equal;
        } else {
            prepared.unwritten = added.stored ? std::move(*added.stored) : encode_picture(pixels, codec_);
        }
        return prepared;
    }

    // Runs for one entry at a time, in order.
    V2Entry store(Prepared prepared) {
        if (prepared.unwritten) {
            const StoredPicture& stored = *prepared.unwritten;
            V2Picture& picture = prepared.entry.picture;
            // Its twin may have been written while this one was encoded.
            const auto twin = find_picture(picture.pixel_checksum, [&](const StoredPicture& old) {
                return old == stored || decode_picture(old, {}) == decode_picture(stored, {});
            });
            picture = twin ? *twin : append(stored, picture.pixel_checksum);
        }
        return std::move(prepared.entry);
    }

    V2Picture append(const StoredPicture& stored, std::uint64_t pixel_checksum) {
        if (end_ + stored.bytes.size() > limits::kLibraryBytes) {
            throw Error(fmt::format("{}: would be longer than the limit of {} GiB; compact or split it",
                                    path().string(), limits::kLibraryBytes >> 30));
        }
        const V2Picture picture{.position = end_,
                                .length = static_cast<std::uint32_t>(stored.bytes.size()),
                                .encoding = stored.encoding,
                                .width = stored.width,
                                .height = stored.height,
                                .stored_checksum = checksum(stored.bytes),
                                .pixel_checksum = pixel_checksum};
        end_ += picture.length;  // First, so that the destructor also cuts off a write that fails halfway.
        target_.file().write(picture.position, stored.bytes);
        remember(picture);
        return picture;
    }

    void remember(const V2Picture& picture) {
        const std::scoped_lock lock(pictures_mutex_);
        if (picture.length != 0) pictures_.insert_or_assign(picture.pixel_checksum, picture);
    }

    // The checksum only names a candidate; `is_equal` decides.
    template <class Predicate>
    std::optional<V2Picture> find_picture(std::uint64_t pixel_checksum, const Predicate& is_equal) {
        std::unique_lock lock(pictures_mutex_);
        const auto found = pictures_.find(pixel_checksum);
        if (found == pictures_.end()) return std::nullopt;
        const V2Picture candidate = found->second;
        lock.unlock();
        try {
            if (is_equal(read_v2_picture(target_.file(), candidate, {}))) return candidate;
        } catch (const Error&) {
            // A damaged picture is not shared: the new entry gets a sound one of its own.
        }
        return std::nullopt;
    }

    LockedPath target_;
    Codec codec_;
    int threads_;
    std::vector<V2Entry> entries_;
    std::uint64_t generation_ = 0;
    int newest_slot_ = 0;
    std::uint64_t end_ = kV2HeaderBytes;
    std::uint64_t kept_end_ = kV2HeaderBytes;  // Bytes from here to end_ are not committed.

    std::mutex pictures_mutex_;
    std::unordered_map<std::uint64_t, V2Picture> pictures_;  // By pixel checksum.
};

}  // namespace

std::unique_ptr<VersionWriter> open_v2_writer(LockedPath target, StartFrom start,
                                              const WriterOptions& options) {
    return std::make_unique<V2Writer>(std::move(target), start, options);
}

}  // namespace voxatlas::detail
