#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <string_view>

#include "voxatlas/look/theme.hpp"
#include "voxatlas/mesh/vertices.hpp"
#include "voxatlas/world/world.hpp"

namespace voxatlas {

/// The most that a glTF binary can hold, since its length has 32 bits.
inline constexpr std::uint64_t kMaxModelBytes = 0xFFFF'FFFF;

/// Each exported tile's edge is repeated this far, since other programs sample just outside a face under
/// MSAA.
inline constexpr int kGutterTexels = 2;

/// What each Pass's material is called in an export.
inline constexpr std::array<std::string_view, kPasses> kMaterialNames{"opaque", "cutout", "blended"};

/// A whole world as other programs take it: triangles over one texture.
struct Model {
    Image atlas;
    std::array<VertexBuffers, kPasses> passes;
    /// Positions are relative to this. It is zero unless the world lies too far out for floats.
    glm::ivec3 origin{0};
};

struct ModelOptions {
    bool tint = true;
    bool occlusion = true;
    Progress progress;
};

/// One face for each visible face of a bounded world, always in the same order.
///
///     write_glb("house.glb", build_model(world, take_census(world.source()), theme));
///
/// The atlas has the textures that the faces show, with gutters, at the start of their animations. What one
/// UV cannot show, such as the overlay on the side of a grass block, is painted into new ones.
[[nodiscard]] Model build_model(World& world, const Census& census, const Theme& theme,
                                const ModelOptions& options = {});

/// Call it while counting the faces, to refuse a world before memory is allocated for its model.
/// @throws Error, naming `output`, if so many faces would pass kMaxModelBytes.
void require_model_fits(const std::filesystem::path& output, std::uint64_t faces);

}  // namespace voxatlas
