#include <cstdio>  // jpeglib.h uses FILE and size_t without including them.

#include <jpeglib.h>

#include <cstdlib>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "support/errors.hpp"
#include "support/images.hpp"
#include "support/refusal.hpp"
#include "voxatlas/codec/image_file.hpp"

namespace voxatlas::test {
namespace {

using JpegSettings = std::function<void(j_compress_ptr)>;

constexpr std::string_view kBaselineFrame = "\xFF\xC0";
constexpr std::string_view kStartOfScan = "\xFF\xDA";
constexpr std::string_view kEndOfImage = "\xFF\xD9";

// With JCS_CMYK as `input`, a pixel's four bytes are inks.
Bytes encode_jpeg(Image image, const JpegSettings& change = {}, J_COLOR_SPACE input = JCS_EXT_RGBA) {
    jpeg_compress_struct info{};
    jpeg_error_mgr errors{};
    info.err = jpeg_std_error(&errors);
    jpeg_create_compress(&info);
    unsigned char* data = nullptr;
    unsigned long size = 0;
    jpeg_mem_dest(&info, &data, &size);
    info.image_width = image.width;
    info.image_height = image.height;
    info.input_components = 4;
    info.in_color_space = input;
    jpeg_set_defaults(&info);
    jpeg_set_quality(&info, 100, TRUE);
    if (change) change(&info);
    jpeg_start_compress(&info, TRUE);
    for (int y = 0; y < image.height; ++y) {
        auto* row = reinterpret_cast<JSAMPROW>(&image.at(0, y));
        jpeg_write_scanlines(&info, &row, 1);
    }
    jpeg_finish_compress(&info);
    jpeg_destroy_compress(&info);
    Bytes file(data, data + size);
    std::free(data);
    return file;
}

JpegSettings stored_as(J_COLOR_SPACE space) {
    return [=](j_compress_ptr info) { jpeg_set_colorspace(info, space); };
}

void with_restarts(j_compress_ptr info) { info->restart_interval = 1; }

void as_rgb_with_a_jfif_marker(j_compress_ptr info) {
    jpeg_set_colorspace(info, JCS_RGB);
    info->write_JFIF_header = TRUE;
}

void with_a_scan_per_component(j_compress_ptr info) {
    static constexpr jpeg_scan_info kScans[] = {
        {1, {0}, 0, 63, 0, 0}, {1, {1}, 0, 63, 0, 0}, {1, {2}, 0, 63, 0, 0}};
    info->scan_info = kScans;
    info->num_scans = 3;
}

// Smooth enough to survive subsampling, and no whole number of blocks in size.
Image smooth_picture() {
    Image image(37, 21);
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x)
            image.at(x, y) = {static_cast<std::uint8_t>(3 * x), static_cast<std::uint8_t>(4 * y), 200, 255};
    }
    return image;
}

std::size_t offset_of(const Bytes& file, std::string_view mark) { return as_text(file).find(mark); }

Bytes with_inserted(Bytes file, std::size_t offset, std::string_view extra) {
    file.insert(file.begin() + static_cast<std::ptrdiff_t>(offset), extra.begin(), extra.end());
    return file;
}

Bytes with_byte(Bytes file, std::size_t offset, std::uint8_t value) {
    file.at(offset) = value;
    return file;
}

Bytes closed_early(Bytes file, std::size_t size) {
    file.resize(size);
    return with_inserted(file, size, kEndOfImage);
}

Image open_jpeg(ByteSpan file) { return decode_image(file, "photo.jpg"); }

auto opening(const Bytes& file) {
    return [=] { return open_jpeg(file); };
}

std::vector<JpegSettings> colour_codings() {
    return {{},
            jpeg_simple_progression,
            with_restarts,
            with_a_scan_per_component,
            stored_as(JCS_RGB),
            as_rgb_with_a_jfif_marker};
}

TEST(Jpeg, ReadsEachCodingOfColour) {
    const Image picture = smooth_picture();
    for (const JpegSettings& coding : colour_codings())
        EXPECT_EQ(share_of_unlike_pixels(open_jpeg(encode_jpeg(picture, coding)), picture, 5), 0);
}

TEST(Jpeg, ReadsGrey) {
    const Image grey(9, 9, {90, 90, 90, 255});
    EXPECT_EQ(open_jpeg(encode_jpeg(grey, stored_as(JCS_GRAYSCALE))), grey);
}

TEST(Jpeg, ReadsAdobesInvertedInks) {
    const Image inks(9, 9, {255, 100, 0, 128});
    const Image expected(9, 9, {128, 50, 0, 255});
    for (const J_COLOR_SPACE space : {JCS_CMYK, JCS_YCCK}) {
        const Image image = open_jpeg(encode_jpeg(inks, stored_as(space), JCS_CMYK));
        EXPECT_EQ(share_of_unlike_pixels(image, expected, 1), 0) << space;
    }
}

TEST(Jpeg, SilentlyPassesOverFlawsThatLoseNoPixel) {
    const Bytes file = encode_jpeg(smooth_picture());
    const std::size_t scan = offset_of(file, kStartOfScan);
    const std::size_t jfif_version = offset_of(file, "JFIF") + 5;
    const std::size_t last_coefficient = scan + 12;
    const std::vector<Bytes> flawed{
        with_inserted(file, file.size(), "trailing \xFF\xD8 bytes"),
        with_inserted(file, offset_of(file, kBaselineFrame), "padding"),
        with_inserted(file, scan, "\xFF\xFF"),
        with_inserted(file, file.size() - kEndOfImage.size(), std::string(64, '\0')),
        with_byte(file, jfif_version, 3),
        with_byte(file, last_coefficient, 0)};
    testing::internal::CaptureStderr();
    for (const Bytes& each : flawed) EXPECT_EQ(open_jpeg(each), open_jpeg(file));
    EXPECT_EQ(testing::internal::GetCapturedStderr(), "");
}

TEST(Jpeg, RefusesEveryTruncation) {
    for (const JpegSettings& coding : colour_codings()) {
        const Bytes file = encode_jpeg(smooth_picture(), coding);
        EXPECT_EQ(accepted_truncations(file, "photo.jpg", open_jpeg), std::vector<std::size_t>());
        EXPECT_THAT(opening(Bytes(file.begin(), file.end() - 9)), fails_with("photo.jpg: truncated"));
    }
}

TEST(Jpeg, RefusesLostDataThoughTheFileEndsProperly) {
    const Bytes plain = encode_jpeg(noise_image(32, 32));
    EXPECT_THAT(opening(closed_early(plain, plain.size() / 2)), fails_with("photo.jpg: ", "premature end"));

    const Bytes restarts = encode_jpeg(smooth_picture(), with_restarts);
    const std::size_t first_restart = offset_of(restarts, "\xFF\xD0");
    EXPECT_THAT(opening(with_byte(restarts, first_restart + 1, 0xD1)), fails_with("photo.jpg: ", "RST0"));

    const Bytes scans = encode_jpeg(smooth_picture(), with_a_scan_per_component);
    EXPECT_THAT(opening(closed_early(scans, as_text(scans).rfind(kStartOfScan))),
                fails_with("photo.jpg: ", "too little data"));
}

TEST(Jpeg, RefusesBrokenTablesAndSampling) {
    const Bytes file = encode_jpeg(smooth_picture());
    const std::size_t huffman_counts = offset_of(file, "\xFF\xC4") + 5;
    const std::size_t table_choice = offset_of(file, kStartOfScan) + 6;
    const std::size_t sampling = offset_of(file, kBaselineFrame) + 11;
    EXPECT_THAT(opening(with_byte(file, huffman_counts, 255)), fails_with("photo.jpg: ", "Huffman table"));
    EXPECT_THAT(opening(with_byte(file, table_choice, 0x33)), fails_with("photo.jpg: ", "Huffman table"));
    EXPECT_THAT(opening(with_byte(file, sampling, 0)), fails_with("photo.jpg: ", "sampling"));
}

TEST(Jpeg, RefusesArithmeticCoding) {
    const Bytes file = encode_jpeg(smooth_picture());
    EXPECT_THAT(opening(with_byte(file, offset_of(file, kBaselineFrame) + 1, 0xC9)),
                fails_with("photo.jpg: ", "arithmetic"));
}

TEST(Jpeg, NamesOurLimitForASizePastIt) {
    const Bytes file = encode_jpeg(smooth_picture());
    const std::size_t width = offset_of(file, kBaselineFrame) + 7;
    EXPECT_THAT(opening(with_byte(with_byte(file, width, 255), width + 1, 255)),
                fails_with("photo.jpg: ", "65535x21", "limit is 16384"));
    EXPECT_EQ(open_jpeg(encode_jpeg(Image(16384, 1))).width, 16384);
}

TEST(Jpeg, RefusesAbsurdlyManyScans) {
    const Bytes file = encode_jpeg(Image(64, 64), jpeg_simple_progression);
    const std::size_t end = file.size() - kEndOfImage.size();
    const std::size_t last_scan = as_text(file).rfind(kStartOfScan);
    const auto with_more_scans = [&](int count) {
        std::string scans;
        for (int i = 0; i < count; ++i) scans += as_text(file).substr(last_scan, end - last_scan);
        return with_inserted(file, end, scans);
    };
    EXPECT_EQ(open_jpeg(with_more_scans(100)), open_jpeg(file));
    EXPECT_THAT(opening(with_more_scans(5000)), fails_with("photo.jpg: ", "more than 500 scans"));
}

}  // namespace
}  // namespace voxatlas::test
