#include <gtest/gtest.h>

#include <array>
#include <memory>
#include <random>
#include <string_view>
#include <utility>
#include <vector>

#include "support/forms.hpp"
#include "support/mesh_comparison.hpp"
#include "support/patch.hpp"

namespace voxatlas::test {
namespace {

class GreedyForm : public testing::TestWithParam<Form> {
protected:
    void SetUp() override {
        if (!runs_here(GetParam())) GTEST_SKIP() << "this CPU lacks " << GetParam();
        for (const bool occlusion : {false, true})
            meshers_[occlusion] = make_greedy_mesher(GetParam(), occlusion);
    }

    // The meshers last from call to call, so that anything which one chunk leaves behind would show.
    void expect_agreement(Patch& patch) {
        const Neighbourhood chunks = patch.chunks();
        for (const bool occlusion : {false, true}) {
            SCOPED_TRACE(occlusion ? "with occlusion" : "without occlusion");
            const MeshView mesh = meshers_[occlusion]->mesh(chunks);
            const auto per_face = make_mesher({.kind = MesherKind::faces, .occlusion = occlusion});
            EXPECT_EQ(difference_in_faces(mesh, per_face->mesh(chunks)), "");
            EXPECT_EQ(difference_in_quads(mesh, make_greedy_mesher(Form::portable, occlusion)->mesh(chunks)),
                      "");
        }
    }

    void expect_agreement_on_random(std::initializer_list<std::string_view> types, int count,
                                    unsigned worlds) {
        for (unsigned seed = 0; seed < worlds; ++seed) {
            SCOPED_TRACE(seed);
            Patch patch;
            patch.scatter(patch.variants(types, count), seed);
            expect_agreement(patch);
        }
    }

    std::array<std::unique_ptr<Mesher>, 2> meshers_;  // By occlusion.
};

TEST_P(GreedyForm, CoversTheFacesOfOpaqueWorlds) { expect_agreement_on_random({"stone"}, 3, 20); }

TEST_P(GreedyForm, CoversTheFacesOfMixedWorlds) {
    expect_agreement_on_random({"stone", "oak_leaves", "glass", "water"}, 8, 20);
}

// Cells are compared only in the layers that hold a face, and the rest keep what the last chunk left.
TEST_P(GreedyForm, CoversTheFacesOfSmallClusters) {
    std::mt19937 random(1);
    for (int trial = 0; trial < 12; ++trial) {
        SCOPED_TRACE(trial);
        Patch patch;
        const std::array blocks{patch.id("stone"), patch.id("water"), patch.id("glass"),
                                patch.id("oak_leaves"), patch.id("dirt")};
        glm::ivec3 low(0);
        for (int axis = 0; axis < 3; ++axis) low[axis] = 4 * static_cast<int>(random() % 8) - trial % 2;
        for (int i = 0; i < 64; ++i)
            patch.set(low + glm::ivec3(i % 4, i / 4 % 4, i / 16),
                      blocks[(trial + random() % 4 / 3) % blocks.size()]);
        expect_agreement(patch);
    }
}

TEST_P(GreedyForm, CoversTheFacesRoundTheLimitOfOneByteIndices) {
    for (const int types : {255, 256, 257, 900}) {
        SCOPED_TRACE(types);
        Patch patch;
        const std::vector<BlockId> ids = patch.variants({"stone", "oak_leaves", "glass", "water"}, types - 1);
        patch.scatter(ids, types);
        for (int i = 0; i < types - 1; ++i) patch.set(position_of(31 * i + 1), ids[i]);
        patch.set({0, 0, 0}, kAir);
        ASSERT_EQ(std::ssize(patch.chunks().centre().palette()), types);
        expect_agreement(patch);
    }
}

TEST_P(GreedyForm, CoversTheFacesOf256TypesOfOneFill) {
    for (const std::string_view type : {"stone", "glass"}) {
        SCOPED_TRACE(type);
        Patch patch;
        const std::vector<BlockId> ids = patch.variants({type}, 256);
        patch.fill(kCentreChunk, [&](glm::ivec3 at) { return ids[at.x / 4 + at.y / 4 * 8 + at.z / 8 * 64]; });
        expect_agreement(patch);
    }
}

TEST_P(GreedyForm, CoversTheFacesOfUniformChunks) {
    unsigned seed = 0;
    for (const std::string_view type : {"air", "stone", "glass", "water"}) {
        SCOPED_TRACE(type);
        Patch patch;
        patch.fill(kCentreAndRim, patch.id(type));
        expect_agreement(patch);
        patch.scatter(std::array{patch.id("stone"), patch.id("glass"), patch.id("water")}, ++seed);
        patch.fill(kCentreChunk, patch.id(type));
        expect_agreement(patch);
    }
}

TEST_P(GreedyForm, IsShadedByEachOfThe26NeighboursAlone) {
    for (int slot = 0; slot < 27; ++slot) {
        SCOPED_TRACE(slot);
        Patch patch;
        patch.fill(kCentreChunk, patch.id("stone"));
        patch.fill(intersection(box_of(ChunkKey(slot % 3, slot / 3 % 3, slot / 9) - 1), kCentreAndRim),
                   patch.id("dirt"));
        expect_agreement(patch);
    }
}

TEST_P(GreedyForm, HoldsTheWorstCases) {
    for (const auto& [even, odd] :
         {std::pair("stone", "air"), {"water", "ice"}, {"oak_leaves", "oak_leaves"}}) {
        SCOPED_TRACE(even);
        Patch patch;
        const std::array ids{patch.id(even), patch.id(odd)};
        patch.fill(kCentreAndRim, [&](glm::ivec3 at) { return ids[(at.x + at.y + at.z) & 1]; });
        expect_agreement(patch);
    }
}

TEST_P(GreedyForm, MergesEachSideOfABoxIntoOneQuad) {
    for (const Box& box : {kCentreChunk, Box{{3, 14, 5}, {20, 19, 31}}}) {
        Patch patch;
        patch.fill(box, patch.id("stone"));
        for (const auto& mesher : meshers_) EXPECT_EQ(mesher->mesh(patch.chunks()).quad_count(), 6U);
    }
}

INSTANTIATE_TEST_SUITE_P(Forms, GreedyForm, testing::ValuesIn(kForms), testing::PrintToStringParamName());

}  // namespace
}  // namespace voxatlas::test
