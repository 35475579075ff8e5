#include <gtest/gtest.h>

#include <array>
#include <functional>
#include <optional>
#include <random>
#include <utility>

#include "support/forms.hpp"

namespace voxatlas::test {
namespace {

class MaskForm : public testing::TestWithParam<Form> {
protected:
    void SetUp() override {
        if (!runs_here(GetParam())) GTEST_SKIP() << "this CPU lacks " << GetParam();
        constexpr std::array<std::uint8_t, 6> kEdges{0, 1, 127, 128, 254, 255};
        std::mt19937 random(1);
        for (std::uint8_t& index : indices_) index = kEdges[random() % kEdges.size()];
    }

    /// Counts the bits, in all three layouts, that are not what `wanted` says of their cell.
    static int wrong_bits(const CellMask& mask, const std::function<std::optional<bool>(int cell)>& wanted) {
        int wrong = 0;
        for (int cell = 0; cell < kChunkCells; ++cell) {
            const int x = cell & 31, y = cell >> 5 & 31, z = cell >> 10;
            const std::optional<bool> expected = wanted(cell);
            for (const BitRow row : {mask[0][x][z] >> y, mask[1][y][z] >> x, mask[2][z][y] >> x})
                wrong += expected && *expected != ((row & 1) != 0);
        }
        return wrong;
    }

    alignas(64) std::array<std::uint8_t, kChunkCells + detail::kIndexPadding> indices_{};
};

TEST_P(MaskForm, SelectsARangeOfIndices) {
    for (const std::pair<int, int>& range :
         {std::pair(0, 0), {0, 255}, {1, 127}, {127, 128}, {128, 255}, {255, 255}}) {
        CellMask mask{};
        mask_kernels_of(GetParam()).select(indices_.data(), range.first, range.second, mask);
        const auto inside = [&](int cell) {
            return indices_[cell] >= range.first && indices_[cell] <= range.second;
        };
        EXPECT_EQ(wrong_bits(mask, inside), 0) << range.first << " to " << range.second;
    }
}

TEST_P(MaskForm, ComparesEachCellWithTheNext) {
    for (const std::pair<BitRow, BitRow>& layers : {std::pair(~0U, ~0U), {0x80F00101U, 0x80010018U}}) {
        detail::SameMasks same{};
        mask_kernels_of(GetParam()).compare(indices_.data(), layers.first, layers.second, same);
        for (int axis = 0; axis < 3; ++axis) {
            const auto like_the_next = [&](int cell) -> std::optional<bool> {
                const glm::ivec3 position = position_of(cell);
                const bool asked = (layers.first >> position.z & layers.second >> position.y & 1) != 0;
                if (!asked || position[axis] == 31) return std::nullopt;
                return indices_[cell] == indices_[cell + (1 << 5 * axis)];
            };
            EXPECT_EQ(wrong_bits(same[axis], like_the_next), 0) << "axis " << axis;
        }
    }
}

INSTANTIATE_TEST_SUITE_P(Forms, MaskForm, testing::ValuesIn(kForms), testing::PrintToStringParamName());

}  // namespace
}  // namespace voxatlas::test
