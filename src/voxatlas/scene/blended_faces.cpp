#include "voxatlas/scene/blended_faces.hpp"

#include <algorithm>
#include <utility>

namespace voxatlas {

BlendedFaces::BlendedFaces(const PassQuads& pass)
    : quads_(pass.shapes.begin(), pass.shapes.end()), has_shapes_(!pass.shapes.empty()) {
    const auto plane_of = [](const Quad& quad) {
        return std::pair(quad.face(), quad.position()[axis_of(quad.face())]);
    };
    const auto in_first_plane = [&](const Quad& quad) { return plane_of(quad) == plane_of(pass.quads[0]); };
    if (pass.shapes.empty() && std::ranges::all_of(pass.quads, in_first_plane)) {
        quads_.reserve(pass.quads.size());
        for (const Quad& quad : pass.quads) quads_.emplace_back(quad);
        return;
    }
    std::size_t faces = pass.shapes.size();
    for (const Quad& quad : pass.quads) faces += static_cast<std::size_t>(quad.width()) * quad.height();
    quads_.reserve(faces);
    centres_.reserve(faces);
    for (const ShapeQuad& quad : pass.shapes) centres_.emplace_back(2 * quad.position());
    for (const Quad quad : pass.quads) {
        const glm::ivec3 normal = normal_of(quad.face());
        for (int v = 0; v < quad.height(); ++v) {
            for (int u = 0; u < quad.width(); ++u) {
                const Quad face = quad.face_at(u, v);
                quads_.emplace_back(face);
                centres_.emplace_back(2 * face.position() + normal);
            }
        }
    }
}

bool BlendedFaces::sort_from(glm::ivec3 eye) {
    // Past the chunk's sides, moving farther away changes no order.
    eye = glm::clamp(eye, -1, kChunkSide);
    if (centres_.empty() || std::exchange(sorted_from_, eye) == eye) return false;

    std::vector<std::pair<int, std::size_t>> order;
    for (std::size_t i = 0; i < centres_.size(); ++i) {
        const glm::ivec3 steps = glm::abs(glm::ivec3(centres_[i]) - 2 * eye);
        order.emplace_back(-(steps.x + steps.y + steps.z), i);
    }
    std::ranges::sort(order);
    const std::vector<ShapeQuad> quads = quads_;
    const std::vector<glm::i8vec3> centres = centres_;
    for (std::size_t i = 0; i < order.size(); ++i) {
        quads_[i] = quads[order[i].second];
        centres_[i] = centres[order[i].second];
    }
    return true;
}

}  // namespace voxatlas
