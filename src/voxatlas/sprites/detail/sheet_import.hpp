#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "voxatlas/sprites/detail/frame_readers.hpp"

namespace voxatlas::detail {

/// A sprite sheet with all its pages.
struct ImportedSheet {
    std::vector<std::string> names;  ///< Empty where a frame has none.
    std::vector<FrameReader> frames;
    std::vector<SpriteAnimation>
        animations;                ///< A name may be empty, and a duration 0, where the file gives none.
    std::vector<InputFile> files;  ///< Every JSON file and image.
    std::string signature;         ///< Equal for two descriptions of the same frames and animations.
};

/// The file at a path, on the disk or in a zip.
using FindInput = std::function<std::optional<InputFile>(const std::filesystem::path&)>;

/// Reads the JSON of any other pages, and no image. `first` is the parsed content of `json`.
/// @throws Error if a page is missing, or an animation names a frame that no page has.
[[nodiscard]] ImportedSheet import_sheet(const InputFile& json, SheetJson first, const FindInput& find);

}  // namespace voxatlas::detail
