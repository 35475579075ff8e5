#include "voxatlas/formats/detail/save_tree.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <span>
#include <system_error>

#include "voxatlas/archive/file_tree.hpp"
#include "voxatlas/core/error.hpp"

namespace voxatlas::detail {
namespace {

namespace fs = std::filesystem;

class SaveOnDisk final : public SaveTree {
public:
    [[nodiscard]] Listing list(const fs::path& folder) const override {
        Listing listing;
        std::error_code error;
        for (fs::directory_iterator entry(folder, error), end; !error && entry != end;
             entry.increment(error)) {
            std::error_code vanished;
            std::set<std::string>& names = entry->is_directory(vanished) ? listing.folders : listing.files;
            names.insert(entry->path().filename().string());
        }
        return listing;
    }

    [[nodiscard]] std::optional<FileStatus> status(const fs::path& file) const override {
        return file_status(file);
    }

    [[nodiscard]] Bytes read(const fs::path& file, std::uint64_t limit) const override {
        return read_file(file, limit);
    }

    [[nodiscard]] Region open_region(const fs::path& path) const override {
        const auto file = std::make_shared<const File>(File::open(path));
        const auto read_at = [file](std::uint64_t offset, std::span<std::uint8_t> into) {
            file->read(offset, into);
        };
        return {path, file->size(), read_at, read_file};
    }

    [[nodiscard]] bool unpacks_regions() const override { return false; }
};

class SaveInZip final : public SaveTree {
public:
    explicit SaveInZip(const fs::path& zip) : zip_(FileTree::open(zip)) {
        for (const FileTree::Entry& entry : zip_->entries())
            entries_.emplace(normal_path(entry.full_name).generic_string(), &entry);
    }

    [[nodiscard]] Listing list(const fs::path& folder) const override {
        const std::string prefix = normal_path(folder).generic_string() + '/';
        Listing listing;
        auto entry = entries_.lower_bound(prefix);
        while (entry != entries_.end() && entry->first.starts_with(prefix)) {
            const std::size_t slash = entry->first.find('/', prefix.size());
            const std::string name = entry->first.substr(prefix.size(), slash - prefix.size());
            if (slash == std::string::npos) {
                listing.files.insert(name);
                ++entry;
            } else {
                constexpr char kAfterSlash = '/' + 1;
                listing.folders.insert(name);
                entry = entries_.lower_bound(prefix + name + kAfterSlash);
            }
        }
        return listing;
    }

    [[nodiscard]] std::optional<FileStatus> status(const fs::path& file) const override {
        const FileTree::Entry* entry = find(file);
        return entry == nullptr ? std::nullopt : std::optional(FileStatus{entry->size, entry->stamp});
    }

    [[nodiscard]] Bytes read(const fs::path& file, std::uint64_t limit) const override {
        const FileTree::Entry* entry = find(file);
        if (entry == nullptr) throw Error(fmt::format("{}: is not in the zip", file.string()));
        return zip_->read(*entry, limit);
    }

    [[nodiscard]] Region open_region(const fs::path& file) const override {
        constexpr std::uint64_t kMostRegionBytes = kRegionSectorBytes * kRegionSlots * 256;
        const auto bytes = std::make_shared<const Bytes>(read(file, kMostRegionBytes));
        const auto read_at = [bytes](std::uint64_t offset, std::span<std::uint8_t> into) {
            std::ranges::copy(ByteSpan(*bytes).subspan(offset, into.size()), into.begin());
        };
        const auto read_beside = [this](const fs::path& other, std::uint64_t limit) {
            return read(other, limit);
        };
        return {file, bytes->size(), read_at, read_beside};
    }

    [[nodiscard]] bool unpacks_regions() const override { return true; }

private:
    [[nodiscard]] const FileTree::Entry* find(const fs::path& file) const {
        const auto found = entries_.find(normal_path(file).generic_string());
        return found == entries_.end() ? nullptr : found->second;
    }

    std::unique_ptr<const FileTree> zip_;
    std::map<std::string, const FileTree::Entry*> entries_;
};

}  // namespace

std::shared_ptr<const SaveTree> SaveTree::on_disk() { return std::make_shared<SaveOnDisk>(); }

std::shared_ptr<const SaveTree> SaveTree::in_zip(const fs::path& zip) {
    return std::make_shared<SaveInZip>(zip);
}

fs::path normal_path(const fs::path& path) {
    std::error_code ignored;
    const fs::path whole = fs::absolute(path, ignored).lexically_normal();
    return whole.has_filename() ? whole : whole.parent_path();
}

}  // namespace voxatlas::detail
