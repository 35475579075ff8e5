#include "voxatlas/theme/load_theme.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "voxatlas/core/assets.hpp"
#include "voxatlas/image/codec.hpp"
#include "voxatlas/theme/layout.hpp"

namespace voxatlas {

Theme load_theme(const std::filesystem::path& source, const ThemeOptions& options) {
    Image image = read_image(source);
    const std::filesystem::path beside = std::filesystem::path(source).replace_extension(".toml");
    Layout layout =
        load_layout(options.layout.value_or(std::filesystem::exists(beside) ? beside.string() : "beta"));
    Atlas atlas = make_atlas(std::move(image), options.grid ? options.grid : layout.grid, source.string());
    std::erase_if(layout.texture_map, [&](const auto& entry) {
        return !std::ranges::all_of(entry.second,
                                    [&](const FaceLook& look) { return atlas.holds(look.tile); });
    });
    return {source.filename().string(), layout.name, std::move(atlas), std::move(layout.texture_map)};
}

Theme builtin_theme(std::string_view name) {
    const std::string file = fmt::format("assets/atlases/{}.png", name);
    return {std::string(name), "beta", make_atlas(decode_image(embedded_file(file), file), {}, file),
            load_layout("beta").texture_map};
}

Theme palette_theme(std::span<const Rgba, 256> colours) {
    constexpr int kTileSize = 4;
    Theme theme{
        .name = "palette", .layout = "numbered", .atlas = {Image(16 * kTileSize, 16 * kTileSize), Grid()}};
    for (int index = 0; index < 256; ++index) {
        const Rect area = theme.atlas.area_of(tile_at(index, Grid()));
        const Rgba colour = colours[index];
        paste(theme.atlas.image, Image(kTileSize, kTileSize, {colour.r, colour.g, colour.b, 255}), area.x,
              area.y);
    }
    return theme;
}

}  // namespace voxatlas
