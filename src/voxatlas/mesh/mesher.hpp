#pragma once

#include <array>
#include <memory>
#include <span>
#include <vector>

#include "voxatlas/mesh/quad.hpp"
#include "voxatlas/mesh/shape_quad.hpp"
#include "voxatlas/simd/isa.hpp"
#include "voxatlas/world/chunk.hpp"

namespace voxatlas {

/// One chunk's quads of one pass, grouped by direction so that those facing away can be skipped.
struct PassQuads {
    std::span<const Quad> quads;
    std::array<std::uint32_t, 7> face_starts{};  ///< Face f runs from [f] up to [f + 1].
    std::span<const ShapeQuad> shapes;           ///< Of the blocks that are not cubes.
};

/// A mesher's result, which lasts until its next call.
struct MeshView {
    std::array<PassQuads, kPasses> passes;

    [[nodiscard]] std::size_t quad_count() const;
    [[nodiscard]] std::size_t byte_count() const;
    /// The faces that the quads cover.
    [[nodiscard]] std::size_t face_count() const;
};

enum class MesherKind {
    greedy,  ///< Merges equal faces into rectangles.
    faces,   ///< One quad for each face: the reference, and the source of ordinary vertices.
};

struct MesherOptions {
    MesherKind kind = MesherKind::greedy;
    bool occlusion = true;
    Isa isa = default_isa();
};

/// Turns chunks into quads. Keep one for each thread: it owns its working memory, and stops allocating
/// once that has grown large enough.
///
/// A face is visible unless its neighbour covers it and is opaque, or is the same glass or blended block.
/// Water is one body, whichever blocks hold it.
/// Both kinds cover exactly the visible faces, with the same block, occlusion and light at every corner.
class Mesher {
public:
    virtual ~Mesher() = default;

    [[nodiscard]] MeshView mesh(const Neighbourhood& chunks) { return mesh_chunk(chunks, nullptr); }

    /// Also gives each face its light, and water its lowered surface. `light` is flooded for a run that holds
    /// the chunk, and the mesher selects what it needs of it.
    [[nodiscard]] MeshView mesh(const Neighbourhood& chunks, LightField& light) {
        return mesh_chunk(chunks, &light);
    }

private:
    virtual MeshView mesh_chunk(const Neighbourhood& chunks, LightField* light) = 0;
};

/// @throws Error if this CPU lacks `options.isa`.
[[nodiscard]] std::unique_ptr<Mesher> make_mesher(const MesherOptions& options = {});

}  // namespace voxatlas
