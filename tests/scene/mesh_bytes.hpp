#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <span>
#include <string>

#include "voxatlas/scene/scene.hpp"

namespace voxatlas::test {

/// What a renderer would hold, as bytes by chunk.
struct MeshBytes : std::map<std::array<int, 3>, std::string> {
    Scene::MeshSink sink() {
        return [this](const ColumnMesh& column) {
            for (const ChunkMesh& mesh : column.chunks) {
                std::string bytes;
                for (const auto part :
                     {std::as_bytes(std::span(mesh.cubes)), std::as_bytes(std::span(mesh.shapes)),
                      std::as_bytes(mesh.blended.quads()),
                      std::as_bytes(std::span<const std::uint32_t>(mesh.layout.cube_starts))}) {
                    bytes.append(reinterpret_cast<const char*>(part.data()), part.size());
                }
                const std::array key{column.key.column.x, mesh.layout.y, column.key.column.y};
                erase(key);
                if (mesh.bytes() > 0) emplace(key, bytes);
            }
        };
    }
};

}  // namespace voxatlas::test
