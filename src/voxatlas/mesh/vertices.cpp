#include "voxatlas/mesh/vertices.hpp"

#include <algorithm>
#include <glm/common.hpp>
#include <glm/gtc/type_precision.hpp>
#include <utility>

#include "voxatlas/blocks/banner_patterns.hpp"
#include "voxatlas/blocks/cube.hpp"
#include "voxatlas/blocks/variants.hpp"
#include "voxatlas/image/colour.hpp"

namespace voxatlas {
namespace {

Rgba vertex_colour(glm::vec3 tint, int occlusion) {
    const glm::u8vec3 colour(tint * kOcclusionLight[occlusion] * 255.0F + 0.5F);
    return {colour.r, colour.g, colour.b, 255};
}

// `area` is as Atlas::uvs_of() gives it, and `place` runs from its top left.
glm::vec2 uv_in_area(glm::vec4 area, glm::vec2 place) {
    return glm::mix(glm::vec2(area.x, area.y), glm::vec2(area.z, area.w), place);
}

// A flowing fluid's face shows the part of its side that it reaches.
ModelFace fluid_face(const ShapeQuad& quad, const Shape& shape) {
    ModelFace face{.corners = quad.corners(shape)};
    for (int corner = 0; corner < 4; ++corner)
        face.uvs[corner] = place_on_side(face.corners[corner], quad.side());
    return face;
}

}  // namespace

VertexBuilder::VertexBuilder(const Theme& theme, const BlockTable& blocks, bool tint, glm::ivec3 zero)
    : theme_(theme), blocks_(blocks), tint_(tint), zero_(zero), uv_table_(theme.atlas.grid) {}

void VertexBuilder::set_biomes(const BiomeCells& biomes) {
    biomes_ = biomes;
    if (!biome_colours_) biome_colours_.emplace(theme_);
}

// A vertex colour can only darken, so painted water changes less than it does in a picture.
glm::vec3 VertexBuilder::tint_at(const ResolvedLook& look, glm::ivec3 cell) const {
    const BiomeId biome = biomes_[biome_index(glm::ivec2(cell.x, cell.z) >> kBiomeCellBits)];
    if (look.biome_tint == BiomeTint::none || biome == kNoBiome || !biome_colours_) return look.tint;
    const glm::u8vec3 levels(glm::min(biome_colours_->factor(biome, look.biome_tint), 1.0F) * 255.0F + 0.5F);
    return {to_linear(levels.r), to_linear(levels.g), to_linear(levels.b)};
}

void VertexBuilder::add_look(FaceLook look, bool is_water) {
    const BiomeTint biome_tint = tint_ && !look.overlay ? biome_tint_of(look, is_water) : BiomeTint::none;
    const Rgba tint = tint_ && !look.overlay ? look.tint : kWhite;
    const auto tile = static_cast<std::uint16_t>(index_of(look.area.tile, theme_.atlas.grid));
    const glm::vec4 area = theme_.atlas.uvs_of(look.area);
    looks_.push_back(
        {std::move(look), tile, area, {to_linear(tint.r), to_linear(tint.g), to_linear(tint.b)}, biome_tint});
}

const VertexBuilder::BlockLooks& VertexBuilder::looks_of(BlockId id) {
    if (by_block_.size() <= id) by_block_.resize(id + 1);
    BlockLooks& looks = by_block_[id];
    if (looks.variants > 0) return looks;

    const Block& block = blocks_[id];
    const Block& cube = block.cube_layer();
    looks.variants = cube.cube ? cube.cube->variants.size() : 1;
    looks.first_side = looks_.size();
    for (std::uint32_t variant = 0; variant < looks.variants; ++variant) {
        for (const Face face : kFaces)
            add_look(theme_.look_of(cube, face, static_cast<int>(variant)), cube.fluid == Fluid::water);
    }
    looks.first_face = looks_.size();
    if (!block.shape) return looks;
    for (const ShapeFace& face : block.shape->faces) add_look(theme_.look_of(block, face.material), false);
    return looks;
}

void VertexBuilder::append_face(const Quad& quad, glm::ivec3 origin, VertexBuffers& out) {
    const BlockLooks& looks = looks_of(quad.block());
    const std::uint32_t variant =
        looks.variants > 1 ? pick_by_position(zero_ + origin + quad.position(), looks.variants) : 0;
    const std::uint32_t number = looks.first_side + variant * 6 + index_of(quad.face());
    const ResolvedLook& resolved = looks_[number];
    const auto first = static_cast<std::uint32_t>(out.positions.size());
    std::array<int, 4> occlusion{};
    for (int vertex = 0; vertex < 4; ++vertex) {
        // Turning a tile moves the vertices round the face, so that UVs stay in corner order.
        const int corner = (vertex + resolved.look.quarter_turns) % 4;
        occlusion[vertex] = quad.occlusion_at(corner);
        out.positions.emplace_back(origin + quad.corner_position(corner));
        out.normals.emplace_back(normal_of(quad.face()));
        out.colours.push_back(vertex_colour(tint_at(resolved, quad.position()), occlusion[vertex]));
    }
    // Cut along the lighter diagonal, or a dark corner smears across the face.
    const int turn = occlusion[0] + occlusion[2] > occlusion[1] + occlusion[3] ? 1 : 0;
    for (const int vertex : kFaceIndices) out.indices.push_back(first + (vertex + turn) % 4);
    tiles_.push_back(resolved.tile);
    looks_shown_.push_back(number);
}

void VertexBuilder::append(std::span<const Quad> quads, glm::ivec3 origin, VertexBuffers& out) {
    tiles_.clear();
    looks_shown_.clear();
    for (const Quad& quad : quads) {
        for (int v = 0; v < quad.height(); ++v) {
            for (int u = 0; u < quad.width(); ++u) {
                append_face(quad.face_at(u, v), origin, out);
            }
        }
    }
    out.uvs.resize(out.uvs.size() + tiles_.size());
    const std::span uvs = std::span(out.uvs).last(tiles_.size());
    uv_table_.fill(tiles_, uvs);

    for (std::size_t face = 0; face < uvs.size(); ++face) {
        const ResolvedLook& resolved = looks_[looks_shown_[face]];
        if (resolved.look.area.is_tile() && !resolved.look.mirrored) continue;
        glm::vec4 area = resolved.area;
        if (resolved.look.mirrored) std::swap(area.x, area.z);
        uvs[face].corners = {{{area.x, area.y}, {area.z, area.y}, {area.z, area.w}, {area.x, area.w}}};
    }
}

void VertexBuilder::append_model_face(const ShapeQuad& quad, const ModelFace& face, std::uint32_t look,
                                      glm::ivec3 origin, VertexBuffers& out) {
    const ResolvedLook& resolved = looks_[look];
    const glm::vec3 normal = normal_of(face);
    for (const int vertex : kFaceIndices) out.indices.push_back(out.positions.size() + vertex);
    FaceUvs& uvs = out.uvs.emplace_back();
    for (int corner = 0; corner < 4; ++corner) {
        uvs.corners[corner] = uv_in_area(resolved.area, place_on_look(resolved.look, face, corner));
        out.positions.push_back(glm::vec3(origin + quad.position()) + face.corners[corner]);
        out.normals.push_back(normal);
        out.colours.push_back(vertex_colour(tint_at(resolved, quad.position()), quad.occlusion_at(corner)));
    }
    looks_shown_.push_back(look);
}

void VertexBuilder::append_decal(const ShapeQuad& quad, ModelFace face, glm::ivec3 origin,
                                 VertexBuffers& out) {
    constexpr float kLayerThickness = 1.0F / 512;
    const Decal decal = quad.decal();
    if (!decal_looks_.contains(decal.pattern)) {
        FaceLook look{.blank = !decal.pattern};
        if (decal.pattern) {
            const auto texture = theme_.textures.find(kBannerPatterns[*decal.pattern].texture());
            if (texture == theme_.textures.end()) return;
            look.area = texture->second.area;
        }
        decal_looks_[decal.pattern] = looks_.size();
        add_look(look, false);
    }
    const glm::vec3 lift = normal_of(face) * kLayerThickness * static_cast<float>(decal.layer + 1);
    face.corners = decal.corners_on(face.corners);
    for (glm::vec3& corner : face.corners) corner += lift;
    if (decal.pattern) face.uvs = decal.corners_on(face.uvs);
    append_model_face(quad, face, decal_looks_[decal.pattern], origin, out);
    const glm::vec3 colour(to_linear(decal.colour.r), to_linear(decal.colour.g), to_linear(decal.colour.b));
    std::ranges::fill(std::span(out.colours).last(4), vertex_colour(colour, quad.occlusion_at(0)));
}

void VertexBuilder::append(const PassQuads& pass, glm::ivec3 origin, VertexBuffers& out) {
    append(pass.quads, origin, out);
    for (const ShapeQuad& quad : pass.shapes) {
        const Shape& shape = *blocks_[quad.block()].shape;
        const BlockLooks& looks = looks_of(quad.block());
        if (quad.kind() == ShapeQuad::Kind::fluid) {
            append_model_face(quad, fluid_face(quad, shape), looks.first_side + index_of(quad.side()), origin,
                              out);
        } else if (quad.kind() == ShapeQuad::Kind::decal) {
            append_decal(quad, shape.faces[quad.face_number()], origin, out);
        } else {
            append_model_face(quad, shape.faces[quad.face_number()], looks.first_face + quad.face_number(),
                              origin, out);
        }
    }
}

}  // namespace voxatlas
