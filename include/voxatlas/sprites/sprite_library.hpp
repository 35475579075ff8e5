#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <mutex>
#include <optional>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "voxatlas/core/error.hpp"
#include "voxatlas/sprites/sprite.hpp"
#include "voxatlas/sprites/sprite_animation.hpp"

namespace voxatlas {

class LibraryReader;

using FrameIndices = std::vector<std::size_t>;

/// A library file, and those of its frames that are in memory. In `voxatlas::io`; needs no OpenGL.
///
///     SpriteLibrary robe("blue_robe.lib");
///     robe.load({0, 1, 2});
///     batch.add(*robe.sprite(1), {.position = {100, 80}});
///     robe.keep_only({0});
///
/// Every call may come at any time, in any order and from any thread. An empty list changes nothing,
/// except in keep_only(). An index past size() or a damaged frame throws an Error, and changes nothing.
class SpriteLibrary {
public:
    /// Reads the index and no pixels, in either version of the format.
    /// `warn` is called for damage that does not stop the library from opening.
    /// @throws Error if the file is missing, cut off or damaged.
    explicit SpriteLibrary(const std::filesystem::path& path, const Warn& warn = {});
    ~SpriteLibrary();

    [[nodiscard]] std::size_t size() const;
    [[nodiscard]] FrameInfo info(std::size_t index) const;
    /// The first frame of that name. The first call reads the index into a table, which later ones search.
    [[nodiscard]] std::optional<std::size_t> find(std::string_view name) const;

    /// In the order that they were added. Each is read from the file when it is asked for.
    [[nodiscard]] std::size_t animation_count() const;
    [[nodiscard]] SpriteAnimation animation(std::size_t number) const;
    [[nodiscard]] std::optional<SpriteAnimation> find_animation(std::string_view name) const;

    /// Decodes these, besides those already loaded, on `threads` threads (0 is one for each core).
    void load(const FrameIndices& indices, int threads = 0);
    void load_all(int threads = 0);
    void unload(const FrameIndices& indices);
    void keep_only(const FrameIndices& indices);

    /// Decodes one frame, and does not load it.
    [[nodiscard]] Sprite read(std::size_t index) const;

    /// Nothing if it is not loaded.
    [[nodiscard]] std::optional<Sprite> sprite(std::size_t index) const;
    [[nodiscard]] std::size_t loaded_count() const;
    /// Identical frames share their pixels, which count once.
    [[nodiscard]] std::size_t loaded_bytes() const;

private:
    struct Picture {
        std::shared_ptr<const Image> pixels;
        std::size_t users = 0;
    };

    void require_valid(const FrameIndices& indices) const;
    void release(const FrameIndices& indices);

    std::unique_ptr<LibraryReader> reader_;
    mutable std::mutex mutex_;
    std::unordered_map<std::size_t, std::uint64_t> picture_of_loaded_;
    std::unordered_map<std::uint64_t, Picture> pictures_;
    std::size_t bytes_ = 0;
};

}  // namespace voxatlas
