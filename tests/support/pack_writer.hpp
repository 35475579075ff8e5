#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <string_view>

#include "voxatlas/core/bytes.hpp"
#include "voxatlas/image/image.hpp"

namespace voxatlas::test {

/// Contents by path, with "/" between folders.
using FileSet = std::map<std::string, Bytes>;

[[nodiscard]] Bytes bytes_of(std::string_view text);
/// A PNG of one colour.
[[nodiscard]] Bytes flat_png(Rgba colour, int width = 16, int height = 16);
/// A PNG of 16-pixel frames, one above the other.
[[nodiscard]] Bytes strip_png(std::initializer_list<Rgba> colours);

// Each returns `path`.
std::filesystem::path write_folder(const std::filesystem::path& path, const FileSet& files);
/// Stored without compression, and with the names exactly as given.
std::filesystem::path write_zip(const std::filesystem::path& path, const FileSet& files);
[[nodiscard]] Bytes zip_of(const FileSet& files);

}  // namespace voxatlas::test
