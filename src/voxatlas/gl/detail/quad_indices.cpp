#include "voxatlas/gl/detail/quad_indices.hpp"

#include <algorithm>
#include <bit>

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

void QuadIndices::bind_only(std::span<const std::uint32_t> quads) {
    listed_indices_.resize(quads.size() * kPerQuad);
    auto index = listed_indices_.begin();
    for (const std::uint32_t quad : quads) {
        for (const int corner : kFaceIndices) *index++ = 4 * quad + corner;
    }
    gl_.BindVertexArray(listed_vertex_array_.name());
    gl_.BindBuffer(GL_ELEMENT_ARRAY_BUFFER, listed_buffer_.name());
    gl_.BufferData(GL_ELEMENT_ARRAY_BUFFER, std::ssize(quads) * kIndexBytesPerQuad, listed_indices_.data(),
                   GL_STREAM_DRAW);
}

const void* QuadIndices::offset_of(int quad) {
    return reinterpret_cast<const void*>(quad * kIndexBytesPerQuad);
}

}  // namespace voxatlas::gl::detail
