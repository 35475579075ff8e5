#include "voxatlas/mesh/detail/merged_vertices.hpp"

#include <glm/common.hpp>
#include <optional>

namespace voxatlas::detail {
namespace {

constexpr int kVertexUnits = MergedVertex::kUnits;
constexpr int kWaterDropUnits = static_cast<int>((1 - kWaterSurface) * kVertexUnits);

// Triangles meet on the diagonal from the first vertex. That must be the lighter one, or a dark corner smears
// across the face.
template <class AnyQuad>
int first_corner_of(const AnyQuad& quad) {
    return int{quad.occlusion_at(0) + quad.occlusion_at(2) > quad.occlusion_at(1) + quad.occlusion_at(3)};
}

MergedVertex merged_vertex(glm::ivec3 position, int tile, glm::ivec2 uv, int face, int occlusion,
                           Light light) {
    return {{static_cast<std::int16_t>(position.x), static_cast<std::int16_t>(position.y),
             static_cast<std::int16_t>(position.z)},
            static_cast<std::uint16_t>(tile),
            {static_cast<std::uint16_t>(uv.x), static_cast<std::uint16_t>(uv.y)},
            static_cast<std::uint8_t>(face),
            static_cast<std::uint8_t>(occlusion),
            static_cast<std::uint8_t>(light.sun),
            static_cast<std::uint8_t>(light.lamp)};
}

}  // namespace

void MergedVertexWriter::resolve(BlockId id) {
    if (looks_.size() <= id) looks_.resize(id + 1);
    BlockLooks& looks = looks_[id];
    looks.resolved = true;
    const Block& block = blocks_[id];
    for (const Face face : kFaces) {
        const FaceLook look = theme_.look_of(block.cube_layer(), face);
        Side& side = looks.sides[index_of(face)];
        side.tile = static_cast<std::uint16_t>(index_of(look.area.tile, theme_.atlas.grid));
        side.u_runs_along_height = (axis_of(face) == 0) != (look.quarter_turns % 2 == 1);
        for (int corner = 0; corner < 4; ++corner)
            side.tile_corners[corner] = ((corner - look.quarter_turns) & 3) ^ int { look.mirrored };
    }
    if (!block.shape) return;
    for (const ShapeFace& face : block.shape->faces)
        looks.shape_faces.push_back(theme_.look_of(block, face.material));
}

const MergedVertexWriter::BlockLooks& MergedVertexWriter::looks_of(BlockId id) {
    if (id >= looks_.size() || !looks_[id].resolved) resolve(id);
    return looks_[id];
}

MergedVertex* MergedVertexWriter::write(std::span<const Quad> quads, MergedVertex* out) {
    constexpr Grid kOneTile{1, 1};
    static constexpr std::array<glm::ivec2, 4> kTileCorners{
        convert_to_uv(0, {1, 1}, kOneTile), convert_to_uv(1, {1, 1}, kOneTile),
        convert_to_uv(2, {1, 1}, kOneTile), convert_to_uv(3, {1, 1}, kOneTile)};
    for (const Quad quad : quads) {
        const Side side = looks_of(quad.block()).sides[index_of(quad.face())];
        const glm::ivec2 size(quad.width(), quad.height());
        const glm::ivec2 repeats = side.u_runs_along_height ? glm::ivec2(size.y, size.x) : size;
        const int first = first_corner_of(quad);
#pragma GCC unroll 4
        for (int vertex = 0; vertex < 4; ++vertex) {
            const int corner = (first + vertex) % 4;
            glm::ivec3 position = quad.corner_position(corner) * kVertexUnits;
            if (quad.is_lowered() && position.y > quad.position().y * kVertexUnits)
                position.y -= kWaterDropUnits;
            *out++ = merged_vertex(position, side.tile,
                                   kTileCorners[side.tile_corners[corner]] * repeats * kVertexUnits,
                                   index_of(quad.face()), quad.occlusion_at(corner),
                                   {quad.sunlight_at(corner), quad.lamplight_at(corner)});
        }
    }
    return out;
}

MergedVertex* MergedVertexWriter::write(std::span<const ShapeQuad> quads, MergedVertex* out) {
    for (const ShapeQuad& quad : quads) {
        const Shape& shape = *blocks_[quad.block()].shape;
        const BlockLooks& looks = looks_of(quad.block());
        const FaceLook* look =
            quad.kind() == ShapeQuad::Kind::fluid ? nullptr : &looks.shape_faces[quad.face_number()];
        const int tile = look != nullptr ? index_of(look->area.tile, theme_.atlas.grid)
                                         : looks.sides[index_of(quad.side())].tile;
        const std::array<glm::vec3, 4> corners = quad.corners(shape);
        const std::optional<Face> normal = quad.normal(shape);
        const int first = first_corner_of(quad);
        for (int vertex = 0; vertex < 4; ++vertex) {
            const int corner = (first + vertex) % 4;
            const glm::vec2 place = look != nullptr
                                        ? place_on_look(*look, shape.faces[quad.face_number()], corner)
                                        : glm::clamp(place_on_side(corners[corner], quad.side()), 0.0F, 1.0F);
            const glm::vec3 position = glm::vec3(quad.position()) + corners[corner];
            *out++ = merged_vertex(glm::round(position * float{kVertexUnits}), tile,
                                   glm::round(glm::vec2(place.x, 1 - place.y) * float{kVertexUnits}),
                                   normal ? index_of(*normal) : MergedVertex::kSlanted,
                                   quad.occlusion_at(corner), quad.light().at(corner));
        }
    }
    return out;
}

}  // namespace voxatlas::detail
