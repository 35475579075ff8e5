#include <memory>

#include "voxatlas/world/light.hpp"

#include <gtest/gtest.h>

#include "support/forms.hpp"
#include "support/plain_light.hpp"
#include "support/sources.hpp"

namespace voxatlas::test {
namespace {

Light light_in(const std::shared_ptr<const ChunkSource>& source, glm::ivec3 position) {
    LightField field;
    const int chunk_y = chunk_of(position).y;
    field.flood(World(source).surroundings(column_of(position)), chunk_y, chunk_y);
    field.select(chunk_y);
    return Light::unpack(*field.cell(position & 31));
}

TEST(Light, FallsThroughAHoleAndFadesRoundIt) {
    const auto cave = build_of({{{{0, 0, 0}, {60, 1, 60}}, "stone"},
                                {{{0, 90, 0}, {60, 91, 60}}, "stone"},
                                {{{30, 90, 30}, {31, 91, 31}}, "glass"}});
    EXPECT_EQ(light_in(cave, {30, 1, 30}), (Light{15, 0}));
    EXPECT_EQ(light_in(cave, {34, 1, 28}), (Light{9, 0}));
    EXPECT_EQ(light_in(cave, {40, 1, 40}), (Light{0, 0}));
}

TEST(Light, CrossesAChunkBorderFromALamp) {
    const auto room = build_of({{{{0, 0, 0}, {64, 1, 64}}, "stone"},
                                {{{0, 5, 0}, {64, 6, 64}}, "oak_slab"},
                                {{{33, 1, 33}, {34, 2, 34}}, "torch"}});
    EXPECT_EQ(light_in(room, {30, 2, 31}), (Light{0, 8}));
}

using LightForm = testing::TestWithParam<Form>;

// One field serves all worlds, so that anything which a flood leaves behind would show.
TEST_P(LightForm, EqualsAPlainFloodOnRandomWorlds) {
    if (!runs_here(GetParam())) GTEST_SKIP() << "this CPU lacks " << GetParam();
    const auto field = make_light_field(GetParam());
    for (unsigned seed = 1; seed <= 2; ++seed) {
        EXPECT_EQ(difference_from_plain_light(random_cave(seed), *field), "") << seed;
        EXPECT_EQ(difference_from_plain_light(random_clutter(seed), *field), "") << seed;
    }
}

INSTANTIATE_TEST_SUITE_P(Forms, LightForm, testing::ValuesIn(kForms), testing::PrintToStringParamName());

}  // namespace
}  // namespace voxatlas::test
