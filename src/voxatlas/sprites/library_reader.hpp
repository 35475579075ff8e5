#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string_view>

#include "voxatlas/core/error.hpp"
#include "voxatlas/sprites/frame.hpp"
#include "voxatlas/sprites/sprite_animation.hpp"

namespace voxatlas {

/// A sprite library file of either version, as it was when it was opened: a writer that appends to it
/// later changes nothing here. Every member may be called from several threads at once.
class LibraryReader {
public:
    /// Whether the file starts as a library does.
    [[nodiscard]] static bool is_library(const std::filesystem::path& path);

    /// Reads no pixels. A version 2 index is read, and its damage found, as entries are asked for.
    /// `warn` hears of a damaged header slot, which the other slot stands in for.
    /// @throws Error if the file is missing, cut off, damaged or past the limits.
    [[nodiscard]] static std::unique_ptr<LibraryReader> open(const std::filesystem::path& path,
                                                             const Warn& warn = {});

    virtual ~LibraryReader() = default;

    [[nodiscard]] virtual int version() const = 0;
    [[nodiscard]] virtual std::size_t size() const = 0;

    // These throw an Error that names the file and the entry, for damage and for an index past size().

    [[nodiscard]] virtual FrameInfo info(std::size_t index) const = 0;
    /// The trimmed picture, for one seek. An empty entry gives an image of no size.
    [[nodiscard]] virtual Image decode(std::size_t index) const = 0;
    /// Equal for entries that share their stored pixels, and for no others. 0 for an empty entry.
    [[nodiscard]] virtual std::uint64_t picture_id(std::size_t index) const = 0;
    /// The first entry of that name.
    [[nodiscard]] virtual std::optional<std::size_t> find(std::string_view name) const = 0;

    // Version 1 has no animations.

    [[nodiscard]] virtual std::size_t animation_count() const = 0;
    [[nodiscard]] virtual SpriteAnimation animation(std::size_t number) const = 0;
    [[nodiscard]] virtual std::optional<std::size_t> find_animation(std::string_view name) const = 0;
};

}  // namespace voxatlas
