#pragma once

#include <map>
#include <string>

#include "voxatlas/blocks/face.hpp"
#include "voxatlas/gl/detail/objects.hpp"

namespace voxatlas::gl::detail {

/// Which quads a program draws.
enum class QuadStream {
    cubes,
    shapes,
    far_cubes,
    carried_cubes,  ///< ShapeQuads that all carry a cube, as a lake's do.
};

enum class ShadowRole { none, receives, casts };

/// What a program is compiled for. A software rasteriser pays for each feature, used or not.
struct ProgramKey {
    QuadStream stream;
    Pass pass;
    bool general;         ///< As in LookTables.
    bool biomes = false;  ///< Tints come from a BiomeTexture.
    ShadowRole shadows = ShadowRole::none;
    bool highlight = false;  ///< Some blocks are highlighted.

    auto operator<=>(const ProgramKey&) const = default;
};

/// The programs that draw quads, each compiled when it is first asked for.
class WorldPrograms {
public:
    explicit WorldPrograms(const Api& gl) : gl_(gl) {}

    /// @throws Error if the driver refuses it.
    [[nodiscard]] const Program& get(const ProgramKey& key);

private:
    const Api& gl_;
    std::map<ProgramKey, Program> programs_;
};

}  // namespace voxatlas::gl::detail
