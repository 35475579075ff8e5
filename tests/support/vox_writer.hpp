#pragma once

#include <glm/vec3.hpp>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "support/byte_writer.hpp"

namespace voxatlas::test {

/// Writes a MagicaVoxel file chunk by chunk, sound or not. Coordinates are the file's: Z is up.
class VoxWriter {
public:
    using Attributes = std::map<std::string, std::string>;
    struct Voxel {
        int x, y, z, colour;
    };
    struct Transform {
        int child = 0;
        std::vector<Attributes> frames{{}};
        int layer = -1;
        Attributes attributes;
    };
    struct ShapeFrame {
        int model = 0;
        Attributes attributes;
    };

    VoxWriter& model(glm::ivec3 size, const std::vector<Voxel>& voxels);
    VoxWriter& transform(int id, const Transform& node);
    VoxWriter& group(int id, const std::vector<int>& children, const Attributes& attributes = {});
    VoxWriter& shape(int id, const std::vector<ShapeFrame>& frames);
    VoxWriter& layer(int id, const Attributes& attributes);
    VoxWriter& material(int colour, const Attributes& attributes);
    VoxWriter& chunk(std::string_view kind, ByteSpan body);

    [[nodiscard]] Bytes bytes() const;

private:
    ByteWriter chunks_;
};

}  // namespace voxatlas::test
