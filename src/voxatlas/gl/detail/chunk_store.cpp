#include "voxatlas/gl/detail/chunk_store.hpp"

#include <algorithm>
#include <bit>
#include <span>
#include <string>
#include <tuple>

namespace voxatlas::gl::detail {
namespace {

constexpr double kSolidLeavesFrom = 0.4;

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
      shapes_(gl, GL_RGBA32UI, sizeof(ShapeQuad), buffer_quads),
      cube_programs_{pass_program(gl, "quad.vert", "OPAQUE"), pass_program(gl, "quad.vert", "CUTOUT")},
      shape_programs_{pass_program(gl, "shape.vert", "OPAQUE"), pass_program(gl, "shape.vert", "CUTOUT"),
                      pass_program(gl, "shape.vert", "BLENDED")},
      far_program_(gl, shader_source("far.vert"), shader_source("far.frag")) {}

void ChunkStore::release(const Stored& chunk) {
    cubes_.remove(chunk.quads);
    shapes_.remove(chunk.shapes);
    shapes_.remove(chunk.blended_quads);
    near_to_far_.clear();
    --chunk_count_;
}

void ChunkStore::upload_blended(Stored& chunk) {
    shapes_.remove(chunk.blended_quads);
    chunk.blended_quads = shapes_.add(std::as_bytes(chunk.blended.quads()), chunk.origin);
}

void ChunkStore::set(const ColumnMesh& mesh) {
    sight_.set(mesh.key, mesh.rooms);
    std::map<int, Stored>& chunks = columns_[mesh.key];
    if (!mesh.rooms) {
        for (const auto& [y, chunk] : chunks) release(chunk);
        columns_.erase(mesh.key);
        return;
    }
    for (const ChunkMesh& chunk : mesh.chunks) {
        if (const auto old = chunks.extract(chunk.y)) release(old.mapped());
        if (chunk.bytes() == 0) continue;
        const glm::ivec3 corner = mesh.key.in_world({{0, chunk.y * kChunkSide, 0}}).min;
        const glm::ivec4 origin(corner + glm::ivec3(mesh.key.level, mesh.water_drop, 0),
                                std::bit_cast<int>(mesh.climate));
        upload_blended(
            chunks[chunk.y] = {.column = mesh.key,
                               .y = chunk.y,
                               .origin = origin,
                               .overhangs = chunk.overhangs,
                               .box = chunk.box,
                               .quads = cubes_.add(std::as_bytes(std::span(chunk.quads)), origin),
                               .shapes = shapes_.add(std::as_bytes(std::span(chunk.shapes)), origin),
                               .starts = chunk.starts,
                               .shape_starts = chunk.shape_starts,
                               .blended = chunk.blended});
        ++chunk_count_;
    }
}

void ChunkStore::clear() {
    while (!columns_.empty()) set({columns_.begin()->first});
}

void ChunkStore::choose(const Camera& camera, std::optional<double> full_detail_within,
                        const std::function<bool(const Box&)>& admit) {
    const auto from_eye = [eye = cell_of_eye(camera)](const Stored& chunk) {
        return (eye >> cell_bits(chunk.column.level)) -
               ChunkKey(chunk.column.column.x, chunk.y, chunk.column.column.y) * kChunkSide;
    };
    near_to_far_.clear();
    for (auto& [key, chunks] : columns_) {
        for (auto& [y, chunk] : chunks) {
            if (!admit(chunk.box)) continue;
            if (chunk.blended.sort_from(from_eye(chunk))) upload_blended(chunk);
            const glm::dvec3 nearest =
                glm::clamp(camera.position, glm::dvec3(chunk.box.min), glm::dvec3(chunk.box.max));
            const double reach = full_detail_within && !camera.ortho_height
                                     ? glm::distance(camera.position, nearest) / *full_detail_within
                                     : 0;
            chunk.solid_leaves = reach > kSolidLeavesFrom;
            chunk.far = reach > 1 || key.level > 0;
            near_to_far_.push_back(&chunk);
        }
    }
    // Along a ray, levels only rise, and so do the steps from the eye's chunk: this is exact for blending.
    // Ties go by place, so that a picture does not depend on which worker finished first.
    std::ranges::sort(near_to_far_, {}, [&](const Stored* chunk) {
        const glm::ivec3 steps = glm::abs(chunk_of(from_eye(*chunk)));
        return std::tuple(chunk->column.level, steps.x + steps.y + steps.z, chunk->origin.x, chunk->origin.y,
                          chunk->origin.z);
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
    const auto shows_inside = [&](const Stored& chunk) {
        return chunk.overhangs || sight_.of(chunk.column).shows_inside(chunk.box);
    };
    std::vector<QuadStore::Run> cube_runs, shape_runs, far_runs;
    if (pass == Pass::blended) {
        for (std::size_t i = near_to_far_.size(); i-- > 0;) {
            const Stored& chunk = *near_to_far_[i];
            if (shows_inside(chunk))
                shape_runs.insert(shape_runs.end(), chunk.blended_quads.begin(), chunk.blended_quads.end());
        }
        gl_.Disable(GL_CULL_FACE);  // Water has an underside; the shader drops the backs of all else.
        return submit(shapes_, shape_programs_[number], shape_runs);
    }
    for (const Stored* chunk : near_to_far_) {
        const ColumnSight& sight = sight_.of(chunk->column);
        for (int range = 0; range < 6 * kQuadGroups; ++range) {
            const Face face = kFaces[range / kQuadGroups];
            const auto group = static_cast<QuadGroup>(range % kQuadGroups);
            if (group == QuadGroup::thicket && chunk->solid_leaves) continue;
            const bool solid_crown = group == QuadGroup::crown && chunk->solid_leaves;
            const bool opaque = group < QuadGroup::glass || solid_crown;
            if (opaque != (pass == Pass::opaque) || !may_face_the_eye(camera, chunk->box, face) ||
                !sight.shows(group, face, chunk->box))
                continue;
            QuadStore::select(chunk->quads, chunk->starts[range], chunk->starts[range + 1],
                              opaque && (solid_crown || chunk->far) ? far_runs : cube_runs);
        }
        if (!shows_inside(*chunk) || (chunk->far && pass == Pass::cutout)) continue;
        QuadStore::select(chunk->shapes, chunk->shape_starts[number], chunk->shape_starts[number + 1],
                          shape_runs);
    }

    gl_.Enable(GL_CULL_FACE);
    submit(cubes_, cube_programs_[number], cube_runs);
    submit(shapes_, shape_programs_[number], shape_runs);
    submit(cubes_, far_program_, far_runs);
}

}  // namespace voxatlas::gl::detail
