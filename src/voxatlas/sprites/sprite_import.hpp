#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <glm/vec2.hpp>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "voxatlas/archive/file_tree.hpp"
#include "voxatlas/sprites/library_reader.hpp"
#include "voxatlas/sprites/library_writer.hpp"

namespace voxatlas {

struct ImportOptions {
    std::optional<glm::ivec2> grid;   ///< Columns and rows to cut each still image into.
    std::uint32_t duration_ms = 100;  ///< For frames whose file gives none.
    std::optional<glm::vec2> pivot;   ///< For frames whose file gives none; from 0 to 1 across the frame.
    const LibraryReader* existing = nullptr;  ///< No name is given that it has.
    int threads = 0;
    Warn warn;
};

/// The frames and animations in some images, sheets, folders and zips. docs/sprites.md says how they are
/// ordered and named.
///
///     SpriteImport(inputs).add_to(*writer);
///     writer->commit();
class SpriteImport {
public:
    /// Decodes no image. @throws Error if an input holds no frame, or a sheet's JSON makes no sense.
    explicit SpriteImport(std::span<const std::filesystem::path> inputs, ImportOptions options = {});

    [[nodiscard]] std::size_t size() const { return readers_.size(); }
    /// Of every file that is read. One that lies in a zip names no file.
    [[nodiscard]] const std::vector<std::filesystem::path>& paths() const { return paths_; }
    /// Their frames count from 0.
    [[nodiscard]] const std::vector<SpriteAnimation>& animations() const { return animations_; }

    /// Decodes and trims one. Safe from several threads, and quickest in order.
    [[nodiscard]] Frame read(std::size_t index) const;

    /// Appends the frames and the animations. Warns if version 1 loses any that a file gave.
    void add_to(LibraryWriter& writer, const Progress& progress = {}) const;

private:
    class Planner;

    ImportOptions options_;
    std::vector<std::unique_ptr<FileTree>> zips_;
    std::vector<std::filesystem::path> paths_;
    std::vector<std::function<Frame()>> readers_;
    std::vector<std::string> names_;
    std::vector<SpriteAnimation> animations_;
    std::optional<std::filesystem::path> first_animated_file_;
};

}  // namespace voxatlas
