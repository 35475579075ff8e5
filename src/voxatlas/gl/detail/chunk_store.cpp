#include "voxatlas/gl/detail/chunk_store.hpp"

#include <algorithm>
#include <bit>
#include <span>
#include <string>
#include <tuple>

namespace voxatlas::gl::detail {
namespace {

Program pass_program(const Api& gl, const char* vertex_shader, const std::string& definition) {
    const std::string prefix = "#define " + definition + '\n';
    return {gl, prefix + shader_source(vertex_shader), prefix + shader_source("quad.frag")};
}

bool may_face_the_eye(const Camera& camera, const Box& box, Face face) {
    const int axis = axis_of(face);
    if (camera.ortho_height) return camera.forward()[axis] * sign_of(face) < 0;
    return sign_of(face) > 0 ? camera.position[axis] > box.min[axis] : camera.position[axis] < box.max[axis];
}

// Parallel rays come from an eye that is far behind the camera.
glm::ivec3 cell_of_eye(const Camera& camera) {
    return glm::ivec3(glm::floor(camera.position - camera.forward() * (camera.ortho_height ? 1e6 : 0)));
}

}  // namespace

ChunkStore::ChunkStore(const Api& gl, int buffer_quads)
    : gl_(gl),
      cubes_(gl, GL_RG32UI, sizeof(Quad), buffer_quads),
      details_(gl, GL_RGBA32UI, sizeof(DetailQuad), buffer_quads),
      cube_programs_{pass_program(gl, "quad.vert", "OPAQUE"), pass_program(gl, "quad.vert", "CUTOUT")},
      detail_programs_{pass_program(gl, "detail.vert", "OPAQUE"), pass_program(gl, "detail.vert", "CUTOUT"),
                       pass_program(gl, "detail.vert", "BLENDED")} {}

void ChunkStore::release(const Stored& chunk) {
    cubes_.remove(chunk.quads);
    details_.remove(chunk.details);
    details_.remove(chunk.blended_quads);
    near_to_far_.clear();
}

void ChunkStore::upload_blended(Stored& chunk) {
    details_.remove(chunk.blended_quads);
    chunk.blended_quads = details_.add(std::as_bytes(chunk.blended.quads()), chunk.origin);
}

void ChunkStore::set(const ChunkMesh& mesh) {
    if (const auto old = chunks_.extract(mesh.key)) release(old.mapped());
    if (mesh.bytes() == 0) return;
    const glm::ivec4 origin(mesh.key * kChunkSide, std::bit_cast<int>(mesh.climate));
    upload_blended(
        chunks_[mesh.key] = {.origin = origin,
                             .box = mesh.box,
                             .quads = cubes_.add(std::as_bytes(std::span(mesh.quads)), origin),
                             .details = details_.add(std::as_bytes(std::span(mesh.details)), origin),
                             .starts = mesh.starts,
                             .detail_starts = mesh.detail_starts,
                             .blended = mesh.blended});
}

void ChunkStore::clear() {
    for (const auto& [key, chunk] : chunks_) release(chunk);
    chunks_.clear();
}

void ChunkStore::choose(const Camera& camera, const std::function<bool(const Box&)>& admit) {
    const glm::ivec3 eye = cell_of_eye(camera);
    near_to_far_.clear();
    for (auto& [key, chunk] : chunks_) {
        if (!admit(chunk.box)) continue;
        if (chunk.blended.sort_from(eye - glm::ivec3(chunk.origin))) upload_blended(chunk);
        near_to_far_.push_back(&chunk);
    }
    // By steps from the eye's chunk, which is exact for blending. Ties go by place, so that a picture does
    // not depend on which worker finished first.
    std::ranges::sort(near_to_far_, {}, [&](const Stored* chunk) {
        const glm::ivec3 steps = glm::abs(chunk_of(glm::ivec3(chunk->origin)) - chunk_of(eye));
        return std::tuple(steps.x + steps.y + steps.z, chunk->origin.x, chunk->origin.y, chunk->origin.z);
    });
}

void ChunkStore::draw(Pass pass, const Camera& camera, const std::function<void(const Program&)>& prepare,
                      RenderStats& stats) {
    const int number = static_cast<int>(pass);
    const auto submit = [&](QuadStore& store, const Program& program, std::vector<QuadStore::Run>& runs) {
        if (runs.empty()) return;
        if (pass != Pass::blended) std::ranges::stable_sort(runs, {}, &QuadStore::Run::arena);
        program.use();
        program.set("quads", QuadStore::kQuadUnit);
        program.set("page_origins", QuadStore::kOriginUnit);
        prepare(program);
        stats.draw_calls += store.draw(runs);
        for (const QuadStore::Run& run : runs) stats.quads_drawn += run.count;
    };
    std::vector<QuadStore::Run> cube_runs, detail_runs;
    if (pass == Pass::blended) {
        for (std::size_t i = near_to_far_.size(); i-- > 0;) {
            detail_runs.insert(detail_runs.end(), near_to_far_[i]->blended_quads.begin(),
                               near_to_far_[i]->blended_quads.end());
        }
        gl_.Disable(GL_CULL_FACE);  // Water has an underside; the shader drops the backs of all else.
        return submit(details_, detail_programs_[number], detail_runs);
    }
    for (const Stored* chunk : near_to_far_) {
        for (const Face face : kFaces) {
            const int range = 6 * number + index_of(face);
            if (may_face_the_eye(camera, chunk->box, face))
                QuadStore::select(chunk->quads, chunk->starts[range], chunk->starts[range + 1], cube_runs);
        }
        QuadStore::select(chunk->details, chunk->detail_starts[number], chunk->detail_starts[number + 1],
                          detail_runs);
    }
    gl_.Enable(GL_CULL_FACE);
    submit(cubes_, cube_programs_[number], cube_runs);
    submit(details_, detail_programs_[number], detail_runs);
}

}  // namespace voxatlas::gl::detail
