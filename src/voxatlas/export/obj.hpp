#pragma once

#include <filesystem>

#include "voxatlas/export/model.hpp"

namespace voxatlas {

/// The files that go beside a Wavefront OBJ.
struct ObjSideFiles {
    std::filesystem::path materials;
    std::filesystem::path atlas;

    /// Whether write_obj() wrote the materials, in any release. The atlas then counts as ours too.
    [[nodiscard]] bool are_ours() const;
};

/// "house.obj" has "house.mtl" and "house_atlas.png". The format can neither quote a name nor state its
/// encoding, so a name that is not plain ASCII is simplified, and kept apart from others by a checksum.
[[nodiscard]] ObjSideFiles side_files_of(const std::filesystem::path& obj);

/// Writes triangles, with sRGB vertex colours as `v x y z r g b` and a material for each pass that has
/// faces, and the side files. The same model gives the same bytes.
/// @throws Error if one of the three cannot be written. The old ones then stay.
void write_obj(const std::filesystem::path& path, const Model& model);

}  // namespace voxatlas
