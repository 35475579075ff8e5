#include "voxatlas/gl/detail/quad_store.hpp"

#include <algorithm>
#include <span>

#include "voxatlas/blocks/face.hpp"

namespace voxatlas::gl::detail {
namespace {

constexpr int kFirstPages = 4096;
constexpr int kMostQuads = 1 << 29;  // Their corners are counted in an int, as gl_VertexID.

int pages_for(int quads) { return (quads + QuadStore::kPageQuads - 1) / QuadStore::kPageQuads; }

void write(const Api& gl, const Buffer& buffer, std::size_t offset, std::span<const std::byte> bytes) {
    gl.BindBuffer(GL_TEXTURE_BUFFER, buffer.name());
    gl.BufferSubData(GL_TEXTURE_BUFFER, static_cast<GLintptr>(offset), std::ssize(bytes), bytes.data());
}

}  // namespace

std::optional<int> QuadStore::Arena::take(int count) {
    const auto gap = std::ranges::find_if(gaps, [&](const auto& entry) { return entry.second >= count; });
    if (gap == gaps.end()) return std::nullopt;
    const auto [first, length] = *gap;
    gaps.erase(gap);
    if (length > count) gaps.emplace(first + count, length - count);
    return first;
}

void QuadStore::Arena::give_back(int first, int count) {
    if (const auto next = gaps.extract(first + count)) count += next.mapped();
    const auto gap = gaps.emplace(first, count).first;
    if (gap == gaps.begin()) return;
    if (const auto previous = std::prev(gap); previous->first + previous->second == first) {
        previous->second += count;
        gaps.erase(gap);
    }
}

QuadStore::QuadStore(const Api& gl, GLenum format, int quad_bytes, int buffer_quads)
    : gl_(gl),
      format_(format),
      quad_bytes_(quad_bytes),
      most_pages_(std::clamp(buffer_quads, kPieceQuads,
                             std::min(get_integer(gl, GL_MAX_TEXTURE_BUFFER_SIZE), kMostQuads)) /
                  kPageQuads),
      vertex_array_(gl),
      indices_(gl) {
    std::vector<std::uint16_t> indices;
    for (int quad = 0; quad < kPieceQuads; ++quad) {
        for (const int corner : kFaceIndices) indices.push_back(4 * quad + corner);
    }
    gl.BindVertexArray(vertex_array_.name());
    gl.BindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices_.name());
    gl.BufferData(GL_ELEMENT_ARRAY_BUFFER, std::ssize(indices) * 2, indices.data(), GL_STATIC_DRAW);
    gl.BindVertexArray(0);
}

void QuadStore::grow(Arena& arena) {
    const int pages = std::min(most_pages_, std::max(kFirstPages, arena.pages * 2));
    const auto enlarge = [&](Buffer& buffer, const Texture& texture, GLenum format, std::size_t page_bytes) {
        Buffer larger(gl_);
        gl_.BindBuffer(GL_COPY_WRITE_BUFFER, larger.name());
        gl_.BufferData(GL_COPY_WRITE_BUFFER, static_cast<GLsizeiptr>(pages * page_bytes), nullptr,
                       GL_DYNAMIC_DRAW);
        if (arena.pages > 0) {
            gl_.BindBuffer(GL_COPY_READ_BUFFER, buffer.name());
            gl_.CopyBufferSubData(GL_COPY_READ_BUFFER, GL_COPY_WRITE_BUFFER, 0, 0,
                                  static_cast<GLsizeiptr>(arena.pages * page_bytes));
        }
        buffer = std::move(larger);
        bind_texture(gl_, kQuadUnit, GL_TEXTURE_BUFFER, texture);
        gl_.TexBuffer(GL_TEXTURE_BUFFER, format, buffer.name());
    };
    enlarge(arena.quads, arena.quad_texture, format_, kPageQuads * quad_bytes_);
    enlarge(arena.origins, arena.origin_texture, GL_RGBA32I, sizeof(glm::ivec4));
    arena.give_back(arena.pages, pages - arena.pages);
    arena.pages = pages;
}

QuadStore::Run QuadStore::allocate(int quads) {
    while (true) {
        for (int index = 0; index < std::ssize(arenas_); ++index) {
            if (const std::optional<int> page = arenas_[index].take(pages_for(quads)))
                return {index, *page * kPageQuads, quads};
        }
        if (arenas_.empty() || arenas_.back().pages == most_pages_) arenas_.emplace_back(gl_);
        grow(arenas_.back());
    }
}

QuadStore::Allocation QuadStore::add(std::span<const std::byte> quads, glm::ivec4 origin) {
    Allocation allocation;
    while (!quads.empty()) {
        const std::span piece = quads.first(std::min(quads.size(), kPieceQuads * quad_bytes_));
        const Run run = allocation.emplace_back(allocate(static_cast<int>(piece.size() / quad_bytes_)));
        const std::vector<glm::ivec4> origins(pages_for(run.count), origin);
        write(gl_, arenas_[run.arena].quads, run.first * quad_bytes_, piece);
        write(gl_, arenas_[run.arena].origins, run.first / kPageQuads * sizeof(glm::ivec4),
              std::as_bytes(std::span(origins)));
        used_pages_ += origins.size();
        quads = quads.subspan(piece.size());
    }
    return allocation;
}

void QuadStore::remove(const Allocation& allocation) {
    for (const Run& run : allocation) {
        arenas_[run.arena].give_back(run.first / kPageQuads, pages_for(run.count));
        used_pages_ -= pages_for(run.count);
    }
}

void QuadStore::select(const Allocation& allocation, std::uint32_t begin, std::uint32_t end,
                       std::vector<Run>& runs) {
    while (begin < end) {
        const Run& piece = allocation[begin / kPieceQuads];
        const int skipped = static_cast<int>(begin % kPieceQuads), first = piece.first + skipped;
        const int count = std::min(piece.count - skipped, static_cast<int>(end - begin));
        if (skipped > 0 && !runs.empty() && runs.back().arena == piece.arena &&
            runs.back().first + runs.back().count == first) {
            runs.back().count += count;
        } else {
            runs.push_back({piece.arena, first, count});
        }
        begin += count;
    }
}

int QuadStore::draw(std::span<const Run> runs) {
    gl_.BindVertexArray(vertex_array_.name());
    int calls = 0;
    for (auto run = runs.begin(); run != runs.end(); ++calls) {
        const int arena = run->arena;
        std::vector<GLsizei> index_counts;
        std::vector<GLint> first_vertices;
        for (; run != runs.end() && run->arena == arena; ++run) {
            index_counts.push_back(6 * run->count);
            first_vertices.push_back(4 * run->first);
        }
        const std::vector<const void*> index_offsets(index_counts.size());
        bind_texture(gl_, kQuadUnit, GL_TEXTURE_BUFFER, arenas_[arena].quad_texture);
        bind_texture(gl_, kOriginUnit, GL_TEXTURE_BUFFER, arenas_[arena].origin_texture);
        gl_.MultiDrawElementsBaseVertex(GL_TRIANGLES, index_counts.data(), GL_UNSIGNED_SHORT,
                                        index_offsets.data(), static_cast<GLsizei>(index_counts.size()),
                                        first_vertices.data());
    }
    return calls;
}

}  // namespace voxatlas::gl::detail
