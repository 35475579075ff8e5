#include "voxatlas/blocks/cube.hpp"

#include <algorithm>
#include <cstdint>
#include <glm/geometric.hpp>
#include <numeric>

namespace voxatlas {
namespace {

constexpr std::array<glm::vec2, 4> kTextureCorners{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}};

// Nothing unless `face` is the whole of that side of the cell, and shows the whole of its texture.
std::optional<CubeFace> as_whole_side(const ModelFace& face, Face side) {
    if (!face.shaded || face.emission > 0) return std::nullopt;
    std::array<int, 4> shown{};  // At each corner of the side, the texture's.
    for (int corner = 0; corner < 4; ++corner) {
        const auto at = std::ranges::find(face.corners, box_corner(glm::vec3(0), glm::vec3(1), side, corner));
        if (at == face.corners.end()) return std::nullopt;
        const auto uv = std::ranges::find(kTextureCorners, face.uvs[at - face.corners.begin()]);
        if (uv == kTextureCorners.end()) return std::nullopt;
        shown[corner] = static_cast<int>(uv - kTextureCorners.begin());
    }
    for (int turns = 0; turns < 4; ++turns) {
        for (const int mirror : {0, 1}) {
            bool fits = true;
            for (int corner = 0; corner < 4; ++corner)
                fits &= shown[corner] == (((corner - turns) & 3) ^ mirror);
            if (fits) return CubeFace{face.material, std::nullopt, turns, mirror == 1};
        }
    }
    return std::nullopt;
}

// Raises `pass` to that of the clearest side.
std::optional<Cube::Sides> as_sides(const std::vector<const ModelFace*>& faces, Pass& pass) {
    Cube::Sides sides;
    std::array<const ModelFace*, 6> lowest{};
    for (const ModelFace* face : faces) {
        const int side = index_of(nearest_side(normal_of(*face)));
        const std::optional<CubeFace> whole = as_whole_side(*face, kFaces[side]);
        if (!whole) return std::nullopt;
        CubeFace& under = sides[side];
        if (lowest[side] == nullptr) {
            lowest[side] = face;
            under = *whole;
            pass = std::max(pass, face->pass);
            continue;
        }
        // Only an overlay takes the tint, and it cannot fill the holes beneath it.
        const bool can_overlay =
            !under.overlay && !under.material.tinted && lowest[side]->pass == Pass::opaque;
        if (!can_overlay || whole->quarter_turns != under.quarter_turns || whole->mirrored != under.mirrored)
            return std::nullopt;
        under.overlay = whole->material;
    }
    return std::ranges::count(lowest, nullptr) == 0 ? std::optional(sides) : std::nullopt;
}

// How often each variant stands in the list that is picked from.
std::vector<std::int64_t> shares_of(const BlockModel::Part& variants) {
    std::int64_t divisor = 0;
    std::int64_t total = 0;
    for (const BlockModel::Variant& variant : variants) {
        divisor = std::gcd(divisor, variant.weight);
        total += variant.weight;
    }
    const std::int64_t spare = kMostCubeVariants - std::ssize(variants);
    std::vector<std::int64_t> shares;
    for (const BlockModel::Variant& variant : variants) {
        const bool exact = total / divisor <= kMostCubeVariants;
        shares.push_back(exact ? variant.weight / divisor : 1 + variant.weight * spare / total);
    }
    return shares;
}

}  // namespace

std::optional<Cube> as_cube(const BlockModel& model) {
    const auto varies = [](const BlockModel::Part& part) { return part.size() > 1; };
    if (model.parts.empty() || std::ranges::count_if(model.parts, varies) > 1) return std::nullopt;
    const BlockModel::Part& varying = *std::ranges::max_element(model.parts, {}, &BlockModel::Part::size);
    if (varying.size() > kMostCubeVariants) return std::nullopt;

    Cube cube;
    const std::vector<std::int64_t> shares = shares_of(varying);
    for (std::size_t pick = 0; pick < varying.size(); ++pick) {
        std::vector<const ModelFace*> faces;
        for (const BlockModel::Part& part : model.parts) {
            for (const ModelFace& face : part[varies(part) ? pick : 0].faces) faces.push_back(&face);
        }
        const std::optional<Cube::Sides> sides = as_sides(faces, cube.pass);
        if (!sides) return std::nullopt;
        cube.variants.insert(cube.variants.end(), shares[pick], *sides);
    }
    return cube;
}

Cube cube_standing_for(const BlockModel& model) {
    Cube cube{.variants = {Cube::Sides()}};
    for (const Face side : kFaces) {
        CubeFace& best = cube.variants[0][index_of(side)];
        best.material.side = side;
        float best_score = 0;
        for (const BlockModel::Part& part : model.parts) {
            for (const ModelFace& face : part.front().faces) {
                // A plant has no face that looks up, so any other may serve.
                constexpr float kOtherSides = 0.01F;
                const float area = glm::distance(face.corners[0], face.corners[1]) *
                                   glm::distance(face.corners[0], face.corners[3]);
                const float score = nearest_side(normal_of(face)) == side ? area : area * kOtherSides;
                if (score <= best_score) continue;
                best_score = score;
                best.material = face.material;
            }
        }
    }
    return cube;
}

}  // namespace voxatlas
