#include "voxatlas/simd/index_kernels.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <random>
#include <vector>

namespace voxatlas::test {
namespace {

TEST(IndexKernels, AgreeWithPlainLoopsInEveryForm) {
    std::mt19937 random(1);
    for (const int values : {1, 2, 16, 17, 129, 256, 65536}) {
        // Long runs, and rare values that only one cell holds.
        std::vector<std::uint16_t> ids(detail::kIndexCount);
        for (auto id = ids.begin(); id != ids.end(); id += 512) std::fill_n(id, 512, random() % values);
        for (int i = 0; i < 60; ++i) ids[random() % ids.size()] = random() % values;
        ids.back() = values - 1;
        detail::ByteTable table{};
        for (std::uint8_t& entry : table) entry = random() % 256;

        for (const Isa isa : kIsas) {
            if (!is_supported(isa)) continue;
            SCOPED_TRACE(testing::Message() << name_of(isa) << ", " << values << " values");
            const detail::IndexKernels& kernels = detail::index_kernels(isa);
            std::vector<std::uint8_t> bytes(ids.size());
            const detail::IdRange range = kernels.narrow(ids.data(), bytes.data());
            EXPECT_EQ(range.lowest, std::ranges::min(ids));
            EXPECT_EQ(range.highest, values - 1);
            if (values > 256) continue;
            EXPECT_TRUE(std::ranges::equal(bytes, ids));

            detail::ByteTable used{};
            std::vector<std::uint8_t> expected;
            for (const std::uint8_t byte : bytes) {
                used[byte] = 1;
                expected.push_back(table[byte]);
            }
            EXPECT_EQ(kernels.find_used(bytes.data()), used);
            std::vector<std::uint8_t> translated(ids.size());
            kernels.translate(bytes.data(), table, range.highest, translated.data());
            EXPECT_TRUE(translated == expected);
        }
    }
}

}  // namespace
}  // namespace voxatlas::test
