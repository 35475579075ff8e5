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
#include "voxatlas/mesh/detail/quad_bits.hpp"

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

/// Four positions or normals fill three vectors.
using FourInts = std::int32_t __attribute__((vector_size(16)));
using FourFloats = float __attribute__((vector_size(16)));
using FaceCoordinates = std::array<int, 12>;

/// What is alike in all faces of cubes that look one way and have one turn of their tile.
struct FacePattern {
    alignas(16) FaceCoordinates corners;  ///< From the cell's lowest corner.
    std::array<float, 12> normals;
    /// By Quad::occlusion(): the same levels in the order of the vertices, and above them which way to cut.
    std::array<std::uint16_t, 256> occlusion;
};

constexpr std::uint16_t occlusion_by_vertex(int bits, Face face, int turns) {
    const int* corners = kPlaneCorners[index_of(face)].data();
    int levels[4] = {};
    for (int vertex = 0; vertex < 4; ++vertex) levels[vertex] = bits >> 2 * corners[(vertex + turns) % 4] & 3;
    // Cut along the lighter diagonal, or a dark corner smears across the face.
    const int cut = int{levels[0] + levels[2] > levels[1] + levels[3]};
    return static_cast<std::uint16_t>(levels[0] | levels[1] << 2 | levels[2] << 4 | levels[3] << 6 |
                                      cut << 8);
}

/// By Face and quarter turns.
using FacePatterns = std::array<std::array<FacePattern, 4>, 6>;

FacePatterns make_face_patterns() {
    FacePatterns patterns{};
    for (const Face face : kFaces) {
        for (int turns = 0; turns < 4; ++turns) {
            FacePattern& pattern = patterns[index_of(face)][turns];
            for (int vertex = 0; vertex < 4; ++vertex) {
                // Turning a tile moves the vertices round the face, so that UVs stay in corner order.
                const int ends = kPlaneCorners[index_of(face)][(vertex + turns) % 4];
                const int axis = axis_of(face);
                pattern.corners[3 * vertex + axis] = sign_of(face) > 0 ? 1 : 0;
                pattern.corners[3 * vertex + u_axis(axis)] = ends & 1;
                pattern.corners[3 * vertex + v_axis(axis)] = ends >> 1;
                pattern.normals[3 * vertex + axis] = static_cast<float>(sign_of(face));
            }
            for (int bits = 0; bits < 256; ++bits)
                pattern.occlusion[bits] = occlusion_by_vertex(bits, face, turns);
        }
    }
    return patterns;
}

/// For each diagonal that a face can be cut along: its six indices, and two to fill a vector.
constexpr auto kCutIndices = [] {
    std::array<std::array<int, 8>, 2> cuts{};
    for (int turn = 0; turn < 2; ++turn) {
        for (int i = 0; i < 6; ++i) cuts[turn][i] = (kFaceIndices[i] + turn) % 4;
    }
    return cuts;
}();

FourInts four_ints(const int* from) {
    FourInts ints;
    std::memcpy(&ints, from, sizeof ints);
    return ints;
}

/// `block` holds x, y and z.
void write_positions(FourInts block, const FaceCoordinates& corners, glm::vec3* out) {
    const auto at = [&](FourInts repeated, int first) {
        const FourFloats four = __builtin_convertvector(repeated + four_ints(&corners[first]), FourFloats);
        std::memcpy(reinterpret_cast<float*>(out) + first, &four, sizeof four);
    };
    at(__builtin_shufflevector(block, block, 0, 1, 2, 0), 0);
    at(__builtin_shufflevector(block, block, 1, 2, 0, 1), 4);
    at(__builtin_shufflevector(block, block, 2, 0, 1, 2), 8);
}

void write_indices(std::uint32_t first_vertex, int cut, std::uint32_t* out) {
    using FourIndices = std::uint32_t __attribute__((vector_size(16)));
    const FourIndices low = FourIndices(four_ints(&kCutIndices[cut][0])) + first_vertex;
    const FourIndices high = FourIndices(four_ints(&kCutIndices[cut][4])) + first_vertex;
    std::memcpy(out, &low, sizeof low);
    std::memcpy(out + 4, &high, 2 * sizeof *out);
}

template <class Element, std::size_t Size>
void append_first(const std::array<Element, Size>& batch, std::size_t count, std::vector<Element>& out) {
    out.insert(out.end(), batch.begin(), batch.begin() + count);
}

}  // namespace

// Faces are made here, in the nearest cache, and then copied. That costs less than the clearing that comes
// with making room in a vector.
struct VertexBuilder::Batch {
    static constexpr std::size_t kSize = 96;

    std::array<FaceUvs, kSize> uvs;
    std::array<glm::vec3, 4 * kSize> positions;
    std::array<glm::vec3, 4 * kSize> normals;
    std::array<Rgba, 4 * kSize> colours;
    std::array<std::uint32_t, 6 * kSize> indices;
    std::array<std::uint32_t, kSize> looks;
    std::array<std::uint16_t, kSize> tiles;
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
        for (const Face face : kFaces)
            add_look(theme_.look_of(cube, face, static_cast<int>(variant)), cube.fluid == Fluid::water);
    }
    looks.first_face = looks_.size();
    if (!block.shape) return looks;
    for (const ShapeFace& face : block.shape->faces) add_look(theme_.look_of(block, face.material), false);
    return looks;
}

// Also resolves the looks of their blocks.
std::span<const Quad> VertexBuilder::split_into_faces(std::span<const Quad> quads) {
    // Most quads are a short strip. Writing a fixed number of faces for one spares a loop whose end the CPU
    // cannot predict.
    constexpr int kShortStrip = 4;
    constexpr std::size_t kMostInQuad = std::size_t{kChunkSide} * kChunkSide;
    std::size_t count = 0;
    for (const Quad quad : quads) {
        if (quad.block() >= by_block_.size() || by_block_[quad.block()].variants == 0) looks_of(quad.block());
        if (faces_.size() < count + kMostInQuad) faces_.resize(2 * (count + kMostInQuad));
        const int width = quad.width();
        const int height = quad.height();
        const int u_step = 1 << cell_shift(u_axis(axis_of(quad.face())));
        const int v_step = 1 << cell_shift(v_axis(axis_of(quad.face())));
        const Quad first = quad.face_at(0, 0);
        Quad* out = &faces_[count];
        const int area = width * height;
        count += area;
        if (area <= kShortStrip && area == width + height - 1) {
            const int step = width > 1 ? u_step : v_step;
            for (int i = 0; i < kShortStrip; ++i) out[i] = detail::QuadBits::moved(first, i * step);
            continue;
        }
        for (int v = 0; v < height; ++v) {
            for (int u = 0; u < width; ++u) *out++ = detail::QuadBits::moved(first, u * u_step + v * v_step);
        }
    }
    return std::span(faces_).first(count);
}

void VertexBuilder::append(std::span<const Quad> quads, glm::ivec3 origin, VertexBuffers& out) {
    const std::span faces = split_into_faces(quads);
    looks_shown_.clear();
    for (std::size_t done = 0; done < faces.size(); done += Batch::kSize)
        append_batch(faces.subspan(done, std::min(Batch::kSize, faces.size() - done)), origin, out);
}

void VertexBuilder::append_batch(std::span<const Quad> faces, glm::ivec3 origin, VertexBuffers& out) {
    const auto first_vertex = static_cast<std::uint32_t>(out.positions.size());
    // In locals, since the compiler must take any store below to change a member.
    Batch& batch = *batch_;
    static const FacePatterns kFacePatterns = make_face_patterns();
    const BlockLooks* by_block = by_block_.data();
    const ResolvedLook* all_looks = looks_.data();
    const bool has_biomes = biome_colours_.has_value();
    const FourInts lowest{origin.x, origin.y, origin.z};

    for (std::size_t i = 0; i < faces.size(); ++i) {
        const Quad face = faces[i];
        const glm::ivec3 position = face.position();
        const BlockLooks& looks = by_block[face.block()];
        const std::uint32_t variant =
            looks.variants > 1 ? pick_by_position(zero_ + origin + position, looks.variants) : 0;
        const std::uint32_t number = looks.first_side + variant * 6 + index_of(face.face());
        const ResolvedLook& resolved = all_looks[number];
        const FacePattern& pattern = kFacePatterns[index_of(face.face())][resolved.look.quarter_turns & 3];
        batch.tiles[i] = resolved.tile;
        batch.looks[i] = number;

        write_positions(lowest + FourInts{position.x, position.y, position.z}, pattern.corners,
                        &batch.positions[4 * i]);
        std::memcpy(static_cast<void*>(&batch.normals[4 * i]), pattern.normals.data(),
                    sizeof pattern.normals);
        const ColourPairs& colours = has_biomes ? colours_at(resolved, position) : resolved.colours;
        const unsigned occlusion = pattern.occlusion[face.occlusion()];
        std::memcpy(&batch.colours[4 * i], colours[occlusion & 15].data(), 2 * sizeof(Rgba));
        std::memcpy(&batch.colours[4 * i + 2], colours[occlusion >> 4 & 15].data(), 2 * sizeof(Rgba));
        const int cut = static_cast<int>(occlusion >> 8);
        write_indices(first_vertex + static_cast<std::uint32_t>(4 * i), cut, &batch.indices[6 * i]);
    }

    const std::span uvs = std::span(batch.uvs).first(faces.size());
    uv_table_.fill(std::span(batch.tiles).first(faces.size()), uvs);
    for (std::size_t face = 0; !all_looks_are_tiles_ && face < uvs.size(); ++face) {
        const ResolvedLook& resolved = looks_[batch.looks[face]];
        if (resolved.look.area.is_tile() && !resolved.look.mirrored) continue;
        glm::vec4 area = resolved.area;
        if (resolved.look.mirrored) std::swap(area.x, area.z);
        uvs[face].corners = {{{area.x, area.y}, {area.z, area.y}, {area.z, area.w}, {area.x, area.w}}};
    }

    append_first(batch.positions, 4 * faces.size(), out.positions);
    append_first(batch.normals, 4 * faces.size(), out.normals);
    append_first(batch.uvs, faces.size(), out.uvs);
    append_first(batch.colours, 4 * faces.size(), out.colours);
    append_first(batch.indices, 6 * faces.size(), out.indices);
    append_first(batch.looks, faces.size(), looks_shown_);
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
