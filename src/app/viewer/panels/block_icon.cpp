#include "app/viewer/panels/block_icon.hpp"

#include <imgui.h>

#include <algorithm>
#include <array>
#include <glm/geometric.hpp>
#include <limits>
#include <vector>

#include "app/viewer/panels/widgets.hpp"
#include "voxatlas/mesh/solids.hpp"

namespace voxatlas::app {
namespace {

using IconCorners = std::array<glm::vec2, 4>;

constexpr IconCorners kWholePicture{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}};
constexpr glm::vec3 kTowardViewer(1, 1, -1);  // An icon is seen from above the north-east.

struct IconFace {
    ModelFace face;
    FaceLook look;
};

void draw_icon_face(const IconArt& art, const IconFace& shown, const IconCorners& at, float shade) {
    constexpr float kInset = 0.002F;  // Keeps off the next texture.
    const auto layer = [&](const AtlasArea& area, Rgba tint) {
        const glm::vec4 ends = art.theme.atlas.uvs_of(area);
        const auto uv = [&](int corner) {
            glm::vec2 place = glm::clamp(place_on_look(shown.look, shown.face, corner), kInset, 1 - kInset);
            if (shown.look.mirrored) place.x = 1 - place.x;
            return ImVec2(glm::mix(ends.x, ends.z, place.x), glm::mix(ends.y, ends.w, place.y));
        };
        const auto point = [&](int corner) { return ImVec2(at[corner].x, at[corner].y); };
        const glm::vec3 colour = glm::vec3(tint.r, tint.g, tint.b) * (shade / 255);
        ImGui::GetWindowDrawList()->AddImageQuad(texture_id(art.texture), point(0), point(1), point(2),
                                                 point(3), uv(0), uv(1), uv(2), uv(3),
                                                 ImColor(colour.r, colour.g, colour.b));
    };
    layer(shown.look.area, shown.look.overlay ? kWhite : shown.look.tint);
    if (shown.look.overlay) layer(*shown.look.overlay, shown.look.tint);
}

IconFace cube_side(const Block& block, const Theme& theme, Face side) {
    IconFace shown{{.uvs = kWholePicture}, theme.look_of(block, side)};
    for (int corner = 0; corner < 4; ++corner)
        shown.face.corners[corner] = box_corner(glm::vec3(0), glm::vec3(1), side, corner);
    return shown;
}

std::vector<IconFace> faces_of_shape(const Block& block, const Theme& theme) {
    constexpr int kJoinedEastAndWest = 0b1010;
    const Shape& shape = *block.shape;
    const Joining joining = shape.joint.joining;
    const bool has_arms = (joining == Joining::fence || joining == Joining::wall) && shape.forms.size() > 1;
    std::vector<IconFace> faces;
    for (const ShapeFace* face :
         shape.faces_of(has_arms ? shape.forms[kJoinedEastAndWest] : shape.lone_form()))
        faces.push_back({*face, theme.look_of(block, face->material)});
    return faces;
}

std::vector<IconFace> faces_of_block(const Block& block, const Theme& theme) {
    if (block.shape && !block.is_fluid()) return faces_of_shape(block, theme);
    std::vector<IconFace> faces;
    faces.reserve(kFaces.size());
    for (const Face side : kFaces) faces.push_back(cube_side(block, theme, side));
    return faces;
}

// Those that are seen, the farthest first.
std::vector<IconFace> icon_faces(const Item& item, const Theme& theme) {
    std::vector<IconFace> faces = faces_of_block(item, theme);
    if (item.other_half) {
        for (IconFace& shown : faces_of_block(*item.other_half, theme)) {
            for (glm::vec3& corner : shown.face.corners) corner += glm::vec3(item.step_to_other_half);
            faces.push_back(shown);
        }
    }
    // These would show their backs.
    if (item.has_form("stairs bed")) {
        for (IconFace& shown : faces) {
            for (glm::vec3& corner : shown.face.corners) corner = {1 - corner.x, corner.y, 1 - corner.z};
        }
    }
    std::erase_if(faces,
                  [](const IconFace& shown) { return glm::dot(normal_of(shown.face), kTowardViewer) <= 0; });
    std::ranges::stable_sort(faces, {}, [](const IconFace& shown) {
        return glm::dot(shown.face.corners[0] + shown.face.corners[2], kTowardViewer);
    });
    return faces;
}

glm::vec2 isometric(glm::vec3 point) {
    return {-0.47F * (point.x + point.z), 0.235F * (point.x - point.z) - 0.56F * point.y};
}

// A banner shrinks to fit the slot, and a candle grows.
void draw_isometric(const IconArt& art, const std::vector<IconFace>& faces, glm::vec2 centre, float size) {
    constexpr glm::vec2 kCubeExtent(0.94F, 1.03F);
    constexpr float kMostZoom = 2;
    glm::vec2 low(std::numeric_limits<float>::max());
    glm::vec2 high = -low;
    for (const IconFace& shown : faces) {
        for (const glm::vec3 corner : shown.face.corners) {
            low = glm::min(low, isometric(corner));
            high = glm::max(high, isometric(corner));
        }
    }
    const glm::vec2 zoom = kCubeExtent / glm::max(high - low, kCubeExtent / kMostZoom);
    const float scale = size * std::min(zoom.x, zoom.y);
    for (const IconFace& shown : faces) {
        IconCorners at;
        for (int corner = 0; corner < 4; ++corner)
            at[corner] = centre + scale * (isometric(shown.face.corners[corner]) - (low + high) / 2.0F);
        const Face side = shown.face.shaded ? nearest_side(normal_of(shown.face)) : Face::top;
        draw_icon_face(art, shown, at, side == Face::top ? 1 : side == Face::north ? 0.82F : 0.64F);
    }
}

// Plants, rails, doors and panes say more as a flat picture.
bool is_drawn_flat(const Item& item) {
    if (!item.shape || item.is_fluid() || item.shape->faces.empty()) return false;
    if (item.has_form("door pane bars")) return true;
    const bool has_sheet = item.shape->faces.front().material.is_entity();
    return !has_body(*item.shape) && !item.other_half && !has_sheet && !item.has_form("chain big_dripleaf");
}

void draw_flat(const IconArt& art, const Block& block, glm::vec2 centre, float size) {
    IconCorners at = kWholePicture;
    for (glm::vec2& corner : at) corner = centre + size * (corner - 0.5F);
    draw_icon_face(art, cube_side(block, art.theme, Face::north), at, 1);
}

// For a barrier and the like.
void draw_empty_cube(glm::vec2 centre, float size) {
    for (const Face side : {Face::top, Face::north, Face::east}) {
        const auto point = [&](int corner) {
            const glm::vec2 at =
                centre + size * isometric(box_corner(glm::vec3(-0.5F), glm::vec3(0.5F), side, corner));
            return ImVec2(at.x, at.y);
        };
        ImGui::GetWindowDrawList()->AddQuad(point(0), point(1), point(2), point(3),
                                            IM_COL32(255, 255, 255, 110));
    }
}

}  // namespace

void draw_block_icon(const Item& item, const IconArt& art, glm::vec2 centre, float size) {
    if (item.fill == Fill::none) return draw_empty_cube(centre, size);
    if (!is_drawn_flat(item)) return draw_isometric(art, icon_faces(item, art.theme), centre, size);
    if (!item.other_half) return draw_flat(art, item, centre, size);
    draw_flat(art, *item.other_half, centre - glm::vec2(0, size / 4), size / 2);
    draw_flat(art, item, centre + glm::vec2(0, size / 4), size / 2);
}

}  // namespace voxatlas::app
