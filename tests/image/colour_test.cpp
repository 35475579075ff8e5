#include "voxatlas/image/colour.hpp"

#include <gtest/gtest.h>

#include "support/images.hpp"

namespace voxatlas::test {
namespace {

TEST(Colour, EveryLevelSurvivesLinearLight) {
    for (int level = 0; level < 256; ++level) EXPECT_EQ(to_srgb(to_linear(level)), level);
    EXPECT_NEAR(to_linear(128), 0.2159, 0.0001);
    EXPECT_EQ(to_srgb(2), 255);
}

TEST(Colour, IsSixOrEightHexDigits) {
    EXPECT_EQ(parse_colour("#0A80ff"), (Rgba{10, 128, 255, 255}));
    EXPECT_EQ(parse_colour("01020304"), (Rgba{1, 2, 3, 4}));
    for (const char* text : {"", "fff", "12345g", "-12345", "1234567"})
        EXPECT_FALSE(parse_colour(text)) << text;
}

}  // namespace
}  // namespace voxatlas::test
