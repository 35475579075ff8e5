#include <utility>
#include <vector>

#include "voxatlas/sprites/detail/fields.hpp"
#include "voxatlas/sprites/detail/in_order.hpp"
#include "voxatlas/sprites/detail/v1_layout.hpp"
#include "voxatlas/sprites/detail/versions.hpp"

namespace voxatlas::detail {
namespace {

// It has no name, so it goes when it is closed, also if the process is killed.
File scratch_file_beside(const std::filesystem::path& path) {
    return std::move(ReplacementFile(path).file());
}

// Version 1 cannot be changed safely in place. New PNGs wait in a scratch file, and each commit writes a
// whole library from that and the original.
class V1Writer final : public VersionWriter {
public:
    V1Writer(LockedPath target, StartFrom start, int threads)
        : target_(std::move(target)), scratch_(scratch_file_beside(target_.path())), threads_(threads) {
        if (start == StartFrom::nothing) return;
        const File& original = original_.emplace(File::open(target_.path()));
        for (const V1Entry& entry : read_v1_entries(original)) entries_.push_back({entry, &original});
    }

    [[nodiscard]] int version() const override { return 1; }
    [[nodiscard]] std::size_t size() const override { return entries_.size(); }

    void add_entries(std::size_t count, const EntryAt& entry_at, const Progress& progress) override {
        const auto encode = [&](std::size_t index) {
            NewEntry entry = entry_at(index);
            const bool has_png = entry.stored && entry.stored->encoding == Encoding::png;
            StoredPicture png =
                has_png ? std::move(*entry.stored) : encode_picture(entry.frame.pixels, Codec::png);
            return Encoded{entry.frame.info.x, entry.frame.info.y, std::move(png.bytes)};
        };
        std::vector<Located> added;
        const auto keep = [&](const Encoded& next) {
            scratch_.write(scratch_end_, next.png);
            added.push_back(
                {{next.x, next.y, static_cast<std::uint32_t>(next.png.size()), scratch_end_}, &scratch_});
            scratch_end_ += next.png.size();
        };
        make_in_order(count, threads_, encode, keep, progress);
        entries_.insert(entries_.end(), added.begin(), added.end());
    }

    void remove(std::size_t index) override {
        require_entry(path(), index, entries_.size());
        entries_[index].entry = {};
    }

    void set_pivot(std::size_t /*index*/, std::optional<glm::vec2> /*pivot*/) override {
        fail_in_version_1(path(), "pivots");
    }
    void set_animation(const SpriteAnimation& /*animation*/) override {
        fail_in_version_1(path(), "animations");
    }
    void remove_animation(std::string_view /*name*/) override { fail_in_version_1(path(), "animations"); }

    void commit() override {
        target_.start_draft();
        std::uint64_t end = 0;
        const auto append = [&](const Bytes& bytes) {
            target_.file().write(end, bytes);
            end += bytes.size();
        };
        append(v1_header_bytes(entries_.size()));
        for (const auto& [entry, file] : entries_)
            append(v1_entry_bytes(entry, read_bytes(*file, entry.position, entry.length)));
        target_.publish_draft();
    }

private:
    struct Encoded {
        int x;
        int y;
        Bytes png;
    };
    struct Located {
        V1Entry entry;
        const File* file;  // Holds its PNG.
    };

    [[nodiscard]] const std::filesystem::path& path() const override { return target_.path(); }

    void move_last_picture_to(std::size_t index) override {
        entries_[index] = entries_.back();
        entries_.pop_back();
    }

    LockedPath target_;
    std::optional<File> original_;
    File scratch_;
    std::uint64_t scratch_end_ = 0;
    int threads_;
    std::vector<Located> entries_;
};

}  // namespace

std::unique_ptr<VersionWriter> open_v1_writer(LockedPath target, StartFrom start,
                                              const WriterOptions& options) {
    return std::make_unique<V1Writer>(std::move(target), start, options.threads);
}

}  // namespace voxatlas::detail
