#include <string>

#include "voxatlas/core/assets.hpp"
#include "voxatlas/mesh/quad.hpp"

namespace voxatlas {

// packaging/CMakeLists.txt installs the same two files as one.
std::string_view quad_glsl() {
    static const std::string kSource = std::string(as_text(embedded_file("shaders/corner.glsl")))
                                           .append(as_text(embedded_file("shaders/packed_quad.glsl")));
    return kSource;
}

}  // namespace voxatlas
