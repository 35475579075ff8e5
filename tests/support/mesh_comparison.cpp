#include "support/mesh_comparison.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>
#include <vector>

#include "voxatlas/mesh/detail/quad_bits.hpp"

namespace voxatlas::test {
namespace {

std::string describe(const Quad& quad) {
    const glm::ivec3 at = quad.position();
    return fmt::format("{}x{} facing {} at ({}, {}, {}), block {}, occlusion {:08b}, light {:#x}, grades {}",
                       quad.width(), quad.height(), kFaceNames.at(index_of(quad.face())), at.x, at.y, at.z,
                       quad.block(), quad.occlusion(), detail::QuadBits::light(quad).front,
                       detail::QuadBits::light(quad).grades);
}

std::vector<Quad> single_faces(std::span<const Quad> quads) {
    std::vector<Quad> faces;
    for (const Quad& quad : quads) {
        for (int v = 0; v < quad.height(); ++v) {
            for (int u = 0; u < quad.width(); ++u) faces.push_back(quad.face_at(u, v));
        }
    }
    return faces;
}

std::vector<Quad> whole_quads(std::span<const Quad> quads) { return {quads.begin(), quads.end()}; }

std::string first_difference(std::vector<Quad> actual, std::vector<Quad> expected) {
    std::ranges::sort(actual);
    std::ranges::sort(expected);
    const auto [got, wanted] = std::ranges::mismatch(actual, expected);
    if (got == actual.end() && wanted == expected.end()) return "";
    return fmt::format("got {}; expected {}", got == actual.end() ? "nothing" : describe(*got),
                       wanted == expected.end() ? "nothing" : describe(*wanted));
}

std::string compare_ranges(const MeshView& actual, const MeshView& expected,
                           std::vector<Quad> (*items_of)(std::span<const Quad>)) {
    for (int pass = 0; pass < kPasses; ++pass) {
        const PassQuads &got = actual.passes[pass], &wanted = expected.passes[pass];
        if (got.face_starts.front() != 0 || got.face_starts.back() != got.quads.size() ||
            !std::ranges::is_sorted(got.face_starts)) {
            return fmt::format("pass {}: the directions' ranges do not cover its quads", pass);
        }
        const auto words = [](const ShapeQuad& quad) {
            return std::bit_cast<std::array<std::uint32_t, 4>>(quad);
        };
        if (!std::ranges::equal(got.shapes, wanted.shapes, {}, words, words))
            return fmt::format("pass {}: the shapes differ", pass);
        for (int face = 0; face < 6; ++face) {
            const auto items = [&](const PassQuads& of) {
                return items_of(of.quads.first(of.face_starts[face + 1]).subspan(of.face_starts[face]));
            };
            const std::string difference = first_difference(items(got), items(wanted));
            if (!difference.empty())
                return fmt::format("pass {}, {}: {}", pass, kFaceNames[face], difference);
        }
    }
    return "";
}

}  // namespace

std::string difference_in_faces(const MeshView& actual, const MeshView& expected) {
    return compare_ranges(actual, expected, single_faces);
}

std::string difference_in_quads(const MeshView& actual, const MeshView& expected) {
    return compare_ranges(actual, expected, whole_quads);
}

}  // namespace voxatlas::test
