#include "voxatlas/codec/animated_image.hpp"

#include <algorithm>
#include <vector>

#include "support/errors.hpp"
#include "support/images.hpp"
#include "support/sample_animations.hpp"
#include "voxatlas/codec/image_file.hpp"
#include "voxatlas/codec/webp_writer.hpp"
#include "voxatlas/image/editing.hpp"

namespace voxatlas::test {
namespace {

using testing::ElementsAre;

std::vector<Image> frames_of_film(ByteSpan bytes) {
    const auto film = AnimatedImage::open(bytes, "film");
    if (!film) return {decode_image(bytes, "film")};
    std::vector<Image> frames(film->durations_ms().size());
    for (Image& frame : frames) frame = film->next_frame();
    return frames;
}

/// One row: "r", "g" and "b" are those colours, and "." is clear.
Image row_of_colours(std::string_view letters) {
    Image row(static_cast<int>(letters.size()), 1);
    std::ranges::transform(letters, row.pixels.begin(), [](char letter) {
        const auto level = [&](char channel) -> std::uint8_t { return letter == channel ? 255 : 0; };
        return letter == '.' ? Rgba() : Rgba{level('r'), level('g'), level('b'), 255};
    });
    return row;
}

TEST(AnimatedImage, KeepsClearsOrRestoresEachFramesRectangle) {
    const std::vector<FilmPatch> patches{{row_of_colours("rrr."), 0, 0, 30},
                                         {row_of_colours("g.g"), 1, 0, 40, FilmPatch::restore},
                                         {row_of_colours("b."), 0, 0, 50, FilmPatch::clear},
                                         {row_of_colours("g"), 3, 0, 0}};
    for (const Bytes& file : {gif_of(4, 1, patches), apng_of(4, 1, patches), apng_of(4, 1, patches, true)}) {
        EXPECT_THAT(frames_of_film(file), ElementsAre(row_of_colours("rrr."), row_of_colours("rgrg"),
                                                      row_of_colours("brr."), row_of_colours("..rg")));
        EXPECT_THAT(AnimatedImage::open(file, "film")->durations_ms(), ElementsAre(30, 40, 50, 0));
        EXPECT_EQ(AnimatedImage::open(file, "film")->plays(), 0);
    }
}

TEST(AnimatedImage, AGifPlaysOnceMoreThanItRepeats) {
    const std::vector<FilmPatch> patches(2, {row_of_colours("r")});
    EXPECT_EQ(AnimatedImage::open(gif_of(1, 1, patches, -1), "film")->plays(), 1);
    EXPECT_EQ(AnimatedImage::open(gif_of(1, 1, patches, 2), "film")->plays(), 3);
}

TEST(AnimatedImage, APlainPngIsNone) {
    EXPECT_EQ(AnimatedImage::open(encode_png(Image(2, 2)), "film"), nullptr);
}

TEST(AnimatedImage, EveryTruncationIsRefused) {
    for (const Bytes& whole : animation_samples()) {
        for (auto end = whole.begin(); end != whole.end(); ++end) {
            const Bytes prefix(whole.begin(), end);
            ASSERT_THAT([&] { frames_of_film(prefix); }, fails_with("film")) << prefix.size();
        }
    }
}

TEST(AnimatedImage, AGifFrameWithTooFewPixelsIsRefused) {
    Bytes gif = gif_of(2, 2, {{Image(2, 2, kWhite)}, {row_of_colours("rg")}});
    const std::size_t second = as_text(gif).rfind(std::string_view("\x2C\0\0\0\0", 5));
    gif[second + 7] = 2;  // Its height.
    EXPECT_THAT([&] { frames_of_film(gif); }, fails_with("film: frame 1", "Corrupt GIF"));
}

TEST(AnimatedImage, NoChangedByteOfAnApngLosesAFrame) {
    Bytes apng = animation_samples()[1];
    const std::vector<Image> frames = frames_of_film(apng);
    for (std::uint8_t& byte : apng) {
        byte ^= 2;
        try {
            EXPECT_EQ(frames_of_film(apng), frames);
        } catch (const Error& error) {
            EXPECT_THAT(error.what(), testing::StartsWith("film"));
        }
        byte ^= 2;
    }
}

TEST(AnimatedImage, RefusesAFrameOutsideItOrTooManyPixels) {
    const FilmPatch dot{row_of_colours("r")};
    EXPECT_THAT(
        [&] {
            frames_of_film(apng_of(1, 1, {dot, {dot.pixels, 1, 0}}));
        },
        fails_with("film: frame 1", "outside"));
    EXPECT_THAT([&] { frames_of_film(gif_of(16384, 16384, std::vector(5, dot))); },
                fails_with("film", "limit"));
}

TEST(WebpWriter, KeepsEachFrameAndItsTime) {
    Image dotted = gradient_image(9, 7);
    dotted.at(4, 3) = {};
    dotted.at(5, 3) = {10, 20, 30, 40};
    const std::vector<Image> frames{gradient_image(9, 7), dotted, Image(9, 7), Image(9, 7, kWhite)};
    const Bytes webp = webp_of(frames);
    EXPECT_EQ(frames_of_film(webp), frames);
    EXPECT_THAT(AnimatedImage::open(webp, "film")->durations_ms(), ElementsAre(100, 110, 120, 130));
    EXPECT_EQ(decode_image(webp_of({dotted}), "still"), dotted);
}

TEST(WebpWriter, CanBeLossyAndStop) {
    const Image grey(32, 32, {90, 90, 90, 255});
    WebpWriter writer(32, 32, {.lossless = false, .plays = 2});
    writer.add(Image(32, 32, kWhite), 40);
    writer.add(grey, 40);
    const Bytes webp = writer.finish();
    EXPECT_EQ(AnimatedImage::open(webp, "film")->plays(), 2);
    EXPECT_EQ(share_of_unlike_pixels(frames_of_film(webp).at(1), grey, 3), 0);
}

TEST(WebpWriter, RefusesWhatWebpCannotHold) {
    EXPECT_THAT([] { return WebpWriter(16384, 1); }, fails_with("16383"));
    WebpWriter writer(2, 2);
    EXPECT_THAT([&] { writer.add(Image(3, 2), 10); }, fails_with("3x2 frame"));
    EXPECT_THAT([&] { writer.add(Image(2, 2), 0); }, fails_with("0 ms"));
    EXPECT_THAT([&] { return writer.finish(); }, fails_with("cannot encode"));
}

}  // namespace
}  // namespace voxatlas::test
