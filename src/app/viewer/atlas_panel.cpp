#include "app/viewer/atlas_panel.hpp"

#include <fmt/format.h>
#include <imgui.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <string>
#include <utility>
#include <vector>

#include "app/viewer/widgets.hpp"
#include "voxatlas/blocks/cube.hpp"

namespace voxatlas::app {
namespace {

void draw_atlas(const Atlas& atlas, unsigned texture, const std::optional<FaceLook>& look) {
    const ImVec2 room = ImGui::GetIO().DisplaySize;
    const Grid grid = atlas.grid;
    const float cell = std::max(
        1.0F, std::floor(std::min(0.32F * room.x / static_cast<float>(grid.columns),
                                  (room.y - 19 * ImGui::GetFontSize()) / static_cast<float>(grid.rows))));
    const ImVec2 origin = ImGui::GetCursorScreenPos();
    const auto at = [&](int column, int row) {
        return ImVec2(origin.x + cell * static_cast<float>(column),
                      origin.y + cell * static_cast<float>(row));
    };
    const ImVec2 end = at(grid.columns, grid.rows);

    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    canvas.AddRectFilled(origin, end, IM_COL32(46, 50, 58, 255));
    ImGui::Image(texture_id(texture), {end.x - origin.x, end.y - origin.y}, {0, 1}, {1, 0});
    for (int column = 0; column <= grid.columns; ++column)
        canvas.AddLine(at(column, 0), at(column, grid.rows), IM_COL32(0, 0, 0, 110));
    for (int row = 0; row <= grid.rows; ++row)
        canvas.AddLine(at(0, row), at(grid.columns, row), IM_COL32(0, 0, 0, 110));
    if (!look) return;
    const auto at_uv = [&](float u, float v) {
        return ImVec2(glm::mix(origin.x, end.x, u), glm::mix(end.y, origin.y, v));
    };
    for (const AtlasArea& area : {look->area, look->overlay.value_or(look->area)}) {
        const glm::vec4 uvs = atlas.uvs_of(area);
        canvas.AddRect(at_uv(uvs.x, uvs.y), at_uv(uvs.z, uvs.w), kAccent, 0.0F, ImDrawFlags_None, 3.0F);
    }
}

std::string tail_of(const std::string& path) {
    constexpr std::size_t kRoom = 44;
    return path.size() <= kRoom ? path : "..." + path.substr(path.size() - kRoom + 3);
}

}  // namespace

void draw_atlas_panel(const Theme& theme, unsigned texture, const BlockTable& blocks,
                      const std::optional<RayHit>& target) {
    const Pinned panel("atlas", {1, 0});
    const Grid grid = theme.atlas.grid;
    ImGui::TextUnformatted(fmt::format("{}: {}x{} tiles of {} px", tail_of(theme.name), grid.columns,
                                       grid.rows, theme.atlas.tile_width())
                               .c_str());
    const std::optional<FaceLook> look =
        target ? std::optional(theme.look_of(blocks[target->block], target->face)) : std::nullopt;
    draw_atlas(theme.atlas, texture, look);
    if (!look) return ImGui::TextDisabled("Aim at a block to see its tile.");

    const auto name_of_tile = [&](Tile tile) {
        return fmt::format("[{}, {}], number {}", tile.column, tile.row, index_of(tile, grid) + 1);
    };
    const Block& block = blocks[target->block];
    std::vector<std::pair<std::string, std::string>> rows{
        {"block", tail_of(block.state)},
        {"model", tail_of(block.model)},
        {"face", std::string(kFaceNames[index_of(target->face)])},
        {"texture",
         block.cube ? tail_of(block.cube->variants[0][index_of(target->face)].material.texture) : ""},
        {"tile", name_of_tile(look->area.tile)},
        {"file", tail_of(theme.origin_of(look->area))}};
    if (look->overlay) rows.emplace_back("overlay", name_of_tile(look->overlay->tile));
    std::erase_if(rows, [](const auto& row) { return row.second.empty(); });
    const glm::vec4 uvs = theme.atlas.uvs_of(look->area);
    for (int corner = 0; corner < 4; ++corner) {
        constexpr std::array kCorners{"top left", "top right", "bottom right", "bottom left"};
        const glm::vec2 uv = {corner == 1 || corner == 2 ? uvs.z : uvs.x, corner < 2 ? uvs.y : uvs.w};
        rows.emplace_back(fmt::format("uv {}", corner),
                          fmt::format("{:.4f}, {:.4f}  {}", uv.x, uv.y, kCorners[corner]));
    }
    two_columns(rows);
}

}  // namespace voxatlas::app
