#include "voxatlas/packs/find_game.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <string>
#include <tuple>

#include "voxatlas/core/error.hpp"
#include "voxatlas/core/file.hpp"
#include "voxatlas/core/limits.hpp"
#include "voxatlas/core/platform.hpp"
#include "voxatlas/core/text.hpp"
#include "voxatlas/packs/detail/json_fields.hpp"

namespace voxatlas {
namespace {

struct InstalledGame {
    std::filesystem::path jar;
    std::string version;
    std::string released;  // "2025-06-17T11:10:28+00:00"; empty if the launcher does not say.
};

std::vector<std::filesystem::path> folders_in(const std::filesystem::path& folder) {
    std::vector<std::filesystem::path> folders;
    std::error_code error;
    for (std::filesystem::directory_iterator it(folder, error); !error && it != end(it); it.increment(error))
        folders.push_back(it->path());
    std::ranges::sort(folders);
    return folders;
}

void add_if_installed(const std::filesystem::path& jar, const std::filesystem::path& description,
                      std::vector<InstalledGame>& games) {
    if (file_status(jar).value_or(FileStatus{}).size == 0) return;
    InstalledGame game{jar, jar.parent_path().filename().string()};
    try {
        const nlohmann::json root = detail::parse_pack_json(read_file(description, limits::kTextBytes), "");
        const detail::JsonFields fields(root, "a version", "");
        // A mod loader's version has the day of its own release, and at most a copy of the game's jar.
        game.version = fields.text("inheritsFrom", game.version);
        if (fields.find("inheritsFrom") == nullptr) game.released = fields.text("releaseTime", "");
    } catch (const Error&) {
        game.released.clear();  // Its name still tells its version.
    }
    games.push_back(std::move(game));
}

// "1.21.4" and "26.1", but not the snapshot "25w14a", whose number is a year's.
bool is_numbered_version(std::string_view version) {
    const std::size_t end = version.find_first_not_of("0123456789");
    return end > 0 && end != std::string_view::npos && version[end] == '.';
}

bool has_lower_version(const InstalledGame& a, const InstalledGame& b) {
    if (is_numbered_version(a.version) != is_numbered_version(b.version))
        return is_numbered_version(b.version);
    // "26.1-pre-1" comes before "26.1".
    const auto number = [](std::string_view version) { return version.substr(0, version.find('-')); };
    if (number(a.version) != number(b.version)) return natural_less(number(a.version), number(b.version));
    const bool a_is_final = number(a.version) == a.version;
    const bool b_is_final = number(b.version) == b.version;
    return a_is_final != b_is_final ? b_is_final : natural_less(a.version, b.version);
}

}  // namespace

std::filesystem::path find_game(std::span<const std::filesystem::path> launchers) {
    std::vector<InstalledGame> games;
    std::vector<std::string> searched;
    for (const std::filesystem::path& launcher : launchers) {
        searched.push_back(launcher.string());
        for (const std::filesystem::path& folder : folders_in(launcher / "versions")) {
            const std::string version = folder.filename().string();
            add_if_installed(folder / (version + ".jar"), folder / (version + ".json"), games);
        }
        for (const std::filesystem::path& folder : folders_in(launcher / "libraries/com/mojang/minecraft")) {
            const std::string version = folder.filename().string();
            add_if_installed(folder / fmt::format("minecraft-{}-client.jar", version),
                             launcher / "meta/net.minecraft" / (version + ".json"), games);
        }
    }
    if (games.empty()) {
        throw Error(fmt::format("game: no version of Minecraft is installed in {}; give the path of its jar",
                                fmt::join(searched, ", ")));
    }
    // Only dates can place a snapshot among the releases, and only names can place a version with no date.
    const InstalledGame& by_date = *std::ranges::max_element(games, {}, &InstalledGame::released);
    const InstalledGame& by_name = *std::ranges::max_element(games, has_lower_version);
    const bool is_dated = std::ranges::any_of(games, [&](const InstalledGame& game) {
        return game.version == by_name.version && !game.released.empty();
    });
    return is_dated ? by_date.jar : by_name.jar;
}

std::filesystem::path base_path(const std::filesystem::path& given) {
    return given.native() == std::filesystem::path("game").native() ? find_game(platform::launcher_folders())
                                                                    : given;
}

}  // namespace voxatlas
