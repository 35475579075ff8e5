#pragma once

#include <array>
#include <cstdint>
#include <glm/vec3.hpp>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "voxatlas/atlas/uv_table.hpp"
#include "voxatlas/blocks/block_table.hpp"
#include "voxatlas/look/biome_colours.hpp"
#include "voxatlas/look/theme.hpp"
#include "voxatlas/mesh/detail/face_patterns.hpp"
#include "voxatlas/mesh/mesher.hpp"
#include "voxatlas/mesh/voxel_mesher.hpp"
#include "voxatlas/world/biome_cells.hpp"

namespace voxatlas {

/// How much light is left at each level of occlusion. The shaders use the same values.
inline constexpr std::array kOcclusionLight{1.0F, 0.68F, 0.5F, 0.34F};

/// Gives quads their vertices and UVs in one theme. Borrows the theme and the table.
class VertexBuilder {
public:
    /// `zero` is where position (0, 0, 0) lies in the world, which decides the variants.
    VertexBuilder(const Theme& theme, const BlockTable& blocks, bool tint = true,
                  glm::ivec3 zero = glm::ivec3(0));
    VertexBuilder(VertexBuilder&& other) noexcept;
    ~VertexBuilder();

    /// Those of the column whose quads come next. A face takes the tint of its own cell's biome.
    void set_biomes(const BiomeCells& biomes);

    /// Appends a face for each cube face that `quads` cover, since a UV cannot repeat an atlas tile.
    /// `origin` is their chunk's lowest corner.
    void append(std::span<const Quad> quads, glm::ivec3 origin, VertexBuffers& out);

    /// The same for all of one pass, shapes included.
    void append(const PassQuads& pass, glm::ivec3 origin, VertexBuffers& out);

    /// For each face of the last call, the number of its look.
    [[nodiscard]] std::span<const std::uint32_t> looks_shown() const { return looks_shown_; }
    [[nodiscard]] const FaceLook& look(std::uint32_t number) const { return looks_[number].look; }

private:
    /// Of two vertices, by their levels of occlusion: the first has the low two bits.
    using ColourPairs = std::array<std::array<Rgba, 2>, 16>;
    struct ResolvedLook {
        FaceLook look;
        std::uint16_t tile;
        glm::vec4 area;  // As Atlas::uvs_of().
        ColourPairs colours;
        BiomeTint biome_tint;
        const detail::FacePattern* pattern = nullptr;  // Of a cube's side.
    };
    /// Where one block's looks are.
    struct BlockLooks {
        std::uint32_t first_side = 0;  // Six for each variant.
        std::uint32_t variants = 0;    // 0 until the block is first seen.
        std::uint32_t first_face = 0;  // One for each face of its shape.
    };

    struct Batch;

    void add_look(FaceLook look, bool is_water);
    const ColourPairs& colours_at(const ResolvedLook& look, glm::ivec3 cell);
    const BlockLooks& looks_of(BlockId id);
    void choose_looks(std::span<const Quad> faces, glm::ivec3 origin);
    void fill_batch(std::span<const Quad> faces, std::span<const std::uint32_t> looks, glm::ivec3 origin,
                    std::uint32_t first_vertex);
    void tint_batch(std::span<const Quad> faces, std::span<const std::uint32_t> looks);
    void map_batch(std::span<const std::uint32_t> looks);
    void append_model_face(const ShapeQuad& quad, const ModelFace& face, std::uint32_t look,
                           glm::ivec3 origin, VertexBuffers& out);
    void append_decal(const ShapeQuad& quad, ModelFace face, glm::ivec3 origin, VertexBuffers& out);

    const Theme& theme_;
    const BlockTable& blocks_;
    bool tint_;
    glm::ivec3 zero_;
    UvTable uv_table_;
    BiomeCells biomes_{};
    std::optional<BiomeColours> biome_colours_;
    std::map<std::pair<BiomeId, BiomeTint>, ColourPairs> biome_pairs_;
    std::vector<ResolvedLook> looks_;
    std::vector<BlockLooks> by_block_;
    std::map<std::optional<int>, std::uint32_t> decal_looks_;  // By Decal::pattern.
    bool all_looks_are_tiles_ = true;                          // Whole, and not mirrored.
    std::vector<Quad> faces_;
    std::unique_ptr<Batch> batch_;
    std::vector<std::uint32_t> looks_shown_;
};

}  // namespace voxatlas
