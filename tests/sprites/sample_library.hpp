#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "support/images.hpp"
#include "voxatlas/sprites/library_writer.hpp"

namespace voxatlas::test {

inline constexpr std::size_t kSampleBytes = 8 * 8 * sizeof(Rgba);

/// 8 x 8 pixels at (index, 2) of a 20 x 12 frame. The picture repeats after `distinct` frames.
inline Frame sample_frame(std::size_t index, std::size_t distinct = 100) {
    Image pixels = gradient_image(8, 8);
    pixels.at(0, 0).r = index % distinct;
    return {{"f" + std::to_string(index), static_cast<int>(index), 2, 8, 8, 20, 12}, pixels};
}

inline std::filesystem::path write_library(const std::filesystem::path& path,
                                           const std::vector<Frame>& frames) {
    const auto writer = LibraryWriter::create(path);
    writer->add(frames.size(), [&](std::size_t index) { return frames[index]; });
    writer->commit();
    return path;
}

inline std::filesystem::path write_samples(const std::filesystem::path& path, std::size_t count,
                                           std::size_t distinct = 100) {
    std::vector<Frame> frames;
    while (frames.size() < count) frames.push_back(sample_frame(frames.size(), distinct));
    return write_library(path, frames);
}

}  // namespace voxatlas::test
