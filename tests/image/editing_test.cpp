#include <algorithm>

#include "voxatlas/image/editing.hpp"

#include <gtest/gtest.h>

#include "support/images.hpp"

namespace voxatlas::test {
namespace {

TEST(Image, IsCroppedAndPastedFromTheTopLeft) {
    const Image source = gradient_image(5, 4);
    Image target(4, 4);
    paste(target, crop(source, {2, 1, 3, 2}), 1, 2);
    EXPECT_EQ(target.at(1, 2), source.at(2, 1));
    EXPECT_EQ(target.at(3, 3), source.at(4, 2));
    EXPECT_EQ(std::ranges::count(target.pixels, Rgba{}), 10);
}

TEST(Image, FlipsAnOddNumberOfRows) {
    const Image source = gradient_image(2, 3);
    Image flipped = source;
    flip_rows(flipped);
    for (int y = 0; y < 3; ++y) EXPECT_EQ(flipped.at(1, y), source.at(1, 2 - y));
}

}  // namespace
}  // namespace voxatlas::test
