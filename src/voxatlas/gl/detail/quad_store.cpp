#include "voxatlas/gl/detail/quad_store.hpp"

#include <algorithm>
#include <span>

namespace voxatlas::gl::detail {
namespace {

constexpr int kQuadUnit = 1;
constexpr int kOriginUnit = 2;
constexpr TexelFormat kOriginFormat{GL_RGBA32I, GL_RGBA_INTEGER, GL_INT, sizeof(glm::ivec4)};
constexpr int kFirstRows = 128;

int pages_for(int quads) { return (quads + QuadStore::kPageQuads - 1) / QuadStore::kPageQuads; }

int rows_for(int quads) { return (quads + QuadStore::kRowQuads - 1) / QuadStore::kRowQuads; }

// Then a driver spends more on starting each run than a list of all their indices costs.
bool are_short(std::span<const QuadStore::Run> runs) {
    constexpr std::ptrdiff_t kShortRun = 32;
    std::ptrdiff_t quads = 0;
    for (const QuadStore::Run& run : runs) quads += run.count;
    return quads < kShortRun * std::ssize(runs);
}

// Into the bound texture, from texel number `first`. It takes up to three rectangles.
void write_texels(const Api& gl, const TexelFormat& format, int row_texels, int first,
                  std::span<const std::byte> texels) {
    reset_unpacking(gl);
    while (!texels.empty()) {
        const int left = static_cast<int>(texels.size() / format.bytes);
        const int x = first % row_texels;
        const int width = std::min(left, row_texels - x);
        const int height = width == row_texels ? left / row_texels : 1;
        gl.TexSubImage2D(GL_TEXTURE_2D, 0, x, first / row_texels, width, height, format.channels, format.type,
                         texels.data());
        first += width * height;
        texels = texels.subspan(format.bytes * width * height);
    }
}

// A texture cannot be resized, so its rows are copied to a new one, on the GPU.
void enlarge(const Api& gl, Texture& texture, const TexelFormat& format, int width, int old_rows, int rows) {
    Texture larger(gl);
    bind_texture(gl, kQuadUnit, GL_TEXTURE_2D, larger);
    reset_unpacking(gl);
    gl.TexImage2D(GL_TEXTURE_2D, 0, static_cast<GLint>(format.internal), width, rows, 0, format.channels,
                  format.type, nullptr);
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
    gl.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
    if (old_rows > 0) {
        const int callers_framebuffer = get_integer(gl, GL_READ_FRAMEBUFFER_BINDING);
        const Framebuffer source(gl);
        gl.BindFramebuffer(GL_READ_FRAMEBUFFER, source.name());
        gl.FramebufferTexture2D(GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture.name(), 0);
        gl.CopyTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, 0, 0, width, old_rows);
        gl.BindFramebuffer(GL_READ_FRAMEBUFFER, callers_framebuffer);
    }
    texture = std::move(larger);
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

QuadStore::QuadStore(const Api& gl, QuadIndices& indices, const TexelFormat& format, int texture_quads)
    : gl_(gl), indices_(indices), format_(format), most_rows_(rows_for(texture_quads)) {}

void QuadStore::grow(Arena& arena, int rows) const {
    enlarge(gl_, arena.quads, format_, kRowQuads, arena.rows, rows);
    enlarge(gl_, arena.origins, kOriginFormat, kRowPages, arena.rows, rows);
    arena.give_back(arena.rows * kRowPages, (rows - arena.rows) * kRowPages);
    arena.rows = rows;
}

QuadStore::Run QuadStore::allocate(int quads) {
    const int most_rows = std::max(most_rows_, rows_for(quads));
    while (true) {
        for (int index = 0; index < std::ssize(arenas_); ++index) {
            if (const std::optional<int> page = arenas_[index].take(pages_for(quads)))
                return {index, *page * kPageQuads, quads};
        }
        if (arenas_.empty() || arenas_.back().rows >= most_rows) arenas_.emplace_back(gl_);
        Arena& last = arenas_.back();
        grow(last, std::min(most_rows, std::max(kFirstRows, 2 * last.rows)));
    }
}

QuadStore::Run QuadStore::add(std::span<const std::byte> quads, glm::ivec4 origin) {
    if (quads.empty()) return {};
    const Run run = allocate(static_cast<int>(quads.size() / format_.bytes));
    replace(run, quads);
    const std::vector<glm::ivec4> origins(pages_for(run.count), origin);
    bind_texture(gl_, kOriginUnit, GL_TEXTURE_2D, arenas_[run.arena].origins);
    write_texels(gl_, kOriginFormat, kRowPages, run.first / kPageQuads, std::as_bytes(std::span(origins)));
    used_pages_ += origins.size();
    return run;
}

void QuadStore::replace(const Run& run, std::span<const std::byte> quads) {
    bind_texture(gl_, kQuadUnit, GL_TEXTURE_2D, arenas_[run.arena].quads);
    write_texels(gl_, format_, kRowQuads, run.first, quads);
}

void QuadStore::remove(const Run& run) {
    if (run.count == 0) return;
    arenas_[run.arena].give_back(run.first / kPageQuads, pages_for(run.count));
    used_pages_ -= pages_for(run.count);
}

int QuadStore::draw(const Program& program, std::span<const Run> runs) const {
    program.set("quads", kQuadUnit);
    program.set("page_origins", kOriginUnit);
    int calls = 0;
    for (auto first = runs.begin(); first != runs.end(); ++calls) {
        const auto end =
            std::find_if(first, runs.end(), [&](const Run& run) { return run.arena != first->arena; });
        bind_texture(gl_, kQuadUnit, GL_TEXTURE_2D, arenas_[first->arena].quads);
        bind_texture(gl_, kOriginUnit, GL_TEXTURE_2D, arenas_[first->arena].origins);
        const std::span together(first, end);
        are_short(together) ? draw_listed(together) : draw_ranges(together);
        first = end;
    }
    return calls;
}

void QuadStore::draw_ranges(std::span<const Run> runs) const {
    std::vector<const void*> offsets;
    std::vector<GLsizei> counts;
    int end = 0;
    for (const Run& run : runs) {
        offsets.push_back(QuadIndices::offset_of(run.first));
        counts.push_back(QuadIndices::kPerQuad * run.count);
        end = std::max(end, run.first + run.count);
    }
    indices_.bind(end);
    gl_.MultiDrawElements(GL_TRIANGLES, counts.data(), GL_UNSIGNED_INT, offsets.data(),
                          static_cast<GLsizei>(counts.size()));
}

void QuadStore::draw_listed(std::span<const Run> runs) const {
    std::vector<std::uint32_t> quads;
    for (const Run& run : runs) {
        for (int quad = run.first; quad < run.first + run.count; ++quad) quads.push_back(quad);
    }
    indices_.bind_only(quads);
    gl_.DrawElements(GL_TRIANGLES, QuadIndices::kPerQuad * static_cast<GLsizei>(quads.size()),
                     GL_UNSIGNED_INT, nullptr);
}

}  // namespace voxatlas::gl::detail
