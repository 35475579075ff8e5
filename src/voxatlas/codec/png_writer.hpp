#pragma once

#include <cstdint>
#include <filesystem>
#include <string>

#include "voxatlas/core/file.hpp"
#include "voxatlas/image/image.hpp"

struct png_struct_def;
struct png_info_def;

namespace voxatlas {

/// Writes an RGBA PNG a band of rows at a time, so that the picture need not fit in memory.
/// The file at its path is replaced by finish(), or not at all.
class PngWriter {
public:
    /// @throws Error, here and below, if the file cannot be written.
    PngWriter(const std::filesystem::path& path, int width, int height);
    PngWriter(const PngWriter&) = delete;
    PngWriter& operator=(const PngWriter&) = delete;
    ~PngWriter();

    /// The next rows, which are as wide as the picture.
    void add(const Image& band);
    /// Call it after the last row.
    void finish();

private:
    /// Runs calls of libpng, and turns its long jump into an Error.
    template <class Calls>
    void guarded(Calls calls);

    std::string name_;
    ReplacementFile output_;
    std::uint64_t written_ = 0;
    Bytes encoded_;  // And not written yet.
    png_struct_def* png_;
    png_info_def* info_;
};

}  // namespace voxatlas
