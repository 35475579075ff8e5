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
    /// For an atlas image: a name or path for load_layout(). Left out: the .toml beside the image, else
    /// the layout that the image looks like, else "beta".
    std::optional<std::string> layout;
    std::optional<Grid> grid;
    std::optional<int> tile_size;  ///< Left out: the source's commonest.
    bool read_every_file = false;  ///< Also decode the images that no block uses, to find damage.
    /// Only the findings are wanted: the theme may have no usable art, which saves most of a large pack's
    /// memory.
    bool findings_only = false;
    /// The blocks that a layout may name.
    std::shared_ptr<const BlockRegistry> registry = make_builtin_registry();
};

/// Something that the artist should fix.
struct Problem {
    std::string file;
    std::string message;
    bool lost_art = false;  ///< The file could not be used, or not at its size, which every command warns of.

    [[nodiscard]] std::string text() const { return file + ": " + message; }
};

struct LoadedTheme {
    Theme theme;
    std::vector<Problem> problems;
    std::vector<std::string> missing;  ///< Block types with a face from the default theme.
    int tile_size = 0;  ///< The width of the atlas's tiles, as it would be without `findings_only`.
};

/// Makes one theme of an atlas image; of a Minecraft, ClassiCube or Luanti pack, zipped or not; or of a
/// folder of tiles or a sprite library. What the source lacks comes from the default theme.
///
/// Loading again decodes only the files that changed, and a tile that has become unreadable keeps its
/// last good picture. Use it from one thread at a time.
class ThemeLoader {
public:
    explicit ThemeLoader(std::filesystem::path source, ThemeOptions options = {});
    ~ThemeLoader();

    /// @throws Error if the source or its layout is missing or damaged, or an atlas image is no grid.
    [[nodiscard]] LoadedTheme load();

    /// The files and folders whose change would change the result, whether or not they exist.
    [[nodiscard]] std::vector<std::filesystem::path> inputs() const;

private:
    std::filesystem::path source_;
    ThemeOptions options_;
    std::unique_ptr<detail::ImageCache> cache_;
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
