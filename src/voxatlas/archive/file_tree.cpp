#include "voxatlas/archive/file_tree.hpp"

#include <fmt/format.h>
#include <zip.h>

#include <algorithm>
#include <mutex>
#include <optional>
#include <string_view>

#include "voxatlas/core/error.hpp"
#include "voxatlas/core/file.hpp"
#include "voxatlas/core/text.hpp"

namespace voxatlas {
namespace {

namespace fs = std::filesystem;

bool is_litter(std::string_view name) {
    return (name.starts_with('.') && name != "." && name != "..") || name == "__MACOSX";
}

void require_few_files(const fs::path& tree, std::uint64_t count) {
    if (count > limits::kTreeFiles)
        throw Error(
            fmt::format("{}: holds more than the limit of {} files", tree.string(), limits::kTreeFiles));
}

class Folder final : public FileTree {
public:
    explicit Folder(const fs::path& root) : root_(root.string()) {
        if (!root_.ends_with('/')) root_ += '/';
        list(root, "");
    }

    [[nodiscard]] Bytes read(const Entry& entry, std::uint64_t limit) const override {
        return read_file(entry.full_name, limit);
    }

private:
    void list(const fs::path& folder, const std::string& prefix) {
        std::error_code error;
        for (fs::directory_iterator it(folder, error); !error && it != fs::directory_iterator();
             it.increment(error)) {
            const std::string name = it->path().filename().string();
            std::error_code vanished;  // An editor may remove a file while we list.
            if (is_litter(name)) continue;
            if (it->is_directory(vanished)) {
                if (!it->is_symlink(vanished)) list(it->path(), prefix + name + '/');
            } else if (const std::optional<FileStatus> status = file_status(it->path())) {
                const std::string inside = prefix + name;
                entries_.push_back({inside, root_ + inside, status->stamp, status->size, 0});
                require_few_files(folder, entries_.size());
            }
        }
        if (error && prefix.empty())
            throw Error(fmt::format("{}: cannot list it: {}", folder.string(), error.message()));
    }

    std::string root_;  // A slash follows it on every system, as it follows a zip's name.
};

class Zip final : public FileTree {
public:
    explicit Zip(const fs::path& path) {
        int failure = 0;
        archive_.reset(zip_open(path.string().c_str(), ZIP_RDONLY, &failure));
        if (!archive_)
            throw Error(
                fmt::format("{}: the zip is cut off or damaged; download or make it again", path.string()));
        const zip_int64_t count = zip_get_num_entries(archive_.get(), 0);
        require_few_files(path, count);
        std::uint64_t unpacked = 0;
        for (zip_int64_t index = 0; index < count; ++index) {
            zip_stat_t status;
            if (zip_stat_index(archive_.get(), index, 0, &status) != 0 || status.name == nullptr) continue;
            unpacked += std::min<std::uint64_t>(status.size, limits::kUnpackedBytes + 1);
            if (unpacked > limits::kUnpackedBytes) {
                throw Error(fmt::format("{}: unpacks to more than the limit of {} bytes", path.string(),
                                        limits::kUnpackedBytes));
            }
            std::string name = status.name;
            std::ranges::replace(name, '\\', '/');
            if (name.ends_with('/') || std::ranges::any_of(split(name, "/"), is_litter)) continue;
            entries_.push_back({name, path.string() + '/' + name, status.size << 32 ^ status.crc, status.size,
                                status.index});
        }
    }

    [[nodiscard]] Bytes read(const Entry& entry, std::uint64_t limit) const override {
        const auto fail = [&](std::string_view cause) {
            throw Error(fmt::format("{}: cannot be unpacked: {}", entry.full_name, cause));
        };
        if (entry.size > limit)
            fail(fmt::format("it is {} bytes long, and the limit is {}", entry.size, limit));
        const std::scoped_lock lock(mutex_);
        const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> file(
            zip_fopen_index(archive_.get(), entry.handle, 0), zip_fclose);
        if (!file) fail(zip_strerror(archive_.get()));
        // In steps, since the stated size may be false; and on to the end, where the checksum is tested.
        constexpr std::uint64_t kStep = 1 << 20;
        Bytes bytes;
        for (zip_int64_t count = 1; count > 0 && bytes.size() <= entry.size;) {
            const std::size_t done = bytes.size();
            bytes.resize(std::min(done + kStep, entry.size + 1));
            count = zip_fread(file.get(), &bytes[done], bytes.size() - done);
            if (count < 0) fail(zip_file_strerror(file.get()));
            bytes.resize(done + count);
        }
        if (bytes.size() != entry.size) fail("it is not as long as the zip says");
        return bytes;
    }

private:
    std::unique_ptr<zip_t, void (*)(zip_t*)> archive_{nullptr, zip_discard};
    mutable std::mutex mutex_;
};

}  // namespace

std::string_view FileTree::Entry::file_name() const {
    return std::string_view(path).substr(path.rfind('/') + 1);
}

std::string_view FileTree::Entry::stem() const { return file_name().substr(0, file_name().rfind('.')); }

std::string FileTree::Entry::extension() const { return lower_case(file_name().substr(stem().size())); }

bool FileTree::is_tree(const fs::path& path) {
    std::error_code error;
    return fs::is_directory(path, error) || as_text(read_file_start(path, 2)) == "PK";
}

std::unique_ptr<FileTree> FileTree::open(const fs::path& path) {
    std::unique_ptr<FileTree> tree;
    if (std::error_code error; fs::is_directory(path, error)) {
        tree = std::make_unique<Folder>(path);
    } else {
        tree = std::make_unique<Zip>(path);
    }
    std::ranges::stable_sort(tree->entries_, natural_less, &Entry::path);
    return tree;
}

std::uint64_t change_stamp(const fs::path& path) {
    if (std::error_code error; !fs::is_directory(path, error))
        return file_status(path).value_or(FileStatus{}).stamp;
    try {
        const Folder folder(path);
        std::uint64_t stamp = 1;
        for (const FileTree::Entry& entry : folder.entries())
            stamp += (entry.stamp | 1) * (std::hash<std::string>()(entry.path) | 1);
        return stamp;
    } catch (const Error&) {
        return 0;  // As for a missing file. Loading it will say why.
    }
}

}  // namespace voxatlas
