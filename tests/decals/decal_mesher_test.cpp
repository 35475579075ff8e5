#include "voxatlas/decals/decal_mesher.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <memory>
#include <string>
#include <utility>

#include "decals/decal_fixture.hpp"
#include "support/sources.hpp"
#include "support/stage.hpp"
#include "voxatlas/decals/dyes.hpp"
#include "voxatlas/export/model.hpp"
#include "voxatlas/packs/detail/embedded_themes.hpp"
#include "voxatlas/scene/column_mesher.hpp"

namespace voxatlas::test {
namespace {

constexpr Box kOriginCell{{0, 0, 0}, {1, 1, 1}};

std::shared_ptr<Build> lone_block(std::string_view state, const BlockEntity& entity) {
    return build_of({{kOriginCell, state}}, {entity});
}

BlockEntity harbour_sign() { return sign_saying(std::string("Harbour")); }

std::vector<ShapeQuad> decals_in(StyledWorld& world, ColumnMesher& mesher) {
    std::vector<ShapeQuad> decals;
    for (const ChunkMesh& chunk : mesher.mesh(world, {0, 0}).chunks) {
        for (const ShapeQuad& quad : chunk.shapes) {
            if (quad.kind() == ShapeQuad::Kind::decal) decals.push_back(quad);
        }
    }
    return decals;
}

TEST(DecalQuads, KeepTheirDecalAndTheirFacesLight) {
    ShapeQuad face(kChunkCells - 1, 65'000, 255, 0b10'10'10'10);
    face.set_light({.front = 0xF7});
    const Decal decal{{1, 2}, {239, 240}, {250, 5, 6, 255}, 42, 31, false};
    const ShapeQuad quad(face, decal);
    EXPECT_EQ(quad.decal(), decal);
    EXPECT_EQ(quad.cell(), face.cell());
    EXPECT_EQ(quad.block(), face.block());
    EXPECT_EQ(quad.face_number(), 255);
    EXPECT_EQ(quad.light().front, 0xF7);
    EXPECT_EQ(quad.occlusion_at(3), 2);
}

TEST(DecalMeshes, TextIsOnTheFrontOfEveryKindOfSign) {
    for (const auto& [state, front] : {std::pair{"oak_sign[rotation=4]", Face::west},
                                       {"oak_wall_sign[facing=east]", Face::east},
                                       {"oak_hanging_sign[rotation=0,attached=true]", Face::south},
                                       {"oak_wall_hanging_sign[facing=north]", Face::north}}) {
        World world(lone_block(state, harbour_sign()));
        StyledWorld styled(world);
        ColumnMesher mesher({}, true);
        const std::vector<ShapeQuad> decals = decals_in(styled, mesher);
        ASSERT_FALSE(decals.empty()) << state;
        for (const ShapeQuad& quad : decals)
            EXPECT_EQ(quad.normal(*world.blocks()[quad.block()].shape), front) << state;
    }
}

TEST(DecalMeshes, GoWithTheirBlock) {
    World world(lone_block("oak_sign", harbour_sign()));
    StyledWorld styled(world);
    ColumnMesher from_the_start({}, true);
    EXPECT_FALSE(decals_in(styled, from_the_start).empty());
    for (const char* state : {"birch_sign", "red_banner", "stone", "air", "oak_sign[rotation=3]"}) {
        world.set_block({0, 0, 0}, world.blocks().intern(state));
        ColumnMesher fresh({}, true);
        const bool same_name = std::string_view(state).starts_with("oak");
        EXPECT_EQ(!decals_in(styled, from_the_start).empty(), same_name) << state;
        EXPECT_EQ(!decals_in(styled, fresh).empty(), same_name) << state;
    }
}

TEST(DecalMeshes, ReadEntitiesOnceAndOnlyWhereTheyShow) {
    struct CountingSource : ChunkSource {
        std::shared_ptr<Build> build;
        mutable int reads = 0;

        [[nodiscard]] const BlockTable& blocks() const override { return build->blocks(); }
        [[nodiscard]] ChunkColumn load(ColumnKey key) const override { return build->load(key); }
        [[nodiscard]] std::optional<Box> bounds() const override { return build->bounds(); }
        [[nodiscard]] std::vector<BlockEntity> block_entities(ColumnKey key) const override {
            ++reads;
            return build->block_entities(key);
        }
    };
    for (const auto& [state, reads] : {std::pair{"chest", 0}, {"oak_sign", 1}}) {
        const auto source = std::make_shared<CountingSource>();
        source->build = lone_block(state, harbour_sign());
        World world(source);
        StyledWorld styled(world);
        ColumnMesher mesher({}, true);
        for (int time = 0; time < 2; ++time) EXPECT_EQ(decals_in(styled, mesher).empty(), reads == 0);
        EXPECT_EQ(source->reads, reads);
    }
}

TEST(DecalMeshes, APacksOwnSignHasTextIfItHasABoard) {
    struct OneBox : ModelSource {
        Element box;

        [[nodiscard]] std::optional<BlockModel> model_of(const BlockState& /*state*/) const override {
            BlockModel model;
            model.parts.emplace_back().push_back({bake({&box, 1})});
            return model;
        }
        [[nodiscard]] std::vector<std::string> blocks() const override { return {}; }
    };
    for (const auto& [side, has_text] : {std::pair{1.0F, false}, {12.0F, true}, {16.0F, false}}) {
        const auto models = std::make_shared<OneBox>();
        models->box.to = glm::vec3(side);
        for (const Face face : kFaces) models->box.faces[index_of(face)] = ElementFace{.cull = face};
        World world(lone_block("oak_sign", harbour_sign()));
        StyledWorld styled(world, std::make_shared<const BlockRegistry>(RegistryOptions{.models = models}));
        ColumnMesher mesher({}, true);
        EXPECT_EQ(!decals_in(styled, mesher).empty(), has_text) << side;
    }
}

TEST(DecalPictures, TextHasItsExactColour) {
    const nbt::Compound line = tags_of({{"text", std::string("Harbour")}, {"color", std::string("#10c0f0")}});
    Stage stage;
    stage.show(lone_block("oak_wall_sign[facing=south]", sign_saying(line)));
    const Image picture = stage.draw(detail::default_theme(), camera_facing(Face::south, kOriginCell),
                                     {.size = {240, 240}, .unlit = true});
    EXPECT_GT(std::ranges::count(picture.pixels, colour_of_hex(0x10C0F0)), 300);
}

TEST(DecalPictures, TheLastPatternIsOnTopNearAndFar) {
    Stage stage;
    stage.show(lone_block("red_wall_banner[facing=south]", banner_with({{"base", "red"}, {"base", "blue"}})));
    for (const double distance : {3.0, 30.0, 120.0}) {
        const Camera camera{.position = {0.5 - distance, 0, distance}, .yaw = 45, .fov = 30 / distance};
        const Image picture = stage.draw(detail::default_theme(), camera, {.size = {32, 32}, .unlit = true});
        for (int x = 10; x < 22; ++x) EXPECT_GT(picture.at(x, 16).b, 2 * picture.at(x, 16).r) << distance;
    }
}

TEST(DecalExports, TextIsColouredFacesInFrontOfTheBoard) {
    const nbt::Compound line = tags_of({{"text", std::string("Harbour")}, {"color", std::string("#ff0000")}});
    const auto build = lone_block("oak_wall_sign[facing=south]", sign_saying(line));
    World world(build);
    const Model model = build_model(world, take_census(*build), detail::default_theme());
    const VertexBuffers& text = model.passes[static_cast<int>(Pass::cutout)];
    ASSERT_FALSE(text.positions.empty());
    for (std::size_t vertex = 0; vertex < text.positions.size(); ++vertex) {
        EXPECT_GT(text.positions[vertex].z, 1.667F / 16 + 0.001F);
        EXPECT_EQ(text.colours[vertex], colour_of_hex(0xFF0000));
        const glm::vec2 uv = text.uvs[vertex / 4].corners[vertex % 4];
        const glm::ivec2 texel(glm::vec2(uv.x, 1 - uv.y) * glm::vec2(model.atlas.width, model.atlas.height));
        EXPECT_EQ(model.atlas.at(texel.x, texel.y), kWhite);
    }
}

}  // namespace
}  // namespace voxatlas::test
