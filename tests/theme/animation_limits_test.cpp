#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "support/errors.hpp"
#include "voxatlas/theme/detail/animation_files.hpp"

namespace voxatlas::test {
namespace {

TEST(AnimationLimits, RefuseOneStepTooMany) {
    const auto mcmeta_of = [](int steps) {
        std::string text = R"({"animation": {"frames": [0)";
        for (int step = 1; step < steps; ++step) text += ",0";
        return detail::read_mcmeta(as_bytes(text + "]}}"), "lava.png.mcmeta", Image(1, 2), 1);
    };
    EXPECT_EQ(mcmeta_of(1024).value().steps.size(), 1024U);
    EXPECT_THAT([&] { return mcmeta_of(1025); }, fails_with("lava.png.mcmeta: lists 1025 frames"));

    std::vector<Problem> problems;
    const auto animations = detail::read_animations_txt(as_bytes("0 0 0 0 1 1024 0\n1 0 0 0 1 1025 0"),
                                                        "animations.txt", Image(1025, 1), problems);
    EXPECT_EQ(animations.size(), 1U);
    ASSERT_EQ(problems.size(), 1U);
    EXPECT_THAT(problems[0].message, testing::StartsWith("line 2: the limits are 1024 frames"));
}

}  // namespace
}  // namespace voxatlas::test
