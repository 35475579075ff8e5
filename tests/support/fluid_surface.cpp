#include "support/fluid_surface.hpp"

#include <array>
#include <glm/geometric.hpp>
#include <random>
#include <vector>

#include "voxatlas/mesh/detail/quad_bits.hpp"
#include "voxatlas/mesh/mesher.hpp"
#include "voxatlas/world/light.hpp"

namespace voxatlas::test {
namespace {

using FluidFace = std::array<glm::dvec3, 4>;

void add_fluid_faces_of(const PassQuads& pass, glm::ivec3 origin, const BlockTable& blocks,
                        std::vector<FluidFace>& faces) {
    for (const Quad& quad : pass.quads) {
        FluidFace& face = faces.emplace_back();
        for (int corner = 0; corner < 4; ++corner) {
            const glm::ivec3 place = quad.corner_position(corner);
            face[corner] = origin + place;
            if (detail::QuadBits::is_lowered(quad) && place.y > quad.position().y)
                face[corner].y -= 1 - kWaterSurface;
        }
    }
    for (const ShapeQuad& quad : pass.shapes) {
        if (quad.kind() != ShapeQuad::Kind::fluid) continue;
        const std::array<glm::vec3, 4> corners = quad.corners(*blocks[quad.block()].shape);
        FluidFace& face = faces.emplace_back();
        for (int corner = 0; corner < 4; ++corner)
            face[corner] = glm::dvec3(origin + quad.position()) + glm::dvec3(corners[corner]);
    }
}

std::vector<FluidFace> fluid_faces_of(World& world, bool lit) {
    const auto mesher = make_mesher();
    LightField light;
    std::vector<FluidFace> faces;
    for (const ColumnKey key : world.columns_in(world.bounds().value())) {
        const Surroundings surroundings = world.surroundings(key);
        for (const auto& [y, chunk] : surroundings.centre()) {
            light.flood(surroundings, y, y);
            const Neighbourhood chunks = surroundings.around(y);
            const MeshView view = lit ? mesher->mesh(chunks, light) : mesher->mesh(chunks);
            for (const PassQuads& pass : view.passes)
                add_fluid_faces_of(pass, ChunkKey(key.x, y, key.y) * kChunkSide, world.blocks(), faces);
        }
    }
    return faces;
}

// The corners are relative to a point of the line.
bool crosses_triangle(glm::dvec3 direction, glm::dvec3 a, glm::dvec3 b, glm::dvec3 c) {
    const auto side = [&](glm::dvec3 from, glm::dvec3 to) {
        return glm::dot(direction, glm::cross(from, to)) > 0;
    };
    return side(a, b) == side(b, c) && side(b, c) == side(c, a);
}

}  // namespace

int count_leaking_rays(const std::shared_ptr<const ChunkSource>& source, const Box& box, bool lit) {
    World world(source);
    const std::vector<FluidFace> faces = fluid_faces_of(world, lit);
    std::mt19937 random(1);
    const auto any_fractions = [&] { return glm::dvec3{random(), random(), random()} / 4294967296.0; };
    int leaking = 0;
    for (int ray = 0; ray < 1000; ++ray) {
        const glm::dvec3 point = glm::dvec3(box.min) + any_fractions() * glm::dvec3(box.size());
        const glm::dvec3 direction = any_fractions() - 0.5;
        int crossings = 0;
        for (const auto& [a, b, c, d] : faces) {
            crossings += int{crosses_triangle(direction, a - point, b - point, c - point)};
            crossings += int{crosses_triangle(direction, a - point, c - point, d - point)};
        }
        leaking += crossings % 2;
    }
    return leaking;
}

}  // namespace voxatlas::test
