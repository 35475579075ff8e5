#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "voxatlas/core/file.hpp"
#include "voxatlas/sprites/detail/locked_path.hpp"
#include "voxatlas/sprites/detail/stored_picture.hpp"
#include "voxatlas/sprites/library_reader.hpp"
#include "voxatlas/sprites/library_writer.hpp"

/// What each version implements: the public interfaces, and a way for stored pictures to pass between them.
namespace voxatlas::detail {

class VersionReader : public LibraryReader {
public:
    [[nodiscard]] virtual StoredPicture stored(std::size_t index) const = 0;
    /// Reads all of an entry and makes every check that its version allows.
    virtual void verify(std::size_t index) const = 0;
};

struct NewEntry {
    Frame frame;
    std::optional<StoredPicture> stored;  ///< The same pixels, to be kept rather than encoded again.
};

class VersionWriter : public LibraryWriter {
public:
    using EntryAt = std::function<NewEntry(std::size_t)>;

    virtual void add_entries(std::size_t count, const EntryAt& entry_at, const Progress& progress) = 0;
    void add(std::size_t count, const std::function<Frame(std::size_t)>& frame_at,
             const Progress& progress) final;
    void replace(std::size_t index, Frame frame) final;

protected:
    /// The last entry's picture goes to `index`, and the last entry is dropped.
    virtual void move_last_picture_to(std::size_t index) = 0;
    [[nodiscard]] virtual const std::filesystem::path& path() const = 0;
};

[[nodiscard]] std::unique_ptr<VersionReader> open_reader(const std::filesystem::path& path, const Warn& warn);
[[nodiscard]] std::unique_ptr<VersionReader> open_v1_reader(File file);
[[nodiscard]] std::unique_ptr<VersionReader> open_v2_reader(File file, const Warn& warn);

enum class StartFrom { nothing, existing_entries };

[[nodiscard]] std::unique_ptr<VersionWriter> open_v1_writer(LockedPath target, StartFrom start,
                                                            const WriterOptions& options);
[[nodiscard]] std::unique_ptr<VersionWriter> open_v2_writer(LockedPath target, StartFrom start,
                                                            const WriterOptions& options);

}  // namespace voxatlas::detail
