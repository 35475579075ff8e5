#include "voxatlas/decals/decal_mesher.hpp"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>
#include <utility>

#include "voxatlas/blocks/banner_patterns.hpp"
#include "voxatlas/core/text.hpp"
#include "voxatlas/decals/banner.hpp"
#include "voxatlas/decals/sign.hpp"

namespace voxatlas {
namespace {

// The build defines this where it lacks the libraries that text needs.
#ifdef VOXATLAS_BLANK_SIGNS
constexpr bool kHasSignText = false;
#else
constexpr bool kHasSignText = true;
#endif

bool takes_decals(const Block& block) { return is_sign(block) || is_banner(block); }

// By cell.
std::vector<ShapeQuad> faces_that_take_decals(const MeshView& view, const Chunk& chunk,
                                              const BlockTable& blocks) {
    std::vector<BlockId> ids;
    const Chunk::PaletteRange shapes = chunk.range_of(Fill::shape);
    for (const BlockId id : chunk.palette().subspan(shapes.begin, shapes.end - shapes.begin)) {
        if (takes_decals(blocks[id])) ids.push_back(id);
    }
    if (ids.empty()) return {};

    std::ranges::sort(ids);
    std::vector<ShapeQuad> faces;
    for (const PassQuads& pass : view.passes) {
        for (const ShapeQuad& quad : pass.shapes) {
            if (std::ranges::binary_search(ids, quad.block()) && quad.can_carry_decal())
                faces.push_back(quad);
        }
    }
    std::ranges::stable_sort(faces, {}, &ShapeQuad::cell);
    return faces;
}

glm::vec3 front_of_sign(const Block& sign) {
    const BlockState state = BlockState::parse(sign.state);
    // Sixteenths of a turn, clockwise from south.
    if (const auto rotation = parse_number<std::uint8_t>(state["rotation"])) {
        const float angle = glm::radians(22.5F * static_cast<float>(*rotation));
        return {-std::sin(angle), 0, std::cos(angle)};
    }
    return normal_of(direction_named(state["facing"]).value_or(Face::north));
}

// Across, and down the world. So a face that is turned or lies flat has no height.
glm::vec2 size_of_board(const ModelFace& face) {
    return {glm::distance(face.corners[0], face.corners[1]), face.corners[0].y - face.corners[3].y};
}

// The largest face that looks that way, so that a pack's own model has one too. Null if none is large enough.
const ShapeQuad* find_board(std::span<const ShapeQuad> faces, const Shape& shape, glm::vec3 direction) {
    constexpr float kLeastSide = 0.25F;
    constexpr float kLeastCosine = 0.8F;
    const ShapeQuad* board = nullptr;
    float largest = 0;
    for (const ShapeQuad& quad : faces) {
        const ShapeFace& face = shape.faces[quad.face_number()];
        const glm::vec2 size = size_of_board(face);
        if (std::min(size.x, size.y) < kLeastSide || size.x * size.y <= largest) continue;
        if (glm::dot(normal_of(face), direction) < kLeastCosine) continue;
        board = &quad;
        largest = size.x * size.y;
    }
    return board;
}

}  // namespace

const DecalMesher::ColumnEntities& DecalMesher::entities_of(ColumnKey key, World& world) {
    constexpr std::size_t kColumnsKept = 9;  // As many as one edit can reach.
    const auto kept = std::ranges::find(columns_, key, &ColumnEntities::key);
    if (kept != columns_.end()) return *kept;

    // In this order, an edit that comes between the two is noticed.
    ChunkColumn original = *world.column(key);
    if (world.is_edited(key)) original = world.source().load(key);
    ColumnEntities column{key};
    for (BlockEntity& entity : world.source().block_entities(key)) {
        const glm::ivec3 position = entity.position;
        const BlockId owner = block_in(&original, position);
        if (takes_decals(world.blocks()[owner])) column.by_position[position] = {std::move(entity), owner};
    }
    if (columns_.size() == kColumnsKept) columns_.pop_back();
    columns_.push_front(std::move(column));
    return columns_.front();
}

void DecalMesher::add_sign(std::span<const ShapeQuad> faces, const Block& block, const BlockEntity& entity) {
    const glm::vec3 front = front_of_sign(block);
    for (const SignSide side : {SignSide::front, SignSide::back}) {
        const ShapeQuad* board = find_board(faces, *block.shape, side == SignSide::front ? front : -front);
        if (board == nullptr) continue;
        if constexpr (kHasSignText) {
            const glm::vec2 size = size_of_board(block.shape->faces[board->face_number()]);
            for (const Decal& decal : sign_decals(read_sign_text(entity, side), size.x / size.y, font_))
                quads_.emplace_back(*board, decal);
        }
    }
}

void DecalMesher::add_banner(std::span<const ShapeQuad> faces, const Block& block,
                             const BlockEntity& entity) {
    const std::vector<BannerLayer> layers = read_banner_layers(entity);
    const std::string cloth = kBannerPatterns.front().texture();
    for (const ShapeQuad& quad : faces) {
        const Material& material = block.shape->faces[quad.face_number()].material;
        if (material.texture != cloth) continue;
        for (const Decal& decal : banner_decals(layers, block.tint.colour, material.side))
            quads_.emplace_back(quad, decal);
    }
}

MeshView DecalMesher::add_decals(MeshView view, const Chunk& chunk, ChunkKey key, World& world,
                                 const BlockTable& blocks) {
    const std::vector<ShapeQuad> faces = faces_that_take_decals(view, chunk, blocks);
    if (faces.empty()) return view;
    const auto& entities = entities_of({key.x, key.z}, world).by_position;

    std::span<const ShapeQuad>& shapes = view.passes[static_cast<int>(Pass::cutout)].shapes;
    quads_.assign(shapes.begin(), shapes.end());
    for (std::span rest = faces; !rest.empty() && quads_.size() - shapes.size() < kMostDecals;) {
        const std::span<const ShapeQuad> own(
            rest.begin(), std::ranges::upper_bound(rest, rest.front().cell(), {}, &ShapeQuad::cell));
        rest = rest.subspan(own.size());
        const Block& block = blocks[own.front().block()];
        const auto found = entities.find(box_of(key).min + own.front().position());
        // As in a saved world, an entity stays for as long as its block keeps its name.
        if (found == entities.end() || blocks[found->second.owner].name() != block.name()) continue;
        if (is_sign(block)) {
            add_sign(own, block, found->second.entity);
        } else {
            add_banner(own, block, found->second.entity);
        }
    }
    shapes = quads_;
    return view;
}

}  // namespace voxatlas
