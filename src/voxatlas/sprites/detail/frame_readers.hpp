#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "voxatlas/sprites/detail/input_file.hpp"
#include "voxatlas/sprites/detail/sheet_json.hpp"
#include "voxatlas/sprites/frame.hpp"

/// Readers for the frames of one file. The file is decoded when the first of them is called, and its memory
/// is freed once each has been called. They may be called from several threads.
namespace voxatlas::detail {

/// Gives a trimmed frame with no name.
using FrameReader = std::function<Frame()>;

[[nodiscard]] FrameReader still_frame_reader(const InputFile& file);

/// Of a GIF, APNG or WebP. Memory stays low while they are called in about their order.
[[nodiscard]] std::vector<FrameReader> animated_frame_readers(const InputFile& file, std::size_t count);

/// Row by row.
[[nodiscard]] std::vector<FrameReader> grid_frame_readers(const InputFile& file, glm::ivec2 grid);

/// `json` is the name that errors give.
[[nodiscard]] std::vector<FrameReader> sheet_frame_readers(std::span<const InputFile> pages,
                                                           std::span<const SheetFrame> frames,
                                                           const std::string& json);

}  // namespace voxatlas::detail
