#include "voxatlas/gl/detail/world_programs.hpp"

#include <fmt/format.h>

#include <array>

namespace voxatlas::gl::detail {

const Program& WorldPrograms::get(const ProgramKey& key) {
    if (const auto found = programs_.find(key); found != programs_.end()) return found->second;

    constexpr std::array kPassNames{"OPAQUE", "CUTOUT", "BLENDED"};
    constexpr std::array kVertexShaders{"quad.vert", "shape.vert", "far.vert", "carried.vert"};
    std::string defines = fmt::format("#define {}\n", kPassNames.at(static_cast<int>(key.pass)));
    if (key.biomes) defines += "#define BIOMES\n";
    if (key.shadows == ShadowRole::receives) defines += "#define SHADOWS\n";
    if (key.stream == QuadStream::far_cubes) defines += "#define FAR\n";
    if (key.highlight) defines += "#define HIGHLIGHT\n";
    if (key.general) defines += "#define GENERAL\n";
    if (key.stream == QuadStream::cubes && key.pass == Pass::opaque) defines += "#define OVERLAYS\n";
    const std::string vertex = shader_source(kVertexShaders.at(static_cast<int>(key.stream)));
    const char* surface = key.stream == QuadStream::far_cubes ? "far.frag" : "quad.frag";
    const std::string fragment = shader_source(key.shadows == ShadowRole::casts ? "caster.frag" : surface);
    return programs_.try_emplace(key, gl_, defines + vertex, defines + fragment).first->second;
}

}  // namespace voxatlas::gl::detail
