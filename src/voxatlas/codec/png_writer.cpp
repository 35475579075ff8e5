#include "voxatlas/codec/png_writer.hpp"

#include <png.h>

#include <csetjmp>

#include "voxatlas/core/error.hpp"

namespace voxatlas {
namespace {

// Quicker than libpng's default, since packing is much of a poster's time.
constexpr int kPngLevel = 3;

void append_encoded(png_structp png, png_bytep bytes, std::size_t count) {
    Bytes& encoded = *static_cast<Bytes*>(png_get_io_ptr(png));
    encoded.insert(encoded.end(), bytes, bytes + count);
}

// libpng's own handler would print.
[[noreturn]] void jump_on_png_error(png_structp png, png_const_charp /*message*/) { png_longjmp(png, 1); }

}  // namespace

template <class Calls>
void PngWriter::guarded(Calls calls) {
    // NOLINTNEXTLINE(cert-err52-cpp): libpng reports failure in no other way.
    if (info_ == nullptr || setjmp(png_jmpbuf(png_)) != 0)
        throw Error(name_ + ": cannot be encoded as a PNG");
    calls();
    output_.file().write(written_, encoded_);
    written_ += encoded_.size();
    encoded_.clear();
}

PngWriter::PngWriter(const std::filesystem::path& path, int width, int height)
    : name_(path.string()),
      output_(path),
      png_(png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, jump_on_png_error, nullptr)),
      info_(png_create_info_struct(png_)) {
    guarded([&] {
        png_set_write_fn(png_, &encoded_, append_encoded, [](png_structp /*png*/) {});
        png_set_compression_level(png_, kPngLevel);
        png_set_filter(png_, PNG_FILTER_TYPE_BASE, PNG_FILTER_SUB | PNG_FILTER_UP);
        png_set_IHDR(png_, info_, width, height, 8, PNG_COLOR_TYPE_RGBA, PNG_INTERLACE_NONE,
                     PNG_COMPRESSION_TYPE_BASE, PNG_FILTER_TYPE_BASE);
        png_set_sRGB(png_, info_, PNG_sRGB_INTENT_PERCEPTUAL);
        png_write_info(png_, info_);
    });
}

PngWriter::~PngWriter() { png_destroy_write_struct(&png_, &info_); }

void PngWriter::add(const Image& band) {
    for (int y = 0; y < band.height; ++y)
        guarded([&] { png_write_row(png_, reinterpret_cast<png_const_bytep>(&band.at(0, y))); });
}

void PngWriter::finish() {
    guarded([&] { png_write_end(png_, nullptr); });
    output_.commit();
}

}  // namespace voxatlas
