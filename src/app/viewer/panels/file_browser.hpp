#pragma once

#include <array>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "app/viewer/folder_listing.hpp"
#include "app/viewer/panels/panel_layout.hpp"

namespace voxatlas::app {

/// What a FileBrowser asks the user for.
struct FileQuestion {
    std::string title;
    std::filesystem::path folder;
    std::vector<std::string> extensions;  ///< Of the files to list. To save: one for each of the `formats`.
    std::vector<std::string> formats;     ///< Their names. With none, it asks for a file to open.
    std::string stem;                     ///< Suggested for a new file.
    std::string remark;
};

struct FileAnswer {
    std::filesystem::path path;
    int format = 0;
};

/// A dialog that picks a file or a folder to open, or the name of a file to write. It writes nothing itself.
class FileBrowser {
public:
    explicit FileBrowser(FileQuestion question);

    /// Returns the answer, in the frame in which it is given.
    [[nodiscard]] std::optional<FileAnswer> draw(const Area& room);
    [[nodiscard]] bool is_cancelled() const { return cancelled_; }
    [[nodiscard]] const std::filesystem::path& folder() const { return folder_; }

private:
    [[nodiscard]] bool saves() const { return !question_.formats.empty(); }
    void enter(const std::filesystem::path& folder);
    void set_name(const std::string& name);
    void choose_format(int format);
    void press(const FolderEntry& entry);
    void accept();

    void draw_trail();
    void draw_places(float height);
    void draw_entries(float height);
    void draw_entry(int number);
    void draw_footer();

    FileQuestion question_;
    std::vector<Place> places_;
    std::filesystem::path folder_;
    std::vector<FolderEntry> entries_;
    std::optional<std::filesystem::path> next_folder_;  // Entered between frames.
    std::array<char, 1024> name_{};
    int format_ = 0;
    bool lists_all_ = false;
    bool scrolls_to_top_ = false;
    bool focuses_name_ = true;
    std::string complaint_;
    std::filesystem::path to_replace_;  // The user has been warned that it exists.
    std::optional<FileAnswer> answer_;
    bool cancelled_ = false;
};

}  // namespace voxatlas::app
