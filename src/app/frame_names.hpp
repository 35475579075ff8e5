#pragma once

#include <filesystem>

namespace voxatlas::app {

/// Whether the file's name has "%d", or a form such as "%03d" that pads the number with zeros.
[[nodiscard]] bool has_frame_number(const std::filesystem::path& pattern);

/// `pattern` with `frame` in place of the first such form. Any other percent sign stays as it is.
[[nodiscard]] std::filesystem::path frame_name(const std::filesystem::path& pattern, int frame);

}  // namespace voxatlas::app
