#include "voxatlas/mesh/vertices.hpp"

#include <glm/geometric.hpp>
#include <glm/gtc/type_precision.hpp>

#include "voxatlas/image/colour.hpp"

namespace voxatlas {
namespace {

Rgba vertex_colour(glm::vec3 tint, int occlusion) {
    const glm::u8vec3 colour(tint * kOcclusionLight[occlusion] * 255.0F + 0.5F);
    return {colour.r, colour.g, colour.b, 255};
}

}  // namespace

VertexBuilder::VertexBuilder(const Theme& theme, const BlockTable& blocks, bool tint)
    : theme_(theme), blocks_(blocks), tint_(tint), uv_table_(theme.atlas.grid) {}

const VertexBuilder::ResolvedLook& VertexBuilder::look_of(BlockId block, Face face) {
    const std::size_t slot = block * kFaces.size() + index_of(face);
    while (looks_.size() <= slot) {
        const FaceLook look = theme_.look_of(blocks_[looks_.size() / 6], kFaces[looks_.size() % 6]);
        const Rgba tint = tint_ && !look.overlay ? look.tint : kWhite;
        looks_.push_back({static_cast<std::uint16_t>(index_of(look.tile, theme_.atlas.grid)),
                          look.quarter_turns,
                          {to_linear(tint.r), to_linear(tint.g), to_linear(tint.b)}});
    }
    return looks_[slot];
}

void VertexBuilder::append_face(const Quad& quad, glm::ivec3 origin, VertexBuffers& out) {
    const ResolvedLook& look = look_of(quad.block(), quad.face());
    const auto first = static_cast<std::uint32_t>(out.positions.size());
    std::array<int, 4> occlusion{};
    for (int vertex = 0; vertex < 4; ++vertex) {
        // Turning a tile moves the vertices round the face, so that UVs stay in corner order.
        const int corner = (vertex + look.quarter_turns) % 4;
        occlusion[vertex] = quad.occlusion_at(corner);
        out.positions.emplace_back(origin + quad.corner_position(corner));
        out.normals.emplace_back(normal_of(quad.face()));
        out.colours.push_back(vertex_colour(look.tint, occlusion[vertex]));
    }
    // Cut along the lighter diagonal, or a dark corner smears across the face.
    const int turn = occlusion[0] + occlusion[2] > occlusion[1] + occlusion[3] ? 1 : 0;
    for (const int vertex : kFaceIndices) out.indices.push_back(first + (vertex + turn) % 4);
    tiles_.push_back(look.tile);
}

void VertexBuilder::append(std::span<const Quad> quads, glm::ivec3 origin, VertexBuffers& out) {
    tiles_.clear();
    for (const Quad& quad : quads) {
        for (int v = 0; v < quad.height(); ++v) {
            for (int u = 0; u < quad.width(); ++u) {
                append_face(quad.face_at(u, v), origin, out);
            }
        }
    }
    out.uvs.resize(out.uvs.size() + tiles_.size());
    uv_table_.fill(tiles_, std::span(out.uvs).last(tiles_.size()));
}

void VertexBuilder::append_shape(const ShapeQuad& quad, glm::ivec3 origin, VertexBuffers& out) {
    const ResolvedLook& look = look_of(quad.block(), quad.tile());
    const Grid grid = theme_.atlas.grid;
    const glm::ivec2 tile = from_bottom(tile_at(look.tile, grid), grid);
    const glm::vec3 first = quad.corner_position(0);
    const glm::vec3 normal =
        glm::normalize(glm::cross(quad.corner_position(3) - first, quad.corner_position(1) - first));
    for (const int vertex : kFaceIndices) out.indices.push_back(out.positions.size() + vertex);
    FaceUvs& uvs = out.uvs.emplace_back();
    for (int corner = 0; corner < 4; ++corner) {
        glm::vec2 place = quad.place_on_tile(corner);
        for (int turn = 0; turn < look.quarter_turns; ++turn) place = {place.y, 1 - place.x};
        uvs.corners[corner] = glm::mix(convert_to_uv(0, tile, grid), convert_to_uv(2, tile, grid), place);
        out.positions.push_back(glm::vec3(origin) + quad.corner_position(corner));
        out.normals.push_back(normal);
        out.colours.push_back(vertex_colour(look.tint, quad.occlusion_at(corner)));
    }
}

void VertexBuilder::append(const PassQuads& pass, glm::ivec3 origin, VertexBuffers& out) {
    append(pass.quads, origin, out);
    for (const ShapeQuad& quad : pass.shapes) append_shape(quad, origin, out);
}

}  // namespace voxatlas
