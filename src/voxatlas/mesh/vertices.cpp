#include "voxatlas/mesh/vertices.hpp"

#include <algorithm>
#include <cstring>
#include <glm/common.hpp>
#include <glm/gtc/type_precision.hpp>
#include <utility>

#include "voxatlas/blocks/banner_patterns.hpp"
#include "voxatlas/blocks/cube.hpp"
#include "voxatlas/blocks/variants.hpp"
#include "voxatlas/image/colour.hpp"
#include "voxatlas/mesh/detail/face_splitter.hpp"

namespace voxatlas {
namespace {

Rgba vertex_colour(glm::vec3 tint, int occlusion) {
    const glm::u8vec3 colour(tint * kOcclusionLight[occlusion] * 255.0F + 0.5F);
    return {colour.r, colour.g, colour.b, 255};
}

std::array<std::array<Rgba, 2>, 16> occluded_colours(glm::u8vec3 tint) {
    const glm::vec3 linear(to_linear(tint.r), to_linear(tint.g), to_linear(tint.b));
    std::array<std::array<Rgba, 2>, 16> colours;
    for (int pair = 0; pair < 16; ++pair)
        colours[pair] = {vertex_colour(linear, pair % 4), vertex_colour(linear, pair / 4)};
    return colours;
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

using FourInts = std::int32_t __attribute__((vector_size(16)));
using FourIndices = std::uint32_t __attribute__((vector_size(16)));
using FourFloats = float __attribute__((vector_size(16)));

/// For each diagonal that a face can be cut along: its six indices, and two to fill a vector.
constexpr auto kCutIndices = [] {
    std::array<std::array<std::uint32_t, 8>, 2> cuts{};
    for (int turn = 0; turn < 2; ++turn) {
        for (int i = 0; i < 6; ++i) cuts[turn][i] = (kFaceIndices[i] + turn) % 4;
    }
    return cuts;
}();

template <class Vector, class Element>
Vector load_four(const Element* from) {
    Vector four;
    std::memcpy(&four, from, sizeof four);
    return four;
}

/// Four positions fill three vectors. `origin` holds x, y and z.
void write_positions(FourFloats origin, int cell, const detail::FacePattern& pattern, glm::vec3* out) {
    // Not every CPU can shift each lane by its own count, but all can multiply.
    constexpr FourInts kMasks{kLastInChunk, kLastInChunk << cell_shift(1), kLastInChunk << cell_shift(2)};
    constexpr FourFloats kScales{1, 1.0F / kChunkSide, 1.0F / (kChunkSide * kChunkSide)};
    const FourFloats block = origin + __builtin_convertvector(kMasks & cell, FourFloats) * kScales;
    const auto write = [&](FourFloats repeated, int first) {
        const FourFloats four = repeated + load_four<FourFloats>(&pattern.corners[first]);
        std::memcpy(reinterpret_cast<float*>(out) + first, &four, sizeof four);
    };
    write(__builtin_shufflevector(block, block, 0, 1, 2, 0), 0);
    write(__builtin_shufflevector(block, block, 1, 2, 0, 1), 4);
    write(__builtin_shufflevector(block, block, 2, 0, 1, 2), 8);
}

void write_indices(FourIndices first_vertex, int cut, std::uint32_t* out) {
    const FourIndices low = load_four<FourIndices>(&kCutIndices[cut][0]) + first_vertex;
    const FourIndices high = load_four<FourIndices>(&kCutIndices[cut][4]) + first_vertex;
    std::memcpy(out, &low, sizeof low);
    std::memcpy(out + 4, &high, 2 * sizeof *out);
}

template <class Pairs>
void write_colours(const Pairs& colours, const detail::FacePattern::Occlusion& occlusion, Rgba* out) {
    std::memcpy(out, colours[occlusion.first_two].data(), 2 * sizeof(Rgba));
    std::memcpy(out + 2, colours[occlusion.last_two].data(), 2 * sizeof(Rgba));
}

template <class Element, std::size_t Size>
void append_first(const std::array<Element, Size>& batch, std::size_t count, std::vector<Element>& out) {
    out.insert(out.end(), batch.begin(), batch.begin() + count);
}

}  // namespace

// Faces are made here, in the nearest cache, and then copied. That costs less than the clearing that comes
// with making room in a vector.
struct VertexBuilder::Batch {
    static constexpr std::size_t kSize = 32;

    std::array<FaceUvs, kSize> uvs;
    std::array<glm::vec3, 4 * kSize> positions;
    std::array<glm::vec3, 4 * kSize> normals;
    std::array<Rgba, 4 * kSize> colours;
    std::array<std::uint32_t, 6 * kSize> indices;
    std::array<std::uint16_t, kSize> tiles;
    std::array<std::optional<Face>, kSize> facings;  // Those of `normals`.
};

VertexBuilder::VertexBuilder(const Theme& theme, const BlockTable& blocks, bool tint, glm::ivec3 zero)
    : theme_(theme),
      blocks_(blocks),
      tint_(tint),
      zero_(zero),
      uv_table_(theme.atlas.grid),
      batch_(std::make_unique<Batch>()) {}

VertexBuilder::VertexBuilder(VertexBuilder&& other) noexcept = default;
VertexBuilder::~VertexBuilder() = default;

void VertexBuilder::set_biomes(const BiomeCells& biomes) {
    biomes_ = biomes;
    if (!biome_colours_) biome_colours_.emplace(theme_);
}

// A vertex colour can only darken, so painted water changes less than it does in a picture.
const VertexBuilder::ColourPairs& VertexBuilder::colours_at(const ResolvedLook& look, glm::ivec3 cell) {
    const BiomeId biome = biomes_[biome_index(glm::ivec2(cell.x, cell.z) >> kBiomeCellBits)];
    if (look.biome_tint == BiomeTint::none || biome == kNoBiome || !biome_colours_) return look.colours;
    const auto [entry, is_new] = biome_pairs_.try_emplace({biome, look.biome_tint});
    if (is_new) {
        const glm::vec3 factor = glm::min(biome_colours_->factor(biome, look.biome_tint), 1.0F);
        entry->second = occluded_colours(glm::u8vec3(factor * 255.0F + 0.5F));
    }
    return entry->second;
}

void VertexBuilder::add_look(FaceLook look, bool is_water) {
    const BiomeTint biome_tint = tint_ && !look.overlay ? biome_tint_of(look, is_water) : BiomeTint::none;
    const Rgba tint = tint_ && !look.overlay ? look.tint : kWhite;
    const auto tile = static_cast<std::uint16_t>(index_of(look.area.tile, theme_.atlas.grid));
    const glm::vec4 area = theme_.atlas.uvs_of(look.area);
    all_looks_are_tiles_ &= look.area.is_tile() && !look.mirrored;
    looks_.push_back({std::move(look), tile, area, occluded_colours({tint.r, tint.g, tint.b}), biome_tint});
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
        for (const Face face : kFaces) {
            add_look(theme_.look_of(cube, face, static_cast<int>(variant)), cube.fluid == Fluid::water);
            looks_.back().pattern = &detail::face_pattern(face, looks_.back().look.quarter_turns);
        }
    }
    looks.first_face = looks_.size();
    if (!block.shape) return looks;
    for (const ShapeFace& face : block.shape->faces) add_look(theme_.look_of(block, face.material), false);
    return looks;
}

void VertexBuilder::append(std::span<const Quad> quads, glm::ivec3 origin, VertexBuffers& out) {
    const std::span faces = detail::split_into_faces(quads, faces_);
    choose_looks(faces, origin);
    for (std::size_t done = 0; done < faces.size(); done += Batch::kSize) {
        const std::span some = faces.subspan(done, std::min(Batch::kSize, faces.size() - done));
        const std::span looks = std::span(looks_shown_).subspan(done, some.size());
        fill_batch(some, looks, origin, static_cast<std::uint32_t>(out.positions.size()));
        if (biome_colours_) tint_batch(some, looks);
        map_batch(looks);
        append_first(batch_->positions, 4 * some.size(), out.positions);
        append_first(batch_->normals, 4 * some.size(), out.normals);
        append_first(batch_->uvs, some.size(), out.uvs);
        // insert() would copy these one by one.
        out.colours.resize(out.colours.size() + 4 * some.size());
        std::copy_n(batch_->colours.begin(), 4 * some.size(),
                    std::span(out.colours).last(4 * some.size()).begin());
        append_first(batch_->indices, 6 * some.size(), out.indices);
    }
}

void VertexBuilder::choose_looks(std::span<const Quad> faces, glm::ivec3 origin) {
    looks_shown_.resize(faces.size());
    std::uint32_t* shown = looks_shown_.data();
    std::span<const BlockLooks> known = by_block_;
    for (const Quad face : faces) {
        if (face.block() < known.size() && known[face.block()].variants == 1) [[likely]] {
            *shown++ = known[face.block()].first_side + index_of(face.face());
            continue;
        }
        const BlockLooks& looks = looks_of(face.block());
        const std::uint32_t variant = pick_by_position(zero_ + origin + face.position(), looks.variants);
        *shown++ = looks.first_side + variant * 6 + index_of(face.face());
        known = by_block_;
    }
}

// All but the UVs and the tints of biomes.
void VertexBuilder::fill_batch(std::span<const Quad> faces, std::span<const std::uint32_t> looks,
                               glm::ivec3 origin, std::uint32_t first_vertex) {
    // In locals, since the compiler must take any store below to change a member.
    Batch& batch = *batch_;
    const ResolvedLook* all_looks = looks_.data();
    const auto lowest = __builtin_convertvector(FourInts{origin.x, origin.y, origin.z}, FourFloats);
    FourIndices vertex = FourIndices{} + first_vertex;
    for (std::size_t i = 0; i < faces.size(); ++i) {
        const ResolvedLook& look = all_looks[looks[i]];
        const detail::FacePattern& pattern = *look.pattern;
        const detail::FacePattern::Occlusion& occlusion = pattern.occlusion[faces[i].occlusion()];
        batch.tiles[i] = look.tile;
        write_positions(lowest, faces[i].cell(), pattern, &batch.positions[4 * i]);
        write_colours(look.colours, occlusion, &batch.colours[4 * i]);
        write_indices(vertex, occlusion.cut, &batch.indices[6 * i]);
        vertex += 4;
        // Quads come in the order of their Face, so the last batch has nearly always left the right normals.
        if (std::exchange(batch.facings[i], faces[i].face()) == faces[i].face()) continue;
        std::memcpy(static_cast<void*>(&batch.normals[4 * i]), &pattern.normals, sizeof pattern.normals);
    }
}

void VertexBuilder::tint_batch(std::span<const Quad> faces, std::span<const std::uint32_t> looks) {
    for (std::size_t i = 0; i < faces.size(); ++i) {
        const ResolvedLook& look = looks_[looks[i]];
        write_colours(colours_at(look, faces[i].position()), look.pattern->occlusion[faces[i].occlusion()],
                      &batch_->colours[4 * i]);
    }
}

void VertexBuilder::map_batch(std::span<const std::uint32_t> looks) {
    const std::span uvs = std::span(batch_->uvs).first(looks.size());
    uv_table_.fill(std::span(batch_->tiles).first(looks.size()), uvs);
    for (std::size_t face = 0; !all_looks_are_tiles_ && face < uvs.size(); ++face) {
        const ResolvedLook& resolved = looks_[looks[face]];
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
        out.colours.push_back(colours_at(resolved, quad.position())[quad.occlusion_at(corner)][0]);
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
