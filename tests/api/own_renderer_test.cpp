#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <glm/geometric.hpp>
#include <random>
#include <vector>

#include "api/own_blocks.hpp"
#include "support/errors.hpp"
#include "support/graphics.hpp"
#include "support/vectors.hpp"
#include "voxatlas/gl/detail/objects.hpp"
#include "voxatlas/mesh/volume_mesh.hpp"
#include "voxatlas/world/volume_reader.hpp"

namespace voxatlas::test {
namespace {

std::vector<MergedVertex> merged_of(VoxelMesher& mesher, const ChunkQuads& quads, Pass pass = Pass::opaque) {
    std::vector<MergedVertex> vertices(quads.merged_vertices(pass));
    EXPECT_EQ(mesher.write_vertices(quads, pass, vertices), vertices.size());
    return vertices;
}

glm::vec3 place_of(const MergedVertex& vertex) {
    return glm::vec3(vertex.position[0], vertex.position[1], vertex.position[2]) /
           float{MergedVertex::kUnits};
}

glm::vec2 uv_of(const MergedVertex& vertex) {
    return glm::vec2(vertex.uv[0], vertex.uv[1]) / float{MergedVertex::kUnits};
}

VoxelChunk chunk_filled(const VoxelMesher& mesher, std::initializer_list<std::pair<Box, BlockId>> boxes) {
    VoxelWorld world = VoxelWorld::empty(own::blocks());
    for (const auto& [box, id] : boxes) world.fill(box, id);
    return mesher.make_chunk(world.chunk({0, 0, 0}));
}

template <class Id>
void expect_reads_in_every_order() {
    constexpr glm::ivec3 kSize(35, 34, 33);
    std::vector<Id> ids(2 * kSize.x * kSize.y * kSize.z);
    std::mt19937 random(1);
    for (Id& id : ids) id = static_cast<Id>(random() % (sizeof(Id) == 1 ? 128 : 32768));
    for (const Volume::Strides strides : {Volume::Strides{1, 35, 35 * 34},
                                          {34 * 33, 33, 1},
                                          {34, 1, 35 * 34},
                                          {2, 70, 70 * 34},
                                          {-1, 35, 0}}) {
        const Id* first = &ids[strides[0] < 0 ? 34 : 0];
        for (const glm::ivec3 corner : {glm::ivec3(2, 1, 1), glm::ivec3(-3, 20, 30)}) {
            ChunkCells cells;
            read_volume_over_air(Volume(first, kSize, strides), corner, cells);
            int wrong = 0;
            for (int cell = 0; cell < kChunkCells; cell += 7) {
                const glm::ivec3 at = corner + position_of(cell);
                const Id wanted = Box{{}, kSize}.contains(at)
                                      ? first[at.x * strides[0] + at.y * strides[1] + at.z * strides[2]]
                                      : 0;
                wrong += int{cells[cell] != static_cast<BlockId>(wanted)};
            }
            EXPECT_EQ(wrong, 0) << sizeof(Id) << " bytes, x stride " << strides[0] << ", corner " << corner.x;
        }
    }
}

TEST(Volumes, AreReadInEveryTypeAndOrder) {
    expect_reads_in_every_order<std::uint8_t>();
    expect_reads_in_every_order<std::uint16_t>();
    expect_reads_in_every_order<std::int32_t>();
    expect_reads_in_every_order<std::uint64_t>();
}

TEST(Volumes, AreRefusedWithTheReason) {
    std::vector<std::int32_t> ids(kChunkCells);
    const auto meshing = [&](glm::ivec3 size) {
        return [&ids, size] { return mesh_volume(Volume(ids.data(), size)); };
    };
    ids[1] = -1;
    EXPECT_THAT(meshing({32, 32, 32}), fails_with("voxel 1,0,0 has id -1"));
    ids[1] = 65537;
    EXPECT_THAT(meshing({1, 2, 1}), fails_with("voxel 0,1,0 has id 65537"));
    EXPECT_THAT(meshing({1, -2, 1}), fails_with("1x-2x1"));
    EXPECT_THAT(meshing({1 << 20, 1 << 20, 1}), fails_with("in parts"));
    EXPECT_THAT(
        [] {
            return mesh_volume(Volume(static_cast<int*>(nullptr), {1, 1, 1}));
        },
        fails_with("null"));
}

TEST(Volumes, AreMeshedWholeWithNoFacesBetweenChunks) {
    const std::uint8_t id = 18;
    const VolumeMesh cuboid = mesh_volume(Volume(&id, {70, 33, 65}, {0, 0, 0}));
    EXPECT_EQ(cuboid.buffers.uvs.size(), 2U * (70 * 33 + 33 * 65 + 70 * 65));
    EXPECT_EQ(cuboid.buffers.uvs[0].corners[0], convert_to_uv(0, {2, 15}));

    const std::array<BlockId, 3> row{own::kHerb, kAir, own::kPost};
    const VolumeMesh shapes = mesh_volume(Volume(row.data(), {3, 1, 1}), {own::blocks()});
    EXPECT_EQ(shapes.pass_starts, (std::array<std::size_t, 4>{0, 6, 10, 10}));
}

TEST(MergedVertices, RepeatTheTileAcrossAQuad) {
    VoxelMesher mesher = VoxelMesher::for_blocks(own::blocks());
    const ChunkQuads quads = mesher.mesh(chunk_filled(mesher, {{{{1, 2, 3}, {6, 4, 10}}, own::kRock}}));
    const std::vector<MergedVertex> vertices = merged_of(mesher, quads);
    ASSERT_EQ(vertices.size(), 24U);
    for (const Face face : kFaces) {
        const MergedVertex* quad = &vertices[4 * index_of(face)];
        EXPECT_EQ(quad->face, index_of(face));
        EXPECT_EQ(quad->tile, face == Face::top ? 7 : 0);
        const glm::vec3 across = place_of(quad[1]) - place_of(quad[0]);
        const glm::vec3 down = place_of(quad[3]) - place_of(quad[0]);
        EXPECT_EQ(glm::normalize(glm::cross(down, across)), glm::vec3(normal_of(face)));
        EXPECT_EQ(uv_of(quad[1]), glm::vec2(glm::length(across), glm::length(down)));
        EXPECT_EQ(uv_of(quad[3]), glm::vec2(0));
    }
    std::array<MergedVertex, 23> too_few{};
    EXPECT_THAT([&] { return mesher.write_vertices(quads, Pass::opaque, too_few); }, fails_with("24", "23"));
}

TEST(MergedVertices, TurnTheTileOfALyingLog) {
    VoxelMesher mesher = VoxelMesher::for_blocks(TexturePack::builtin().blocks({"oak_log[axis=x]"}));
    const BlockId log = 1;
    const ChunkQuads quads = mesher.mesh(mesher.make_chunk(Volume(&log, {5, 1, 1}, {0, 0, 0}), {0, 0, 0}));
    glm::vec2 reach(0);
    for (const MergedVertex& vertex : merged_of(mesher, quads)) reach = glm::max(reach, uv_of(vertex));
    EXPECT_EQ(reach, glm::vec2(1, 5));
}

TEST(MergedVertices, HoldShapesAndBoxes) {
    VoxelMesher mesher = VoxelMesher::for_blocks(own::blocks());
    const ChunkQuads quads = mesher.mesh(
        chunk_filled(mesher, {{{{0, 0, 0}, {1, 1, 1}}, own::kRock}, {{{0, 1, 0}, {1, 2, 1}}, own::kPost}}));
    EXPECT_EQ(quads.shape_faces(Pass::opaque), 5U);
    const std::vector<MergedVertex> post = merged_of(mesher, quads.only_shapes());
    ASSERT_EQ(post.size(), 20U);
    for (const MergedVertex& vertex : post) {
        EXPECT_EQ(vertex.tile, 3);
        EXPECT_THAT(place_of(vertex).y, testing::AnyOf(1, 1.75));
        EXPECT_THAT(uv_of(vertex).x, testing::AnyOf(0.25, 0.75));
    }
}

TEST(OwnVoxelsLit, TakeLampsAndShadeFromTheirNeighbours) {
    VoxelMesher mesher = VoxelMesher::for_blocks(own::blocks(), {.light = true, .chunks_above = 3});
    const VoxelChunk floor = chunk_filled(mesher, {{{{0, 0, 0}, {1, 1, 1}}, own::kRock}});
    const VoxelChunk lamp = chunk_filled(mesher, {{{{28, 1, 0}, {29, 2, 1}}, own::kLamp}});
    const VoxelChunk roof = chunk_filled(mesher, {{{{0, 0, 0}, {32, 1, 32}}, own::kRock}});
    EXPECT_EQ(mesher.mesh(floor).of(Pass::opaque, Face::top)[0].sunlight_at(0), 15);
    const ChunkQuads quads = mesher.mesh(floor, [&](glm::ivec3 offset) {
        return offset.y == 3 ? &roof : offset == glm::ivec3(-1, 0, 0) ? &lamp : nullptr;
    });
    const Quad top = quads.of(Pass::opaque, Face::top)[0];
    EXPECT_EQ(top.sunlight_at(0), 0);
    EXPECT_EQ(top.lamplight_at(0), 10);
    EXPECT_EQ(top.lamplight_at(1), 9);
    EXPECT_THAT([] { return VoxelMesher({}, {.chunks_above = 0}); }, fails_with("chunks_above"));
}

TEST(PackedQuads, KeepTheirDocumentedBits) {
    const Quad quad(cell_of({1, 2, 3}), 5, 7, Face::south, 0xABCD, 0x1B);
    const auto words = std::bit_cast<std::array<std::uint32_t, 2>>(quad);
    EXPECT_EQ(words[0], 1U | 2 << 5 | 3 << 10 | 4 << 15 | 6 << 20 | 4 << 25);
    EXPECT_EQ(words[1], 0x001BABCDU);
}

// Three texels for each vertex.
std::array<glm::vec4, 12> unpacked_by_shader(const gl::detail::Program& program, const Quad& quad) {
    const gl::detail::Api& api = gl::detail::api_of(shared_context());
    program.set("quad", std::bit_cast<glm::ivec2>(quad));
    api.DrawArrays(GL_TRIANGLES, 0, 3);
    std::array<glm::vec4, 12> texels{};
    api.ReadPixels(0, 0, 3, 4, GL_RGBA, GL_FLOAT, texels.data());
    return texels;
}

TEST(PackedQuads, UnpackInGlslToTheMergedVertices) {
    const gl::detail::Api& api = gl::detail::api_of(shared_context());
    const gl::detail::Program program(
        api, "void main() { gl_Position = vec4(gl_VertexID / 2 * 4 - 1, gl_VertexID % 2 * 4 - 1, 0, 1); }",
        std::string(quad_glsl()) + R"(
        uniform ivec2 quad;
        out vec4 texel;
        void main() {
            QuadVertex v = unpack_quad(uvec2(quad), int(gl_FragCoord.y));
            texel = vec4[](vec4(v.position, v.face), vec4(v.uv, v.block, v.occlusion),
                           vec4(v.sunlight, v.lamplight, atlas_uv(vec2(2.5, 1.25), 5, ivec2(4, 2))))[int(gl_FragCoord.x)];
        })");
    const gl::detail::Framebuffer framebuffer(api);
    const gl::detail::Renderbuffer floats(api);
    const gl::detail::VertexArray no_vertices(api);
    api.BindFramebuffer(GL_FRAMEBUFFER, framebuffer.name());
    api.BindRenderbuffer(GL_RENDERBUFFER, floats.name());
    api.RenderbufferStorage(GL_RENDERBUFFER, GL_RGBA32F, 3, 4);
    api.FramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, floats.name());
    api.Viewport(0, 0, 3, 4);
    for (const GLenum feature : {GL_BLEND, GL_CULL_FACE, GL_SCISSOR_TEST}) api.Disable(feature);
    api.BindVertexArray(no_vertices.name());
    program.use();

    VoxelMesher mesher = VoxelMesher::for_blocks(
        TexturePack::builtin().blocks({"bricks", "glowstone", "water"}), {.light = true});
    std::vector<BlockId> ids(6 * 6 * 6);
    std::mt19937 random(2);
    for (BlockId& id : ids) id = std::array<BlockId, 12>{1, 1, 1, 1, 2, 3, 3}[random() % 12];
    const ChunkQuads quads = mesher.mesh(mesher.make_chunk(Volume(ids.data(), {6, 6, 6}), {-20, -9, -3}));
    ASSERT_TRUE(std::ranges::any_of(quads.of(Pass::blended), &Quad::is_lowered));
    for (const Pass pass : {Pass::opaque, Pass::blended}) {
        const std::vector<MergedVertex> vertices = merged_of(mesher, quads, pass);
        auto vertex = vertices.begin();
        for (const Quad& quad : quads.of(pass)) {
            const std::array<glm::vec4, 12> texels = unpacked_by_shader(program, quad);
            for (int i = 0; i < 12; i += 3, ++vertex) {
                ASSERT_EQ(texels[i], glm::vec4(place_of(*vertex), vertex->face));
                ASSERT_EQ(texels[i + 1], glm::vec4(uv_of(*vertex), quad.block(), vertex->occlusion));
                ASSERT_EQ(texels[i + 2], glm::vec4(vertex->sunlight, vertex->lamplight, 0.375, 0.125));
            }
        }
    }
    shared_context().check_errors();
}

}  // namespace
}  // namespace voxatlas::test
