#pragma once

#include <cstdint>
#include <glm/vec2.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "voxatlas/core/bytes.hpp"
#include "voxatlas/image/editing.hpp"
#include "voxatlas/sprites/sprite_animation.hpp"

/// The JSON beside a sprite sheet, as Aseprite, TexturePacker and write_sheets() give it.
/// A duration of 0 means that the file gives none.
namespace voxatlas::detail {

inline constexpr std::uint64_t kSheetJsonBytes = 256 << 20;

struct SheetFrame {
    std::string key;       ///< Its name in the file.
    std::size_t page = 0;  ///< In SheetJson::images.
    Rect area;             ///< As it lies on that page.
    bool rotated = false;  ///< A quarter turn clockwise.
    glm::ivec2 offset{0};  ///< In the untrimmed frame.
    glm::ivec2 whole_size{0};
    std::optional<glm::vec2> pivot;
    std::uint32_t duration_ms = 0;
    std::optional<int> index;  ///< In the library that our own sheet was made from.
};

/// Its frames may be in another page's file.
struct KeyedAnimation {
    std::string name;
    std::vector<std::string> keys;
    std::vector<std::uint32_t> durations_ms;
    std::uint32_t plays = 0;
};

struct SheetJson {
    std::vector<std::string> images;   ///< Empty text where the file names none.
    std::vector<std::string> related;  ///< The files of the other pages.
    std::vector<SheetFrame> frames;
    std::vector<SpriteAnimation> tags;  ///< Of `frames`.
    std::vector<KeyedAnimation> animations;
};

/// Nothing for JSON of another kind, or for other text that does not speak of frames.
/// @throws Error, which names the file and the frame or tag, if it is a sheet's and makes no sense.
[[nodiscard]] std::optional<SheetJson> parse_sheet_json(ByteSpan bytes, std::string_view file);

}  // namespace voxatlas::detail
