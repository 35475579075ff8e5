#pragma once

#include <array>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "voxatlas/blocks/theme.hpp"

namespace voxatlas {

struct ThemeOptions {
    /// A name or path for load_layout(). Left out: the .toml beside the image, else "beta".
    std::optional<std::string> layout;
    std::optional<Grid> grid;
};

/// @throws Error if the source or its layout is missing or damaged, or the image is no grid.
[[nodiscard]] Theme load_theme(const std::filesystem::path& source, const ThemeOptions& options = {});

inline constexpr std::array<std::string_view, 3> kBuiltinThemes{"meadow", "storybook", "numbered"};

[[nodiscard]] Theme builtin_theme(std::string_view name = kBuiltinThemes[0]);

/// Tile number i + 1 is plain `colours[i]`.
[[nodiscard]] Theme palette_theme(std::span<const Rgba, 256> colours);

}  // namespace voxatlas
