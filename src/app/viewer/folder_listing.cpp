#include "app/viewer/folder_listing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <system_error>

#include "app/user_folders.hpp"
#include "voxatlas/core/error.hpp"
#include "voxatlas/core/file.hpp"
#include "voxatlas/core/platform.hpp"
#include "voxatlas/core/text.hpp"

namespace voxatlas::app {

bool is_save_folder(const std::filesystem::path& folder) {
    return file_status(folder / "level.dat").has_value();
}

std::vector<FolderEntry> list_folder(const std::filesystem::path& folder,
                                     std::span<const std::string> extensions) {
    using Kind = FolderEntry::Kind;
    std::vector<FolderEntry> entries;
    std::error_code error;
    for (std::filesystem::directory_iterator it(folder, error); !error && it != end(it);
         it.increment(error)) {
        const std::filesystem::path& path = it->path();
        const std::string name = path.filename().string();
        if (!extensions.empty() && name.starts_with('.')) continue;
        if (std::error_code ignored; it->is_directory(ignored)) {
            entries.push_back({name, is_save_folder(path) ? Kind::save : Kind::folder});
        } else if (extensions.empty() ||
                   std::ranges::count(extensions, lower_case(path.extension().string())) > 0) {
            if (const auto status = file_status(path)) entries.push_back({name, Kind::file, status->size});
        }
    }
    if (error) throw Error(fmt::format("{}: {}", folder.filename().string(), error.message()));
    std::ranges::sort(entries, [](const FolderEntry& a, const FolderEntry& b) {
        if ((a.kind == Kind::file) != (b.kind == Kind::file)) return b.kind == Kind::file;
        return natural_less(a.name, b.name);
    });
    return entries;
}

std::vector<Place> usual_places() {
    std::error_code error;
    const std::filesystem::path home = platform::user_home_folder();
    const std::filesystem::path working = std::filesystem::current_path(error);
    std::vector<Place> wanted{{"Home", home}, {"Working folder", working}};
    for (const char* name : {"Desktop", "Documents", "Downloads"}) wanted.push_back({name, home / name});
    for (const std::filesystem::path& launcher : platform::launcher_folders()) {
        wanted.push_back({"Minecraft", exists(launcher / "saves", error) ? launcher : ""});
        wanted.push_back({"Prism Launcher", launcher / "instances"});
    }
    wanted.push_back({"Edited worlds", data_folder()});
    if (!working.has_root_name()) wanted.push_back({"Computer", working.root_path()});
    for (char drive = 'C'; working.has_root_name() && drive <= 'Z'; ++drive)
        wanted.push_back({fmt::format("Drive {}:", drive), fmt::format("{}:\\", drive)});

    std::vector<Place> places;
    for (const Place& place : wanted) {
        const bool is_new = std::ranges::count(places, place.folder, &Place::folder) == 0;
        if (is_new && place.folder.is_absolute() && is_directory(place.folder, error))
            places.push_back(place);
    }
    return places;
}

}  // namespace voxatlas::app
