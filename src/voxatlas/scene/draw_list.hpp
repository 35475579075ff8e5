#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "voxatlas/scene/billboard.hpp"
#include "voxatlas/scene/chunk_index.hpp"
#include "voxatlas/scene/frustum.hpp"

namespace voxatlas {

/// A chunk at one level of detail.
struct ChunkPlace {
    LodKey column;
    int y = 0;

    /// The cell that a camera's rays come from, relative to this chunk.
    [[nodiscard]] glm::ivec3 eye_cell(const Camera& camera) const;
    bool operator==(const ChunkPlace&) const = default;
};

/// Some of one chunk's cubes or shapes, from `begin` up to `end`.
struct QuadRange {
    ChunkPlace chunk;
    std::uint32_t begin = 0;
    std::uint32_t end = 0;

    bool operator==(const QuadRange&) const = default;
};

[[nodiscard]] QuadRange cubes_in(const ChunkPlace& chunk, const ChunkLayout& layout, Face face,
                                 QuadGroup group);
[[nodiscard]] QuadRange shapes_in(const ChunkPlace& chunk, const ChunkLayout& layout, Pass pass);
/// Leaves out an empty range, and joins one to the last if it follows on from it.
void add_range(std::vector<QuadRange>& ranges, const QuadRange& range);

/// What one view draws, in the order to draw it in.
struct DrawList {
    /// Each is from near to far, and is one draw call.
    struct SolidPass {
        std::vector<QuadRange> cubes;
        std::vector<QuadRange> shapes;
        std::vector<QuadRange> far_cubes;  ///< They take a simpler shader.

        bool operator==(const SolidPass&) const = default;
    };

    using Solid = std::array<SolidPass, kSolidPasses>;

    Solid solid;
    std::vector<const Billboard*> billboards;  ///< From far to near.
    std::vector<ChunkPlace> blended;           ///< The chunks whose blended faces may show, from far to near.
    std::vector<Box> boxes;                    ///< Of the chunks that may show.
    std::size_t chunks_in_frustum = 0;
    /// From positions relative to the eye. Its near and far planes are fitted to what is in the frustum.
    glm::mat4 view_projection{1};

    bool operator==(const DrawList&) const = default;
};

struct CullView {
    Camera camera;
    double aspect = 1;  ///< Width over height.
    /// As LodRange has it. Past it, cubes are far and cut-out shapes are left out. Leaves turn far sooner.
    std::optional<double> full_detail_within;
    bool portals = true;  ///< Skip what opaque blocks hide, which does not change the picture.
    /// Past it, blocks are so small on screen that cubes and leaves are far ones, whatever their level. An
    /// orthographic view takes only 0.
    std::optional<double> small_blocks_from;
    PicturePart part;  ///< Only this is drawn, and it fills clip space.
};

/// Changes nothing, so any number of views can be culled from one index.
[[nodiscard]] DrawList cull(const ChunkIndex& index, const CullView& view,
                            std::span<const Billboard> billboards = {});

}  // namespace voxatlas
