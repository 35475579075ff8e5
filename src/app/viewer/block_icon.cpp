#include "app/viewer/block_icon.hpp"

#include <imgui.h>

#include <algorithm>
#include <array>
#include <glm/geometric.hpp>
#include <vector>

#include "app/viewer/solids.hpp"
#include "app/viewer/widgets.hpp"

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
         shape.faces_of(has_arms ? shape.forms[kJoinedEastAndWest] : shape.lone_form())) {
        IconFace& shown = faces.emplace_back(IconFace{*face, theme.look_of(block, face->material)});
        if (joining != Joining::stairs) continue;
        // Stairs are turned half round, or they would show their back.
        for (glm::vec3& corner : shown.face.corners) corner = {1 - corner.x, corner.y, 1 - corner.z};
    }
    return faces;
}

// Those that are seen, the farthest first.
std::vector<IconFace> icon_faces(const Block& block, const Theme& theme) {
    std::vector<IconFace> faces;
    if (block.shape) {
        faces = faces_of_shape(block, theme);
    } else {
        for (const Face side : kFaces) faces.push_back(cube_side(block, theme, side));
    }
    std::erase_if(faces,
                  [](const IconFace& shown) { return glm::dot(normal_of(shown.face), kTowardViewer) <= 0; });
    std::ranges::stable_sort(faces, {}, [](const IconFace& shown) {
        return glm::dot(shown.face.corners[0] + shown.face.corners[2], kTowardViewer);
    });
    return faces;
}

// Plants, rails, doors and panes say more as a flat picture.
bool is_drawn_flat(const Block& block, const Theme& theme) {
    if (!block.shape || theme.look_of(block, Face::north).area.width > theme.atlas.tile_width()) return false;
    const Joining joining = block.shape->joint.joining;
    return !has_body(*block.shape) || joining == Joining::door || joining == Joining::pane;
}

}  // namespace

void draw_block_icon(const Block& block, const IconArt& art, glm::vec2 centre, float size) {
    if (is_drawn_flat(block, art.theme)) {
        IconCorners at = kWholePicture;
        for (glm::vec2& corner : at) corner = centre + size * (corner - 0.5F);
        return draw_icon_face(art, cube_side(block, art.theme, Face::north), at, 1);
    }
    // A banner or a bed would reach out of its slot.
    const float scale = size / (1 + (block.shape ? block.shape->reach : 0));
    for (const IconFace& shown : icon_faces(block, art.theme)) {
        IconCorners at;
        for (int corner = 0; corner < 4; ++corner) {
            const glm::vec3 point = shown.face.corners[corner] - 0.5F;
            at[corner] = centre + scale * glm::vec2(-0.47F * (point.x + point.z),
                                                    0.235F * (point.x - point.z) - 0.56F * point.y);
        }
        const Face side = nearest_side(normal_of(shown.face));
        draw_icon_face(art, shown, at, side == Face::top ? 1 : side == Face::north ? 0.82F : 0.64F);
    }
}

}  // namespace voxatlas::app
