#include <vector>

#include "voxatlas/codec/image_file.hpp"

#include <zlib.h>

#include "support/byte_writer.hpp"
#include "support/errors.hpp"
#include "support/images.hpp"
#include "support/refusal.hpp"
#include "support/sample_files.hpp"
#include "support/temp_folder.hpp"
#include "voxatlas/image/editing.hpp"

namespace voxatlas::test {
namespace {

constexpr int kTgaPlain = 2, kTgaRunLength = 10;

void decode_sample(ByteSpan bytes) { static_cast<void>(decode_image(bytes, "sample")); }

Bytes bmp_header(int width, int height) {
    return ByteWriter()
        .text("BM")
        .little(4, {0, 0, 54, 40, width, height})
        .little(2, {1, 24})
        .little(4, {0, 0, 0, 0, 0, 0})
        .bytes();
}

Bytes tga_header(int kind, int width, int height) {
    return ByteWriter()
        .little(1, {0, 0, kind, 0, 0, 0, 0, 0})
        .little(2, {0, 0, width, height})
        .little(1, {24, 0})
        .bytes();
}

Bytes png_chunk(std::string_view type, const Bytes& body) {
    const Bytes chunk = ByteWriter().text(type).raw(body).bytes();
    const auto checksum = static_cast<std::int64_t>(crc32_z(0, chunk.data(), chunk.size()));
    return ByteWriter().big(4, {std::ssize(body)}).raw(chunk).big(4, {checksum}).bytes();
}

Bytes png_header(int width, int height, int depth = 8) {
    const Bytes body = ByteWriter().big(4, {width, height}).big(1, {depth, 6, 0, 0, 0}).bytes();
    return ByteWriter().text("\x89PNG\r\n\x1A\n").raw(png_chunk("IHDR", body)).bytes();
}

// Decodes the first sample that holds `mark`, with the byte at `offset` from there changed.
auto decoding_changed(std::string_view mark, std::size_t offset, std::uint8_t value) {
    return [=] {
        for (Bytes file : image_samples()) {
            const std::size_t at = as_text(file).find(mark);
            if (at == std::string_view::npos || image_format(file) == ImageFormat::png) continue;
            file[at + offset] = value;
            return decode_sample(file);
        }
    };
}

// Each is a red row over a blue one, 2 x 2 pixels, stored bottom row first.
std::vector<Bytes> red_over_blue_files() {
    constexpr int kRed = 0xFF0000, kBlue = 0x0000FF;
    return {ByteWriter()
                .raw(bmp_header(2, 2))
                .little(3, {kBlue, kBlue})
                .little(2, {0})
                .little(3, {kRed, kRed})
                .little(2, {0})
                .bytes(),
            ByteWriter().raw(tga_header(kTgaPlain, 2, 2)).little(3, {kBlue, kBlue, kRed, kRed}).bytes(),
            ByteWriter()
                .raw(tga_header(kTgaRunLength, 2, 2))
                .little(4, {kBlue << 8 | 0x81, std::int64_t{kRed} << 8 | 0x81})
                .bytes()};
}

TEST(ImageCodec, RoundTripsAPngWhateverItsName) {
    const TempFolder folder;
    const Image image = noise_image(17, 5);
    write_png(folder / "misnamed.jpg", image);
    EXPECT_EQ(read_image(folder / "misnamed.jpg"), image);
}

TEST(ImageCodec, RefusesEveryTruncationOfAPngAndEveryFlippedBitThatMatters) {
    const Bytes png = encode_png(noise_image(6, 6));
    EXPECT_EQ(accepted_truncations(png, "sample", decode_sample), std::vector<std::size_t>());
    const auto decode_unchanged = [](ByteSpan bytes) {
        EXPECT_EQ(decode_image(bytes, "sample"), noise_image(6, 6));
    };
    const std::size_t optional_chunk = as_text(png).find("sRGB");
    EXPECT_THAT(accepted_bit_flips(png, "sample", decode_unchanged),
                testing::Each(testing::AllOf(testing::Ge(optional_chunk), testing::Lt(optional_chunk + 9))));
}

TEST(ImageCodec, ReadsBmpAndTgaOnlyWhole) {
    Image expected(2, 2, {0, 0, 255, 255});
    paste(expected, Image(2, 1, {255, 0, 0, 255}), 0, 0);
    for (const Bytes& file : red_over_blue_files()) {
        EXPECT_EQ(decode_image(file, "sample"), expected);
        EXPECT_EQ(accepted_truncations(file, "sample", decode_sample), std::vector<std::size_t>());
    }
}

TEST(ImageCodec, RefusesASidePastTheLimitFromTheHeaderAlone) {
    const Bytes jpeg_header = ByteWriter().big(2, {0xFFD8, 0xFFC0, 7}).big(1, {8}).big(2, {1, 16385}).bytes();
    for (const Bytes& header :
         {png_header(16385, 1), bmp_header(16385, 1), tga_header(kTgaPlain, 16385, 1), jpeg_header}) {
        EXPECT_THAT([&] { decode_sample(header); }, fails_with("sample: ", "16385x1", "limit is 16384"));
    }
    EXPECT_EQ(decode_image(encode_png(Image(16384, 1)), "sample").width, 16384);
}

TEST(ImageCodec, RefusesEveryTruncationOfEachKindOfImage) {
    for (const Bytes& file : image_samples()) {
        decode_sample(file);
        EXPECT_EQ(accepted_truncations(file, "sample", decode_sample), std::vector<std::size_t>());
    }
}

TEST(ImageCodec, RefusesASizeThatTheDataCannotFillOrTheDecoderCannotHold) {
    const Bytes png = ByteWriter()
                          .raw(png_header(16384, 16384))
                          .raw(png_chunk("IDAT", Bytes(99)))
                          .raw(png_chunk("IEND", {}))
                          .bytes();
    EXPECT_THAT([&] { decode_sample(png); }, fails_with("sample: ", "too little data"));
    EXPECT_THAT([] { decode_sample(png_header(16384, 16384, 16)); },
                fails_with("sample: ", "save it with 8"));
    Bytes jpeg = image_samples().at(4);
    const std::size_t frame = as_text(jpeg).find("\xFF\xC0");
    jpeg.at(frame + 5) = jpeg.at(frame + 7) = 0x3F;
    EXPECT_THAT([&] { decode_sample(jpeg); }, fails_with("sample: ", "too little data"));
}

TEST(ImageCodec, RefusesWhatTheDecoderWouldMisread) {
    const Bytes apple = ByteWriter().raw(png_header(1, 1)).raw(png_chunk("CgBI", Bytes(4))).bytes();
    EXPECT_THAT([&] { decode_sample(apple); }, fails_with("sample: is no standard PNG"));
    EXPECT_THAT(decoding_changed("BM", 10, 20), fails_with("sample: ", "BMP header"));
    Bytes mirrored = red_over_blue_files().back();
    mirrored[17] = 0x10;
    EXPECT_THAT([&] { decode_sample(mirrored); }, fails_with("sample: ", "kind of TGA"));
}

TEST(ImageCodec, GivesNoReasonThatBelongsToAnotherFormat) {
    constexpr int kTgaMapped = 1;
    Bytes wide_indices = ByteWriter().raw(tga_header(kTgaMapped, 1, 1)).raw(Bytes(3)).bytes();
    wide_indices[1] = 1;  // It has a colour map, which 24 bits cannot index.
    EXPECT_THAT([&] { decode_sample(wide_indices); }, fails_with("sample: ", "Corrupt TGA"));
}

TEST(ImageCodec, SaysWhenAFileIsNoImage) {
    EXPECT_THAT([] { decode_sample({}); }, fails_with("sample: is empty"));
    EXPECT_THAT([] { decode_sample(as_bytes("<html>Not found on this server</html>")); },
                fails_with("sample: is not a PNG"));
}

TEST(ImageCodec, IgnoresTheChecksumOfAChunkThatChangesNoPixel) {
    const Image image = noise_image(3, 3);
    const auto with_bad_chunk = [&](std::string_view type) {
        const Bytes png = encode_png(image);
        const std::size_t header = png_header(3, 3).size();
        Bytes chunk = png_chunk(type, Bytes(6));
        chunk.back() ^= 1;
        return ByteWriter()
            .raw(ByteSpan(png).first(header))
            .raw(chunk)
            .raw(ByteSpan(png).subspan(header))
            .bytes();
    };
    for (const char* type : {"iCCP", "tEXt"}) EXPECT_EQ(decode_image(with_bad_chunk(type), "sample"), image);
    for (const char* type : {"tRNS", "PLTE"})
        EXPECT_THAT([&] { decode_sample(with_bad_chunk(type)); }, fails_with("sample: damaged"));
}

TEST(ImageCodec, NamesAFormatThatItLacks) {
    EXPECT_THAT([] { decode_sample(as_bytes("II*.....")); }, fails_with("sample: is a TIFF image"));
    EXPECT_THAT([] { decode_sample(as_bytes("....ftypavif")); }, fails_with("sample: is an AVIF image"));
}

}  // namespace
}  // namespace voxatlas::test
