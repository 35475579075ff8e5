#pragma once

#include <array>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string_view>

#include "voxatlas/core/bytes.hpp"
#include "voxatlas/core/error.hpp"
#include "voxatlas/core/progress.hpp"
#include "voxatlas/sprites/frame.hpp"
#include "voxatlas/sprites/sprite_animation.hpp"

namespace voxatlas {

/// How a version 2 library stores pixels. All are lossless. Version 1 always holds PNG.
enum class Codec {
    small,  ///< The default.
    fast,   ///< A larger file that decodes faster.
    raw,
    png,
};

inline constexpr std::array<std::string_view, 4> kCodecNames{"small", "fast", "raw", "png"};

struct WriterOptions {
    int version = 2;  ///< Of a new file; an existing one keeps its own.
    Codec codec = Codec::small;
    int threads = 0;  ///< For encoding; 0 is one for each core.
    Warn warn;
};

/// Writes a sprite library. Readers see nothing until commit(), and a writer that is destroyed or killed
/// at any instant leaves the last committed state. A file has one writer at a time, in any process.
///
///     const auto writer = LibraryWriter::create("run.lib");
///     writer->add(paths.size(), [&](std::size_t i) { return trim_frame(read_image(paths[i])); });
///     writer->commit();
class LibraryWriter {
public:
    /// An empty library, which replaces any file at `path` on its first commit.
    [[nodiscard]] static std::unique_ptr<LibraryWriter> create(const std::filesystem::path& path,
                                                               const WriterOptions& options = {});

    /// @throws Error if the file is no library or is damaged, or if another writer has it.
    [[nodiscard]] static std::unique_ptr<LibraryWriter> open(const std::filesystem::path& path,
                                                             const WriterOptions& options = {});

    virtual ~LibraryWriter() = default;

    [[nodiscard]] virtual int version() const = 0;
    [[nodiscard]] virtual std::size_t size() const = 0;

    /// Appends `frame_at(0)` to `frame_at(count - 1)` in order. Calls it from several threads at once,
    /// and holds only a few frames in memory whatever their number. If it throws, none is added.
    virtual void add(std::size_t count, const std::function<Frame(std::size_t)>& frame_at,
                     const Progress& progress = {}) = 0;

    /// The entry becomes empty, with no name or offsets, so that every other index stays.
    virtual void remove(std::size_t index) = 0;
    /// The entry keeps its name and its pivot.
    virtual void replace(std::size_t index, Frame frame) = 0;

    // Version 1 has no pivots or animations, and throws an Error for these three.

    virtual void set_pivot(std::size_t index, std::optional<glm::vec2> pivot) = 0;
    /// Adds it, or replaces the one of that name.
    virtual void set_animation(const SpriteAnimation& animation) = 0;
    virtual void remove_animation(std::string_view name) = 0;

    /// Returns once the new state is on the disk. May be called again after more changes.
    /// A file that would be more than half waste is written anew.
    virtual void commit() = 0;
};

/// Writes the entries of `source` to `target` in `options.version`. Stored pixels are copied as they are
/// where they are in `options.codec` already, and the PNGs of one version 1 file reach another untouched.
void convert_library(const std::filesystem::path& source, const std::filesystem::path& target,
                     const WriterOptions& options = {}, const Progress& progress = {});

/// Rewrites a library without the space that removed entries and earlier indexes take.
void compact_library(const std::filesystem::path& path, const WriterOptions& options = {},
                     const Progress& progress = {});

/// Decodes and checks every entry, and returns their number.
/// @throws Error for any damage, even one that readers could get round by falling back.
std::size_t verify_library(const std::filesystem::path& path, int threads = 0, const Progress& progress = {});

}  // namespace voxatlas
