#include <fmt/format.h>

#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>

#include "voxatlas/sprites/detail/fields.hpp"
#include "voxatlas/sprites/detail/in_order.hpp"
#include "voxatlas/sprites/detail/v2_animations.hpp"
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

    [[nodiscard]] int version() const override { return 2; }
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

    void set_pivot(std::size_t index, std::optional<glm::vec2> pivot) override {
        require_entry(path(), index, entries_.size());
        require_sound_pivot(entry_label(path(), index), pivot);
        entries_[index].info.pivot = pivot;
    }

    void set_animation(const SpriteAnimation& animation) override {
        require_sound_animation(path(), animation, entries_.size());
        if (const auto known = animation_numbers_.find(animation.name); known != animation_numbers_.end()) {
            animations_[known->second] = animation;
            return;
        }
        if (animations_.size() == limits::kLibraryEntries) {
            throw Error(fmt::format("{}: would have more than the limit of {} animations; split the library",
                                    path().string(), limits::kLibraryEntries));
        }
        animation_numbers_.emplace(animation.name, animations_.size());
        animations_.push_back(animation);
    }

    void remove_animation(std::string_view name) override {
        const auto removed = animation_numbers_.extract(std::string(name));
        if (!removed)
            throw Error(fmt::format("{}: has no animation called {}", path().string(), quoted_name(name)));
        animations_.erase(animations_.begin() + static_cast<std::ptrdiff_t>(removed.mapped()));
        for (auto& [other, number] : animation_numbers_) {
            if (number > removed.mapped()) --number;
        }
    }

    void commit() override {
        const Index index = make_index(end_, entries_);
        if (target_.has_draft()) {
            kept_end_ = end_ = index.state.end();  // The draft may reach the path even if a later step fails.
            publish(index);
        } else if (!is_mostly_waste(index) || !try_rewrite()) {
            commit_in_place(index);
        }
    }

private:
    struct Prepared {
        V2Entry entry;
        std::optional<StoredPicture> unwritten;
    };

    /// All that follows the pictures.
    struct Index {
        V2State state;
        Bytes bytes;
    };

    [[nodiscard]] const std::filesystem::path& path() const override { return target_.path(); }

    void move_last_picture_to(std::size_t index) override {
        V2Entry& last = entries_.back();
        last.info.name = std::move(entries_[index].info.name);
        last.info.pivot = entries_[index].info.pivot;
        entries_[index] = std::move(last);
        entries_.pop_back();
    }

    [[nodiscard]] Index make_index(std::uint64_t position, std::span<const V2Entry> entries) const {
        Bytes bytes = v2_index_bytes(position, entries);
        append_bytes(bytes, v2_animation_block_bytes(position + bytes.size(), entries, animations_));
        const std::uint64_t after_records = bytes.size() - entries.size() * kV2RecordBytes;
        if (after_records > UINT32_MAX)
            throw Error(
                fmt::format("{}: its names and animations are past 4 GiB; split it", path().string()));
        return {{generation_ + 1, position, static_cast<std::uint32_t>(entries.size()),
                 static_cast<std::uint32_t>(after_records)},
                std::move(bytes)};
    }

    void publish(const Index& index) {
        target_.file().write(index.state.index_position, index.bytes);
        for (const int slot : {0, 1}) write_v2_slot(target_.file(), slot, index.state);
        target_.publish_draft();
        generation_ = index.state.generation;
        kept_end_ = end_ = index.state.end();
        newest_slot_ = 0;
    }

    void commit_in_place(const Index& index) {
        File& file = target_.file();
        file.write(index.state.index_position, index.bytes);
        generation_ = index.state.generation;
        // From here on a slot may point at these bytes, even if a later step fails.
        kept_end_ = end_ = index.state.end();
        file.sync();
        // The first write commits. The second makes a copy, so that damage to one slot loses nothing.
        for (int written = 0; written < 2; ++written) {
            write_v2_slot(file, 1 - newest_slot_, index.state);
            file.sync();
            newest_slot_ = 1 - newest_slot_;
        }
        target_.require_in_place();
    }

    // A rewrite then copies less than was wasted since the last one, so it at most doubles what commits
    // write.
    [[nodiscard]] bool is_mostly_waste(const Index& index) const {
        constexpr std::uint64_t kHarmlessBytes = 8 << 10;
        std::unordered_set<std::uint64_t> counted;
        std::uint64_t used = kV2HeaderBytes + index.bytes.size();
        for (const V2Entry& entry : entries_) {
            if (counted.insert(entry.picture.position).second) used += entry.picture.length;
        }
        return index.state.end() > 2 * used + kHarmlessBytes;
    }

    // Returns the entries at their new positions, and where the pictures end. They keep their checksums, so a
    // damaged one is still known to be.
    std::pair<std::vector<V2Entry>, std::uint64_t> copy_pictures_to_draft() {
        write_v2_signature(target_.file());
        std::vector<V2Entry> moved = entries_;
        std::map<std::pair<std::uint64_t, std::uint32_t>, std::uint64_t> new_positions;
        std::uint64_t end = kV2HeaderBytes;
        for (V2Entry& entry : moved) {
            V2Picture& picture = entry.picture;
            if (picture.length == 0) continue;
            const auto [place, is_new] = new_positions.try_emplace({picture.position, picture.length}, end);
            if (is_new) {
                target_.file().write(end, read_bytes(target_.published(), picture.position, picture.length));
                end += picture.length;
            }
            picture.position = place->second;
        }
        return {std::move(moved), end};
    }

    /// Commits into a new file. False if the folder is read-only or full, which need not stop an append.
    bool try_rewrite() {
        target_.require_in_place();
        try {
            target_.start_draft();
            auto [moved, end] = copy_pictures_to_draft();
            publish(make_index(end, moved));
            entries_ = std::move(moved);
        } catch (const Error&) {
            target_.discard_draft();
            return false;
        } catch (...) {
            target_.discard_draft();
            throw;
        }
        pictures_.clear();
        for (const V2Entry& entry : entries_) remember(entry.picture);
        return true;
    }

    void read_existing(const Warn& warn) {
        File& file = target_.file();
        const V2Header header = read_v2_header(file, warn);
        const V2Index index(file, header.state);
        const V2AnimationBlock block(file, header.state, index);
        entries_.reserve(index.size());
        for (std::size_t i = 0; i < index.size(); ++i) {
            V2Entry& entry = entries_.emplace_back(index.entry(i));
            entry.info.pivot = block.pivot(i);
            remember(entry.picture);
        }
        for (std::size_t number = 0; number < block.size(); ++number) set_animation(block.animation(number));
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
    std::vector<SpriteAnimation> animations_;
    std::unordered_map<std::string, std::size_t> animation_numbers_;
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
