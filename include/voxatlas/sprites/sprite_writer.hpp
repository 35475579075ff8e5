#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "voxatlas/core/error.hpp"
#include "voxatlas/sprites/sprite.hpp"
#include "voxatlas/sprites/sprite_animation.hpp"

namespace voxatlas {

class LibraryWriter;

struct NewFrameOptions {
    std::string name{};
    std::optional<glm::vec2> pivot{};  ///< In pixels from the picture's top left corner.
};

/// Makes or changes a sprite library, also while readers have it open. In `voxatlas::io`.
///
///     SpriteWriter writer = SpriteWriter::open("hero.lib");
///     const std::size_t shut = writer.add(eyes_shut, {.name = "blink/1"});
///     writer.set_animation({.name = "blink", .frames = {0, shut}, .durations_ms = {2000, 120}});
///     writer.commit();
///
/// Nothing shows until commit(), and a writer that is destroyed or killed at any instant leaves the last
/// commit. A file has one writer at a time, in any process, and a writer is for one thread at a time.
/// A change that cannot be stored throws an Error, and is not made. A version 1 library stays in that
/// version, which keeps no names and refuses pivots and animations.
class SpriteWriter {
public:
    /// An empty library, which replaces any file at `path` on its first commit.
    [[nodiscard]] static SpriteWriter create(const std::filesystem::path& path);
    /// @throws Error if the file is no library or is damaged, or if another writer has it.
    [[nodiscard]] static SpriteWriter open(const std::filesystem::path& path, const Warn& warn = {});

    SpriteWriter(SpriteWriter&& other) noexcept;
    SpriteWriter& operator=(SpriteWriter&& other) noexcept;
    ~SpriteWriter();

    [[nodiscard]] std::size_t size() const;

    /// Trims a whole frame and appends it. Returns its index.
    std::size_t add(const Image& picture, const NewFrameOptions& options = {});
    /// The frame keeps its index, name and pivot.
    void replace(std::size_t index, const Image& picture);
    /// The frame becomes empty, so that every other index stays. Animations show nothing for its time.
    void remove(std::size_t index);
    void set_pivot(std::size_t index, std::optional<glm::vec2> pivot);

    /// Adds it, or replaces the one of that name. Each duration must be at least 1 ms.
    void set_animation(const SpriteAnimation& animation);
    /// Its frames stay.
    void remove_animation(std::string_view name);

    /// Returns once the changes are on the disk. May be called again after more changes.
    void commit();

private:
    SpriteWriter(std::filesystem::path path, std::unique_ptr<LibraryWriter> writer);

    std::filesystem::path path_;
    std::unique_ptr<LibraryWriter> writer_;
};

}  // namespace voxatlas
