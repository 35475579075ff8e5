#include "app/viewer/block_icon.hpp"

#include <imgui.h>

#include <algorithm>
#include <array>
#include <vector>

#include "app/viewer/solids.hpp"
#include "app/viewer/widgets.hpp"

namespace voxatlas::app {
namespace {

using IconCorners = std::array<glm::vec2, 4>;

constexpr glm::ivec4 kWholeTile(0, 0, kShapeUnits, kShapeUnits);

void draw_tile_quad(const IconArt& art, const FaceLook& look, const IconCorners& at, glm::ivec4 window,
                    float shade) {
    constexpr float kInset = 0.002F;  // Keeps off the next tile.
    const Grid grid = art.theme.atlas.grid;
    const glm::vec4 part = glm::clamp(glm::vec4(window) / float{kShapeUnits}, kInset, 1 - kInset);
    const IconCorners on_tile{{{part.x, part.y}, {part.z, part.y}, {part.z, part.w}, {part.x, part.w}}};
    const auto layer = [&](Tile tile, Rgba tint) {
        const auto uv = [&](int corner) {
            const glm::vec2 found = glm::mix(convert_to_uv(0, from_bottom(tile, grid), grid),
                                             convert_to_uv(2, from_bottom(tile, grid), grid),
                                             on_tile[(corner - look.quarter_turns) & 3]);
            return ImVec2(found.x, found.y);
        };
        const auto point = [&](int corner) { return ImVec2(at[corner].x, at[corner].y); };
        const glm::vec3 colour = glm::vec3(tint.r, tint.g, tint.b) * (shade / 255);
        ImGui::GetWindowDrawList()->AddImageQuad(texture_id(art.texture), point(0), point(1), point(2),
                                                 point(3), uv(0), uv(1), uv(2), uv(3),
                                                 ImColor(colour.r, colour.g, colour.b));
    };
    layer(look.tile, look.overlay ? kWhite : look.tint);
    if (look.overlay) layer(*look.overlay, look.tint);
}

// The faces that are seen from above the north-east, the farthest first.
std::vector<ShapeFace> icon_faces(const Shape* shape) {
    constexpr int kJoinedEastAndWest = 0b1010;
    std::vector<ShapeFace> faces;
    if (shape == nullptr) {
        for (const Face side : kFaces) {
            const int axis = axis_of(side);
            ShapeFace& face =
                faces.emplace_back(ShapeFace{.window = kWholeTile, .tile = side, .normal = side});
            for (int corner = 0; corner < 4; ++corner) {
                const int ends = kPlaneCorners[index_of(side)][corner];
                face.corners[corner] =
                    kShapeUnits * (glm::max(normal_of(side), 0) + unit_step(u_axis(axis)) * (ends & 1) +
                                   unit_step(v_axis(axis)) * (ends >> 1));
            }
        }
    } else {
        const bool has_arms =
            (shape->joining == Joining::fence || shape->joining == Joining::wall) && !shape->variants.empty();
        faces = (has_arms ? shape->variants[kJoinedEastAndWest] : shape)->faces;
    }
    // Stairs are turned half round, or they would show their back.
    if (shape != nullptr && shape->joining == Joining::stairs) {
        for (ShapeFace& face : faces) {
            for (glm::ivec3& corner : face.corners)
                corner = {kShapeUnits - corner.x, corner.y, kShapeUnits - corner.z};
            if (face.normal && axis_of(*face.normal) != 1) face.normal = opposite(*face.normal);
        }
    }
    std::erase_if(faces, [](const ShapeFace& face) {
        return face.normal != Face::top && face.normal != Face::north && face.normal != Face::east;
    });
    std::ranges::sort(faces, {}, [](const ShapeFace& face) {
        const glm::ivec3 middle = face.corners[0] + face.corners[2];
        return middle.x + middle.y - middle.z;
    });
    return faces;
}

}  // namespace

void draw_block_icon(const Block& block, const IconArt& art, glm::vec2 centre, float size) {
    const Shape* shape = block.shape;
    if (shape != nullptr &&
        (!has_body(*shape) || shape->joining == Joining::door || shape->joining == Joining::pane)) {
        const glm::vec2 low = centre - size / 2, high = centre + size / 2;
        // The top of a door or a tall plant says more than its foot.
        return draw_tile_quad(art, art.theme.look_of(block, Face::top),
                              {low, {high.x, low.y}, high, {low.x, high.y}}, kWholeTile, 1);
    }
    for (const ShapeFace& face : icon_faces(shape)) {
        IconCorners at;
        for (int corner = 0; corner < 4; ++corner) {
            const glm::vec3 point = glm::vec3(face.corners[corner]) / float{kShapeUnits} - 0.5F;
            at[corner] = centre + size * glm::vec2(-0.47F * (point.x + point.z),
                                                   0.235F * (point.x - point.z) - 0.56F * point.y);
        }
        const float shade = face.normal == Face::top ? 1 : face.normal == Face::north ? 0.82F : 0.64F;
        draw_tile_quad(art, art.theme.look_of(block, face.tile), at, face.window, shade);
    }
}

}  // namespace voxatlas::app
