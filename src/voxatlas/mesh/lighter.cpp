#include "voxatlas/mesh/lighter.hpp"

#include <algorithm>
#include <glm/geometric.hpp>
#include <optional>

#include "voxatlas/mesh/detail/quad_bits.hpp"

namespace voxatlas {
namespace {

// Most leaf faces are inner ones. Light for each corner would split nearly every merged quad, and the holes
// in the texture would hide the difference. So leaves get flat light, with the sun in coarse steps.
FaceLight leaf_light(std::uint8_t cell) {
    constexpr int kSunStep = 3;
    const Light light = Light::unpack(cell);
    return {Light{(light.sun + kSunStep - 1) / kSunStep * kSunStep, light.lamp}.packed()};
}

}  // namespace

// Corners are numbered as in kPlaneCorners.
FaceLight Lighter::light_of_face(glm::ivec3 front, Face face) const {
    const std::uint8_t* centre = field_.cell(front);
    const int u = LightField::offset_of(unit_step(u_axis(axis_of(face))));
    const int v = LightField::offset_of(unit_step(v_axis(axis_of(face))));
    bool even = true;
    for (const int step : {-v - u, -v, -v + u, -u, u, v - u, v, v + u})
        even &= centre[step] == *centre || centre[step] == LightField::kClosed;
    if (even) return {*centre};

    std::array<Light, 4> corners;
    for (int corner = 0; corner < 4; ++corner) {
        const int du = (corner & 1) != 0 ? u : -u;
        const int dv = (corner & 2) != 0 ? v : -v;
        const bool walled_off = centre[du] == LightField::kClosed && centre[dv] == LightField::kClosed;
        int sun = 0;
        int lamp = 0;
        int count = 0;
        for (const std::uint8_t cell :
             {*centre, centre[du], centre[dv], walled_off ? LightField::kClosed : centre[du + dv]}) {
            if (cell == LightField::kClosed) continue;
            sun += Light::unpack(cell).sun;
            lamp += Light::unpack(cell).lamp;
            ++count;
        }
        const auto rounded_mean = [count](int sum) { return (2 * sum + count) / (2 * count); };
        corners[corner] = {rounded_mean(sun), rounded_mean(lamp)};
    }
    return FaceLight::of(Light::unpack(*centre), corners);
}

void Lighter::add_lit(const Quad& quad, const Neighbourhood& chunks, std::vector<Quad>& out) {
    const Face face = quad.face();
    const int width = quad.width();
    const int height = quad.height();
    const glm::ivec3 u_step = unit_step(u_axis(axis_of(face)));
    const glm::ivec3 v_step = unit_step(v_axis(axis_of(face)));
    const bool leafy = chunks.centre().fill(quad.cell()) == Fill::leaves;
    const bool is_water = chunks.centre().kind(quad.cell()).fluid == Fluid::water;
    for (int v = 0; v < height; ++v) {
        for (int u = 0; u < width; ++u) {
            const glm::ivec3 position = quad.position() + u_step * u + v_step * v;
            const glm::ivec3 above = position + glm::ivec3(0, 1, 0);
            const glm::ivec3 front = position + normal_of(face);
            FaceState& state = faces_[v][u];
            state = {leafy ? leaf_light(*field_.cell(front)) : light_of_face(front, face)};
            state.lowered = is_water && face != Face::bottom && chunks.fill(above) != Fill::opaque &&
                            chunks.kind(above).fluid != Fluid::water;
            // A Quad stores the lowered flag and the grades in the same bits.
            if (state.lowered) state.light.grades = FaceLight::kEven;
        }
    }

    for (int v = 0; v < height; ++v) {
        for (int u = 0; u < width; ++u) {
            const FaceState state = faces_[v][u];
            if (state.done) continue;
            int across = 1;
            int down = 1;
            if (state.light.grades == FaceLight::kEven) {
                while (u + across < width && faces_[v][u + across] == state) ++across;
                while (v + down < height &&
                       std::count(&faces_[v + down][u], &faces_[v + down][u] + across, state) == across)
                    ++down;
            }
            for (int row = v; row < v + down; ++row)
                std::fill_n(&faces_[row][u], across, FaceState{.done = true});
            Quad& part = out.emplace_back(cell_of(quad.position() + u_step * u + v_step * v), across, down,
                                          face, quad.block(), quad.occlusion());
            detail::QuadBits::set_light(part, state.light);
            if (state.lowered) detail::QuadBits::lower(part);
        }
    }
}

// The light of a cube's face in the same place, taken at this face's corners.
FaceLight Lighter::light_of_shape(const ShapeQuad& quad, const Shape& shape) const {
    const glm::ivec3 position = quad.position();
    const std::optional<Face> face = quad.normal(shape);
    if (!face) return {*field_.cell(position)};
    const std::array<glm::vec3, 4> points = quad.corners(shape);
    const auto corner_in_cell = [&](int corner) { return glm::clamp(points[corner], 0.0F, 1.0F); };
    const int axis = axis_of(*face);
    // A roof shades its own cell, and a face that is nearer the next cell is lit from there.
    const bool outer =
        (corner_in_cell(0)[axis] - 0.5F) * static_cast<float>(sign_of(*face)) >= 0 || *face == Face::top;
    const bool from_outside = outer && *field_.cell(position + normal_of(*face)) != LightField::kClosed;
    const FaceLight plane = light_of_face(position + normal_of(*face) * int{from_outside}, *face);
    std::array<Light, 4> corners;
    for (int corner = 0; corner < 4; ++corner) {
        const glm::vec3 place = corner_in_cell(corner);
        const auto levels = [&](int number) {
            return glm::vec2(plane.at(number).sun, plane.at(number).lamp);
        };
        const glm::vec2 at_low_v = glm::mix(levels(0), levels(1), place[u_axis(axis)]);
        const glm::vec2 at_high_v = glm::mix(levels(2), levels(3), place[u_axis(axis)]);
        const glm::ivec2 mean(glm::mix(at_low_v, at_high_v, place[v_axis(axis)]) + 0.5F);
        corners[corner] = {mean.x, mean.y};
    }
    return FaceLight::of(Light::unpack(plane.front), corners);
}

ShapeQuad Lighter::lit(ShapeQuad quad, const Chunk& chunk) const {
    const Chunk::Kind& kind = chunk.kind(quad.cell());
    const bool flows = quad.kind() == ShapeQuad::Kind::fluid;
    if (flows && kind.fluid == Fluid::water) quad.lower();
    const FaceLight light = light_of_shape(quad, *kind.shape);
    const Light front = Light::unpack(light.front);
    const int emission = flows ? 0 : kind.shape->faces[quad.face_number()].emission;
    quad.set_light(emission > front.lamp ? FaceLight{Light{front.sun, emission}.packed()} : light);
    return quad;
}

MeshView Lighter::light(const MeshView& mesh, const Surroundings& surroundings, int chunk_y) {
    MeshView view;
    if (mesh.quad_count() == 0) return view;
    field_.compute(surroundings, chunk_y);
    const Neighbourhood chunks = surroundings.around(chunk_y);
    for (int pass = 0; pass < kPasses; ++pass) {
        const PassQuads& unlit = mesh.passes[pass];
        quads_[pass].clear();
        shapes_[pass].clear();
        for (int face = 0; face < 6; ++face) {
            for (std::uint32_t i = unlit.face_starts[face]; i < unlit.face_starts[face + 1]; ++i)
                add_lit(unlit.quads[i], chunks, quads_[pass]);
            view.passes[pass].face_starts[face + 1] = quads_[pass].size();
        }
        for (const ShapeQuad& quad : unlit.shapes) shapes_[pass].push_back(lit(quad, chunks.centre()));
        view.passes[pass].quads = quads_[pass];
        view.passes[pass].shapes = shapes_[pass];
    }
    return view;
}

}  // namespace voxatlas
