#include "app/viewer/panels/atlas_panel.hpp"

#include <fmt/format.h>
#include <imgui.h>

#include <algorithm>
#include <array>
#include <glm/geometric.hpp>
#include <string>
#include <utility>
#include <vector>

#include "app/viewer/panels/widgets.hpp"
#include "voxatlas/blocks/cube.hpp"
#include "voxatlas/blocks/shape.hpp"
#include "voxatlas/blocks/variants.hpp"

namespace voxatlas::app {
namespace {

constexpr std::size_t kPanelLetters = 34;  // In a line.

/// What the crosshair is on.
struct AimedFace {
    Material material;
    FaceLook look;
};

// A ray stops at the box round a shape, so this is the nearest face, and if it can be, one that looks that
// way.
const ShapeFace& face_nearest_to(const Shape& shape, const RayHit& hit) {
    const glm::vec3 point(hit.point - glm::dvec3(hit.position));
    return *std::ranges::min_element(shape.faces, {}, [&](const ShapeFace& face) {
        const auto [a, b, c, d] = face.corners;
        const glm::vec3 nearest = glm::clamp(point, glm::min(glm::min(a, b), glm::min(c, d)),
                                             glm::max(glm::max(a, b), glm::max(c, d)));
        const bool looks_away = glm::dot(normal_of(face), glm::vec3(normal_of(hit.face))) <= 0;
        return std::pair(looks_away, glm::distance(point, nearest));
    });
}

AimedFace aimed_face(const Theme& theme, const Block& block, const RayHit& hit) {
    if (block.shape && !block.shape->faces.empty()) {
        const Material& material = face_nearest_to(*block.shape, hit).material;
        return {material, theme.look_of(block, material)};
    }
    if (!block.cube) return {{}, theme.look_of(block, hit.face)};
    const auto variant = static_cast<int>(pick_by_position(hit.position, block.cube->variants.size()));
    return {block.cube->variants[variant][index_of(hit.face)].material,
            theme.look_of(block, hit.face, variant)};
}

// All of a small atlas. Of a large one, the part round the look.
void draw_atlas(const Atlas& atlas, unsigned texture, const std::optional<AimedFace>& aimed) {
    constexpr int kLeastCell = 12;  // In pixels.
    const ImVec2 left = ImGui::GetContentRegionAvail();
    const glm::ivec2 room(ImGui::GetWindowWidth() - ems(2.5F), std::max(left.y - ems(19), ems(8)));
    const glm::ivec2 tiles(atlas.grid.columns, atlas.grid.rows);
    const int cell = std::max(kLeastCell, std::min(room.x / tiles.x, room.y / std::min(tiles.x, tiles.y)));
    const glm::ivec2 shown = glm::clamp(room / cell, glm::ivec2(1), tiles);
    const Tile middle = aimed ? aimed->look.area.tile : Tile{1, 1};
    const glm::ivec2 first =
        glm::clamp(glm::ivec2(middle.column, middle.row) - 1 - shown / 2, glm::ivec2(0), tiles - shown);

    const ImVec2 origin = ImGui::GetCursorScreenPos();
    const auto at = [&](glm::vec2 in_tiles) {
        const glm::vec2 offset = (in_tiles - glm::vec2(first)) * static_cast<float>(cell);
        return ImVec2(origin.x + offset.x, origin.y + offset.y);
    };
    const auto at_uv = [&](float u, float v) { return at(glm::vec2(u, 1 - v) * glm::vec2(tiles)); };
    const ImVec2 end = at(first + shown);
    ImGui::Dummy({end.x - origin.x, end.y - origin.y});

    ImDrawList& canvas = *ImGui::GetWindowDrawList();
    canvas.PushClipRect(origin, end, true);
    canvas.AddRectFilled(origin, end, IM_COL32(46, 50, 58, 255));
    canvas.AddImage(texture_id(texture), at({0, 0}), at(tiles), {0, 1}, {1, 0});
    for (int column = first.x; column < first.x + shown.x; ++column)
        canvas.AddLine(at({column, 0}), at({column, tiles.y}), IM_COL32(0, 0, 0, 110));
    for (int row = first.y; row < first.y + shown.y; ++row)
        canvas.AddLine(at({0, row}), at({tiles.x, row}), IM_COL32(0, 0, 0, 110));
    if (aimed) {
        for (const AtlasArea& area : {aimed->look.area, aimed->look.overlay.value_or(aimed->look.area)}) {
            const glm::vec4 uvs = atlas.uvs_of(area);
            canvas.AddRect(at_uv(uvs.x, uvs.y), at_uv(uvs.z, uvs.w), kAccent, 0.0F, ImDrawFlags_None, 3.0F);
        }
    }
    canvas.PopClipRect();
    if (shown == tiles) return;
    ImGui::TextDisabled("columns %d to %d, rows %d to %d", first.x + 1, first.x + shown.x, first.y + 1,
                        first.y + shown.y);
}

std::string tail_of(const std::string& path) {
    return path.size() <= kPanelLetters ? path : "..." + path.substr(path.size() - kPanelLetters + 3);
}

void draw_atlas_facts(const Theme& theme, unsigned texture, const BlockTable& blocks,
                      const std::optional<RayHit>& target) {
    const Grid grid = theme.atlas.grid;
    paragraph(fmt::format("{}: {} × {} tiles of {} px", tail_of(theme.name), grid.columns, grid.rows,
                          theme.atlas.tile_width()));
    const std::optional<AimedFace> aimed =
        target ? std::optional(aimed_face(theme, blocks[target->block], *target)) : std::nullopt;
    draw_atlas(theme.atlas, texture, aimed);
    if (!aimed) return ImGui::TextDisabled("Aim at a block to see its tile.");
    const FaceLook& look = aimed->look;

    const auto name_of_tile = [&](Tile tile) {
        return fmt::format("[{}, {}], number {}", tile.column, tile.row, index_of(tile, grid) + 1);
    };
    const Block& block = blocks[target->block];
    const BlockState state = BlockState::parse(block.state);
    std::vector<std::pair<std::string, std::string>> rows{{"block", tail_of(state.name)}};
    // A whole state is too long for one line.
    std::string line;
    for (const auto& [key, value] : state.properties) {
        const std::string property = fmt::format("{}={} ", key, value);
        if (!line.empty() && line.size() + property.size() > kPanelLetters)
            rows.emplace_back("", std::exchange(line, ""));
        line += tail_of(property);
    }
    rows.emplace_back("", line);
    rows.insert(rows.end(), {{"model", tail_of(block.model)},
                             {"face", std::string(kFaceNames[index_of(target->face)])},
                             {"texture", tail_of(aimed->material.texture)},
                             {"tile", name_of_tile(look.area.tile)},
                             {"file", tail_of(theme.origin_of(look.area))}});
    if (look.overlay) rows.emplace_back("overlay", name_of_tile(look.overlay->tile));
    std::erase_if(rows, [](const auto& row) { return row.second.empty(); });
    const glm::vec4 uvs = theme.atlas.uvs_of(look.area);
    for (int corner = 0; corner < 4; ++corner) {
        constexpr std::array kCorners{"top left", "top right", "bottom right", "bottom left"};
        const glm::vec2 uv = {corner == 1 || corner == 2 ? uvs.z : uvs.x, corner < 2 ? uvs.y : uvs.w};
        rows.emplace_back(fmt::format("uv {}", corner),
                          fmt::format("{:.4f}, {:.4f}  {}", uv.x, uv.y, kCorners[corner]));
    }
    ImGui::PushTextWrapPos();
    two_columns(rows);
    ImGui::PopTextWrapPos();
}

}  // namespace

bool draw_atlas_panel(const Area& area, const Theme& theme, unsigned texture, const BlockTable& blocks,
                      const std::optional<RayHit>& target) {
    const Panel panel("atlas", area, {.rounded = false});
    const bool closed = title_row("Atlas");
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, ems(0.25F)});
    draw_atlas_facts(theme, texture, blocks, target);
    ImGui::PopStyleVar();
    return closed;
}

}  // namespace voxatlas::app
