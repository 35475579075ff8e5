#pragma once

#include <cstdint>
#include <filesystem>
#include <span>
#include <string>
#include <vector>

// What the file browser shows.
namespace voxatlas::app {

struct FolderEntry {
    enum class Kind { folder, save, file };

    std::string name;
    Kind kind = Kind::file;
    std::uint64_t size = 0;  ///< Of a file, in bytes.
};

/// Whether it holds a level.dat, as a Minecraft save does.
[[nodiscard]] bool is_save_folder(const std::filesystem::path& folder);

/// Its folders, and then its files that have one of `extensions`, each in natural order. With no `extensions`
/// it lists every file, and hidden entries too. @throws Error if the folder cannot be read.
[[nodiscard]] std::vector<FolderEntry> list_folder(const std::filesystem::path& folder,
                                                   std::span<const std::string> extensions);

struct Place {
    std::string name;
    std::filesystem::path folder;
};

/// Those that exist of the working folder, the user's folders, Minecraft's, and the root.
[[nodiscard]] std::vector<Place> usual_places();

}  // namespace voxatlas::app
