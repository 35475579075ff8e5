#include "support/sample_animations.hpp"

#include <zlib.h>

#include <algorithm>

#include "support/byte_writer.hpp"
#include "support/images.hpp"
#include "support/pack_writer.hpp"
#include "voxatlas/codec/webp_writer.hpp"

namespace voxatlas::test {
namespace {

// A clear code before each row keeps every code a byte, for rows of up to 125 pixels.
void write_gif_patch(ByteWriter& gif, const FilmPatch& patch) {
    constexpr int kColours = 128;
    std::vector<Rgba> palette{{}};
    ByteWriter codes;
    for (int y = 0; y < patch.pixels.height; ++y) {
        codes.big(1, {patch.pixels.width + 1, kColours});
        for (int x = 0; x < patch.pixels.width; ++x) {
            const Rgba colour = patch.pixels.at(x, y);
            if (std::ranges::count(palette, colour) == 0) palette.push_back(colour);
            codes.big(1, {std::ranges::find(palette, colour) - palette.begin()});
        }
    }
    palette.resize(kColours);
    gif.big(1, {0x21, 0xF9, 4, (patch.disposal + 1) * 4 + 1}).little(2, {patch.duration_ms / 10, 0});
    gif.big(1, {0x2C}).little(2, {patch.x, patch.y, patch.pixels.width, patch.pixels.height}).big(1, {0x86});
    for (const Rgba colour : palette) gif.big(1, {colour.r, colour.g, colour.b});
    gif.big(1, {7}).raw(codes.bytes()).big(1, {1, kColours + 1, 0});
}

Bytes deflated_rows(const Image& image) {
    const std::size_t stride = image.width * sizeof(Rgba);
    ByteWriter rows;
    for (int y = 0; y < image.height; ++y) rows.big(1, {0}).raw(image.bytes().subspan(y * stride, stride));
    uLongf size = compressBound(rows.bytes().size());
    Bytes packed(size);
    compress2(packed.data(), &size, rows.bytes().data(), rows.bytes().size(), Z_NO_COMPRESSION);
    packed.resize(size);
    return packed;
}

}  // namespace

Bytes gif_of(int width, int height, const std::vector<FilmPatch>& patches, int repeats) {
    ByteWriter gif;
    gif.text("GIF89a").little(2, {width, height}).big(1, {0, 0, 0});
    if (repeats >= 0)
        gif.big(1, {0x21, 0xFF, 11}).text("NETSCAPE2.0").big(1, {3, 1}).little(2, {repeats}).big(1, {0});
    for (const FilmPatch& patch : patches) write_gif_patch(gif, patch);
    return gif.text(";").bytes();
}

Bytes apng_of(int width, int height, const std::vector<FilmPatch>& patches, bool has_preview) {
    ByteWriter png;
    const auto chunk = [&](std::string_view type, const ByteWriter& body) {
        const Bytes covered = ByteWriter().text(type).raw(body.bytes()).bytes();
        png.big(4, {std::ssize(body.bytes())}).raw(covered);
        png.big(4, {static_cast<std::int64_t>(crc32_z(0, covered.data(), covered.size()))});
    };
    png.text("\x89PNG\r\n\x1A\n");
    chunk("IHDR", ByteWriter().big(4, {width, height}).big(1, {8, 6, 0, 0, 0}));
    chunk("acTL", ByteWriter().big(4, {std::ssize(patches), 0}));
    if (has_preview) chunk("IDAT", ByteWriter().raw(deflated_rows(Image(width, height, kWhite))));
    int sequence = 0;
    for (const FilmPatch& patch : patches) {
        const bool is_plain_png = !has_preview && sequence == 0;
        chunk("fcTL", ByteWriter()
                          .big(4, {sequence++, patch.pixels.width, patch.pixels.height, patch.x, patch.y})
                          .big(2, {patch.duration_ms, 1000})
                          .big(1, {patch.disposal, 1}));
        ByteWriter data;
        if (!is_plain_png) data.big(4, {sequence++});
        chunk(is_plain_png ? "IDAT" : "fdAT", data.raw(deflated_rows(patch.pixels)));
    }
    chunk("IEND", {});
    return png.bytes();
}

Bytes webp_of(const std::vector<Image>& frames) {
    WebpWriter writer(frames.front().width, frames.front().height);
    int duration_ms = 90;
    for (const Image& frame : frames) writer.add(frame, duration_ms += 10);
    return writer.finish();
}

std::vector<Bytes> animation_samples() {
    const std::vector<FilmPatch> patches{{gradient_image(4, 3)},
                                         {Image(2, 1, kWhite), 1, 1, 50, FilmPatch::restore},
                                         {Image(1, 2, kWhite), 3, 0, 20, FilmPatch::clear}};
    return {gif_of(4, 3, patches), apng_of(4, 3, patches), apng_of(4, 3, patches, true),
            webp_of({gradient_image(4, 3), Image(4, 3), noise_image(4, 3)}), webp_of({gradient_image(4, 3)})};
}

std::vector<Bytes> sheet_json_samples() {
    return {bytes_of(R"({"frames": [
                {"filename": "a 0.ase", "frame": {"x": 0, "y": 0, "w": 8, "h": 8}, "duration": 50},
                {"filename": "a 1.ase", "frame": {"x": 8, "y": 0, "w": 8, "h": 8}, "duration": 70}],
                "meta": {"image": "page.png",
                "frameTags": [{"name": "run", "from": 0, "to": 1, "direction": "pingpong", "repeat": "3"}],
                "slices": [{"keys": [{"frame": 0, "bounds": {"x": 1, "y": 1}, "pivot": {"x": 3, "y": 7}}]}]}})"),
            bytes_of(R"({"frames": {"a.png": {"frame": {"x": 2, "y": 2, "w": 3, "h": 5}, "rotated": true,
                "trimmed": true, "spriteSourceSize": {"x": 1, "y": 2, "w": 3, "h": 5},
                "sourceSize": {"w": 9, "h": 9}, "anchor": {"x": 0.5, "y": 1}}}, "animations": {"one": ["a.png"]},
                "meta": {"image": "page.png", "related_multi_packs": ["fuzzed.json"]}})"),
            bytes_of(R"({"textures": [{"image": "page.png",
                "frames": [{"filename": "a", "frame": {"x": 0, "y": 0, "w": 9, "h": 9}, "index": 1}]}],
                "anims": [{"key": "one", "frameRate": 5, "repeat": -1, "frames": [{"frame": "a"}]}]})")};
}

}  // namespace voxatlas::test
