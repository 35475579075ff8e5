#include <gtest/gtest.h>

#include "support/graphics.hpp"
#include "support/images.hpp"
#include "support/stage.hpp"
#include "voxatlas/blocks/biome_table.hpp"
#include "voxatlas/export/model.hpp"
#include "voxatlas/gl/detail/objects.hpp"
#include "voxatlas/image/colour.hpp"
#include "voxatlas/packs/load_theme.hpp"
#include "voxatlas/world/build.hpp"

namespace voxatlas::test {
namespace {

// Two columns of one layer, with the border between their biomes at x = 32.
std::shared_ptr<Build> two_biomes(const char* block, const char* west, const char* east) {
    auto build = std::make_shared<Build>("field");
    for (int z = 0; z < 32; ++z) {
        for (int x = 0; x < 64; ++x) {
            build->set({x, 0, z}, build->intern(block));
            build->set_biome({x / 4, z / 4}, BiomeTable::builtin().named(x < 32 ? west : east));
        }
    }
    build->finish();
    return build;
}

class BiomeTints : public testing::Test {
protected:
    // Two pixels a block.
    Image from_above(const Theme& theme, bool tint = true) {
        return stage_.draw(theme, camera_facing(Face::top, {{0, 0, 0}, {64, 1, 32}}),
                           {.size = {128, 64}, .tint = tint, .background = Rgba{0, 0, 0, 255}});
    }

    // Of the strip of blocks at `x`.
    glm::dvec3 tint_at(const Theme& theme, int x) {
        const auto sum = [&](const Image& image) {
            glm::dvec3 levels(0);
            for (int i = 0; i < 2 * image.height; ++i) {
                const Rgba pixel = image.at(2 * x + i % 2, i / 2);
                levels += glm::dvec3(pixel.r, pixel.g, pixel.b);
            }
            return levels;
        };
        return sum(from_above(theme)) / sum(from_above(theme, false));
    }

    Stage stage_;
    Theme theme_ = builtin_theme();
};

TEST_F(BiomeTints, BlendAcrossTheSidesOfColumnsAndFollowTheLook) {
    stage_.show(two_biomes("grass_block", "desert", "snowy_plains"));
    EXPECT_NEAR(tint_at(theme_, 0).g, tint_at(theme_, 29).g, 0.02);

    // Deserts read its left edge, and snowy plains its right.
    Image map(2, 1);
    map.pixels = {{255, 100, 0, 255}, {0, 100, 255, 255}};
    theme_.colour_maps["grass"] = map;
    const std::map<int, double> red_by_x{{0, 1}, {29, 1}, {31, 0.625}, {32, 0.375}, {34, 0}, {63, 0}};
    for (const auto& [x, red] : red_by_x) {
        const glm::dvec3 tint = tint_at(theme_, x);
        EXPECT_NEAR(tint.r, red, 0.02) << x;
        EXPECT_NEAR(tint.b, 1 - red, 0.02) << x;
    }
}

TEST_F(BiomeTints, PaintedWaterChangesOnlyWhereTheBiomesWaterIsUnusual) {
    stage_.show(two_biomes("water", "ocean", "swamp"));
    EXPECT_NEAR(tint_at(theme_, 8).b, 1, 0.01);
    EXPECT_LT(tint_at(theme_, 56).b, 0.6);
    EXPECT_GT(tint_at(theme_, 56).r, 1.2);
}

TEST_F(BiomeTints, LeaveTheCallersFifthTextureUnitAlone) {
    const gl::detail::Api& api = gl::detail::api_of(shared_context());
    const gl::detail::Texture callers(api);
    gl::detail::bind_texture(api, 4, GL_TEXTURE_2D, callers);
    stage_.show(two_biomes("grass_block", "desert", "swamp"));
    EXPECT_GT(tint_at(theme_, 8).r, tint_at(theme_, 56).r + 0.1);
    api.ActiveTexture(GL_TEXTURE4);
    EXPECT_EQ(gl::detail::get_integer(api, GL_TEXTURE_BINDING_2D), static_cast<int>(callers.name()));
    api.ActiveTexture(GL_TEXTURE0);
}

TEST_F(BiomeTints, AreTheVertexColoursOfAnExport) {
    theme_.colour_maps["grass"] = Image(1, 1, {255, 0, 0, 255});
    World world(two_biomes("grass_block", "plains", "badlands"));
    const Model model = build_model(world, take_census(world.source()), theme_);
    const VertexBuffers& faces = model.passes[0];
    int tops = 0;
    for (std::size_t i = 0; i < faces.positions.size(); ++i) {
        if (faces.normals[i].y < 1 || faces.positions[i].x == 32) continue;
        ++tops;
        ASSERT_NEAR(faces.colours[i].r, faces.positions[i].x < 32 ? 255 : 255 * to_linear(0x90), 1);
    }
    EXPECT_GT(tops, 0);
}

}  // namespace
}  // namespace voxatlas::test
