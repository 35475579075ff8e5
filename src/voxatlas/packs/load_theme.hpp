#pragma once

#include <array>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "voxatlas/blocks/registry.hpp"
#include "voxatlas/core/error.hpp"
#include "voxatlas/look/theme.hpp"

namespace voxatlas {

namespace detail {
class ImageCache;
}

struct ThemeOptions {
    /// Packs that lie beneath the source. The first is nearest the top. The word "game" is find_game().
    std::vector<std::filesystem::path> bases;
    /// For an atlas image: a name or path for load_layout(). Left out: the .toml beside the image, else
    /// the layout that the image looks like, else "beta".
    std::optional<std::string> layout;
    std::optional<Grid> grid;
    /// Scales the source's textures to tiles of this size. Left out: each keeps its size, and a tile has the
    /// commonest.
    std::optional<int> tile_size;
    bool whole_tiles = false;  ///< Blows up the small textures that a layout's rows would show.
    /// Also reads the files that no block uses, to find damage, and lists all that an artist should know.
    bool review = false;
    /// Only the findings are wanted: the theme may have no usable art, which saves most of a large pack's
    /// memory.
    bool findings_only = false;
    /// Hears of a broken model when a block first needs it: once, on any thread, for as long as the theme's
    /// registry lives. Left out: each is lost art from the start.
    Warn warn;
};

/// Something that the artist should fix.
struct Problem {
    std::string file;
    std::string message;
    bool lost_art = false;  ///< The file could not be used, or not at its size, which every command warns of.
    bool deferred = false;  ///< ThemeOptions::warn hears of it, if a block ever needs the file.

    [[nodiscard]] std::string text() const { return file + ": " + message; }
};

struct LoadedTheme {
    Theme theme;
    std::vector<Problem> problems;
    // These three are filled in only for ThemeOptions::review.
    std::vector<std::string> missing;   ///< Built-in blocks with a face from the default theme.
    std::vector<std::string> borrowed;  ///< Those with a face that was painted for another block.
    std::vector<std::string> unused;    ///< The source's images that no block shows.
    int tile_size = 0;  ///< The width of the atlas's tiles, as it would be without `findings_only`.
};

/// Makes one theme of an atlas image; of a Minecraft, ClassiCube or Luanti pack, zipped or not; or of a
/// folder of tiles or a sprite library. What the source lacks comes from its bases, and then from the default
/// theme. If the source is empty, the first base takes its place.
///
/// Loading again decodes only the files that changed, and a tile that has become unreadable keeps its
/// last good picture. Use it from one thread at a time.
class ThemeLoader {
public:
    /// @throws Error if a base is "game", and none is installed.
    explicit ThemeLoader(const std::filesystem::path& source, ThemeOptions options = {});
    ~ThemeLoader();

    /// @throws Error if the source or its layout is missing or damaged, or an atlas image is no grid.
    [[nodiscard]] LoadedTheme load();

    /// The files and folders whose change would change the result, whether or not they exist.
    [[nodiscard]] std::vector<std::filesystem::path> inputs() const;

private:
    std::vector<std::filesystem::path> sources_;  // The top one first.
    ThemeOptions options_;
    std::vector<detail::ImageCache> caches_;  // One for each.
};

[[nodiscard]] inline LoadedTheme load_theme(const std::filesystem::path& source,
                                            const ThemeOptions& options = {}) {
    return ThemeLoader(source, options).load();
}

/// Tells `warn`, if it is set, of the art that was lost.
[[nodiscard]] Theme with_warnings(LoadedTheme loaded, const Warn& warn);

inline constexpr std::array<std::string_view, 3> kBuiltinThemes{"meadow", "storybook", "numbered"};

[[nodiscard]] Theme builtin_theme(std::string_view name = kBuiltinThemes[0]);

/// Tile number i + 1 is plain `colours[i]`.
[[nodiscard]] Theme palette_theme(std::span<const Rgba, 256> colours);

}  // namespace voxatlas
