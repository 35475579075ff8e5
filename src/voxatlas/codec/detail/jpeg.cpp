#include "voxatlas/codec/detail/jpeg.hpp"

#include <cstdio>  // jpeglib.h uses FILE and size_t without including them.

#include <fmt/format.h>
#include <jpeglib.h>

#include <jerror.h>  // After jpeglib.h, whose version decides how the messages are numbered.

#include <array>
#include <csetjmp>
#include <cstdint>

#include "voxatlas/codec/detail/integrity.hpp"
#include "voxatlas/core/error.hpp"

#ifndef JCS_ALPHA_EXTENSIONS
#error "voxatlas needs libjpeg-turbo, and this is another libjpeg"
#endif

namespace voxatlas::detail {
namespace {

// Each scan is a pass over the whole image, and can take only a few bytes. Encoders write about ten.
constexpr int kMaxScans = 500;

// A block of 8x8 samples takes at least a bit, and subsampling leaves out at most three blocks in four.
constexpr std::uint64_t kMaxPixelsPerByte = 8 * 64 * 4;

// After any other warning, libjpeg would make up the pixels that it cannot read.
bool is_harmless_warning(int code) {
    return code == JWRN_EXTRANEOUS_DATA || code == JWRN_JFIF_MAJOR || code == JWRN_ADOBE_XFORM ||
           code == JWRN_NOT_SEQUENTIAL || code == JWRN_BOGUS_PROGRESSION;
}

// Inks are stored inverted, as Adobe writes them: 255 is no ink.
Rgba cmyk_to_rgba(Rgba inks) {
    const int black = inks.a;
    const auto darken = [&](int ink) { return static_cast<std::uint8_t>((ink * black + 127) / 255); };
    return {darken(inks.r), darken(inks.g), darken(inks.b), 255};
}

class JpegDecoder {
public:
    JpegDecoder(ByteSpan bytes, std::string_view file) : bytes_(bytes), file_(file) {
        info_.err = jpeg_std_error(&errors_);
        info_.client_data = this;
        errors_.error_exit = on_error;
        errors_.emit_message = on_message;
        progress_.progress_monitor = on_progress;
    }
    JpegDecoder(const JpegDecoder&) = delete;
    JpegDecoder& operator=(const JpegDecoder&) = delete;
    ~JpegDecoder() { jpeg_destroy_decompress(&info_); }

    Image decode() {
        read_header();
        // libjpeg takes any file with a JFIF marker for YCbCr, whatever its components are called.
        if (has_components_named_rgb()) info_.jpeg_color_space = JCS_RGB;
        const bool is_cmyk = info_.out_color_space == JCS_CMYK;
        if (!is_cmyk) info_.out_color_space = JCS_EXT_RGBA;
        if (!try_call([&] { jpeg_start_decompress(&info_); })) fail();
        if (!has_every_component()) fail_too_little_data();

        Image image(static_cast<int>(info_.output_width), static_cast<int>(info_.output_height));
        for (int y = 0; y < image.height; ++y) {
            auto* row = reinterpret_cast<JSAMPROW>(&image.at(0, y));
            if (!try_call([&] { jpeg_read_scanlines(&info_, &row, 1); })) fail();
        }
        if (!try_call([&] { jpeg_finish_decompress(&info_); })) fail();
        if (is_cmyk) {
            for (Rgba& pixel : image.pixels) pixel = cmyk_to_rgba(pixel);
        }
        return image;
    }

private:
    // libjpeg reports an error by a longjmp to here, so `call` must hold nothing that has a destructor.
    template <class Call>
    bool try_call(const Call& call) {
        if (setjmp(error_jump_) != 0) return false;
        call();
        return true;
    }

    [[noreturn]] static void on_error(j_common_ptr info) {
        std::longjmp(static_cast<JpegDecoder*>(info->client_data)->error_jump_, 1);
    }

    static void on_message(j_common_ptr info, int level) {
        const bool is_warning = level < 0;
        if (is_warning && !is_harmless_warning(info->err->msg_code)) on_error(info);
    }

    static void on_progress(j_common_ptr info) {
        if (static_cast<JpegDecoder*>(info->client_data)->has_too_many_scans()) on_error(info);
    }

    // Takes no memory that depends on the image's size.
    void read_header() {
        const bool is_whole = try_call([&] {
            jpeg_create_decompress(&info_);
            info_.progress = &progress_;
            jpeg_mem_src(&info_, bytes_.data(), bytes_.size());
            jpeg_read_header(&info_, TRUE);
        });
        // Our limit comes first, since libjpeg's error would name its own, higher one.
        const auto problem = image_size_problem(info_.image_width, info_.image_height);
        if (problem && info_.image_width != 0) fail_with(*problem);
        if (!is_whole) fail();
        // Its data may end at any point, so damage could not be told from a plain picture.
        if (info_.arith_code != FALSE) fail_with("is an arithmetic-coded JPEG; save it again");
        const std::uint64_t pixels = std::uint64_t{info_.image_width} * info_.image_height;
        if (pixels > bytes_.size() * kMaxPixelsPerByte) fail_too_little_data();
    }

    [[nodiscard]] bool has_components_named_rgb() const {
        const jpeg_component_info* components = info_.comp_info;
        return info_.num_components == 3 && components[0].component_id == 'R' &&
               components[1].component_id == 'G' && components[2].component_id == 'B';
    }

    [[nodiscard]] bool has_too_many_scans() const { return info_.input_scan_number > kMaxScans; }

    // libjpeg gives no warning for a component that no scan holds, and leaves it grey.
    [[nodiscard]] bool has_every_component() const {
        for (int i = 0; i < info_.num_components; ++i) {
            const bool was_scanned = info_.comp_info[i].quant_table != nullptr;
            const bool lacks_dc = info_.progressive_mode != FALSE && info_.coef_bits[i][0] < 0;
            if (!was_scanned || lacks_dc) return false;
        }
        return true;
    }

    [[noreturn]] void fail_with(std::string_view cause) const {
        throw Error(fmt::format("{}: {}", file_, cause));
    }

    [[noreturn]] void fail_too_little_data() const {
        fail_with("damaged: it has too little data for its size");
    }

    [[noreturn]] void fail() {
        if (has_too_many_scans()) fail_with(fmt::format("has more than {} scans; save it again", kMaxScans));
        if (errors_.msg_code == JWRN_JPEG_EOF) fail_with("truncated: it ends before the JPEG data does");
        std::array<char, JMSG_LENGTH_MAX> reason{};
        errors_.format_message(reinterpret_cast<j_common_ptr>(&info_), reason.data());
        fail_with(fmt::format("cannot be decoded ({}); save it again", reason.data()));
    }

    ByteSpan bytes_;
    std::string_view file_;
    jpeg_decompress_struct info_{};
    jpeg_error_mgr errors_{};
    jpeg_progress_mgr progress_{};
    std::jmp_buf error_jump_{};
};

}  // namespace

Image decode_jpeg(ByteSpan bytes, std::string_view file) { return JpegDecoder(bytes, file).decode(); }

}  // namespace voxatlas::detail
