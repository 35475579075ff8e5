#include "voxatlas/gl/detail/quad_indices.hpp"

#include <algorithm>
#include <bit>
#include <cstdint>
#include <vector>

#include "voxatlas/blocks/face.hpp"

namespace voxatlas::gl::detail {
namespace {

constexpr GLsizeiptr kIndexBytesPerQuad = QuadIndices::kPerQuad * sizeof(std::uint32_t);
constexpr int kQuadsPerUpload = 1 << 14;

}  // namespace

void QuadIndices::bind(int quads) {
    gl_.BindVertexArray(vertex_array_.name());
    if (quads <= quads_) return;
    quads_ = static_cast<int>(std::bit_ceil<unsigned>(std::max(quads, kQuadsPerUpload)));
    gl_.BindBuffer(GL_ELEMENT_ARRAY_BUFFER, buffer_.name());
    gl_.BufferData(GL_ELEMENT_ARRAY_BUFFER, quads_ * kIndexBytesPerQuad, nullptr, GL_STATIC_DRAW);

    std::vector<std::uint32_t> indices;
    for (int quad = 0; quad < kQuadsPerUpload; ++quad) {
        for (const int corner : kFaceIndices) indices.push_back(4 * quad + corner);
    }
    for (int first = 0; first < quads_; first += kQuadsPerUpload) {
        gl_.BufferSubData(GL_ELEMENT_ARRAY_BUFFER, first * kIndexBytesPerQuad,
                          kQuadsPerUpload * kIndexBytesPerQuad, indices.data());
        for (std::uint32_t& index : indices) index += 4 * kQuadsPerUpload;
    }
}

const void* QuadIndices::offset_of(int quad) {
    return reinterpret_cast<const void*>(quad * kIndexBytesPerQuad);
}

}  // namespace voxatlas::gl::detail
