#include "voxatlas/codec/image_file.hpp"

#include <fmt/format.h>
#include <png.h>
#include <stb_image.h>

#include <array>
#include <cstring>
#include <memory>
#include <string>

#include "voxatlas/codec/animated_image.hpp"
#include "voxatlas/codec/detail/integrity.hpp"
#include "voxatlas/codec/detail/jpeg.hpp"
#include "voxatlas/core/error.hpp"
#include "voxatlas/core/file.hpp"
#include "voxatlas/core/limits.hpp"
#include "voxatlas/core/text.hpp"

namespace voxatlas {
namespace {

// TGA has no signature, so its header has to make sense.
bool looks_like_tga(ByteSpan bytes) {
    if (bytes.size() < 18) return false;
    const int mapped = bytes[1], kind = bytes[2] & ~8, depth = bytes[16];
    const bool known_kind = kind == 1 ? mapped == 1 : (kind == 2 || kind == 3) && mapped == 0;
    return known_kind && (depth == 8 || depth == 15 || depth == 16 || depth == 24 || depth == 32);
}

[[noreturn]] void fail_not_an_image(ByteSpan start, std::string_view file) {
    if (const auto format = unsupported_image_format(start))
        throw Error(
            fmt::format("{}: is {} image, which voxatlas does not read; save it as a PNG", file, *format));
    throw Error(fmt::format("{}: {}", file,
                            start.empty() ? "is empty" : "is not a PNG, JPEG, WebP, GIF, BMP or TGA image"));
}

// Not every failure sets stb_image's reason, which may then be left from its test for another format.
std::string decoder_complaint(ImageFormat format) {
    constexpr std::array kNames{"PNG", "JPEG", "BMP", "TGA"};
    const char* name = kNames[static_cast<std::size_t>(format)];
    const std::string_view reason = stbi_failure_reason() != nullptr ? stbi_failure_reason() : "";
    const bool fits = reason == "Out of memory" ||
                      (reason.find(name) != std::string_view::npos && !reason.starts_with("Not a"));
    return fits ? std::string(reason) : fmt::format("Corrupt {}", name);
}

}  // namespace

std::optional<ImageFormat> image_format(ByteSpan bytes) {
    const std::string_view start = as_text(bytes);
    if (start.starts_with("\x89PNG\r\n\x1A\n")) return ImageFormat::png;
    if (start.starts_with("\xFF\xD8\xFF")) return ImageFormat::jpeg;
    if (start.starts_with("GIF87a") || start.starts_with("GIF89a")) return ImageFormat::gif;
    if (start.starts_with("RIFF") && start.size() >= 12 && start.substr(8, 4) == "WEBP")
        return ImageFormat::webp;
    if (start.starts_with("BM") && start.size() > 17 && bytes[16] == 0 && bytes[17] == 0)
        return ImageFormat::bmp;
    if (looks_like_tga(bytes)) return ImageFormat::tga;
    return std::nullopt;
}

std::optional<std::string_view> unsupported_image_format(ByteSpan bytes) {
    const std::string_view start = as_text(bytes);
    struct Signature {
        std::size_t offset;
        std::string_view mark;
        std::string_view format;
    };
    constexpr auto kSignatures = std::to_array<Signature>({
        {0, "II*", "a TIFF"},
        {0, {"MM\0*", 4}, "a TIFF"},
        {4, "ftypavi", "an AVIF"},
        {4, "ftyphei", "a HEIF"},
        {0, "\xFF\x0A", "a JPEG XL"},
        {4, "JXL ", "a JPEG XL"},
        {0, "qoif", "a QOI"},
        {0, "DDS ", "a DDS"},
        {1, "KTX ", "a KTX"},
        {0, "8BPS", "a Photoshop"},
        {0, "gimp xcf", "a GIMP"},
        {0, "PDN3", "a Paint.NET"},
        {4, "\xE0\xA5", "an Aseprite"},
    });
    for (const Signature& signature : kSignatures) {
        if (start.size() > signature.offset && start.substr(signature.offset).starts_with(signature.mark))
            return signature.format;
    }
    return std::nullopt;
}

bool has_image_extension(const std::filesystem::path& path) {
    const std::string extension = lower_case(path.extension().string());
    return extension == ".png" || extension == ".jpg" || extension == ".jpeg" || extension == ".bmp" ||
           extension == ".tga" || extension == ".webp";
}

Image decode_image(ByteSpan bytes, std::string_view file) {
    const std::optional<ImageFormat> format = image_format(bytes);
    if (!format) fail_not_an_image(bytes, file);
    if (bytes.size() > limits::kImageBytes) throw Error(fmt::format("{}: is longer than 2 GiB", file));
    if (*format == ImageFormat::jpeg) return detail::decode_jpeg(bytes, file);
    if (*format == ImageFormat::gif || *format == ImageFormat::webp)
        return AnimatedImage::open(bytes, file)->next_frame();
    detail::check_integrity(*format, ByteReader(bytes, file));

    int width = 0, height = 0;
    const std::unique_ptr<stbi_uc, void (*)(void*)> pixels(
        stbi_load_from_memory(bytes.data(), static_cast<int>(bytes.size()), &width, &height, nullptr, 4),
        stbi_image_free);
    if (!pixels)
        throw Error(
            fmt::format("{}: cannot be decoded ({}); save it again", file, decoder_complaint(*format)));
    Image image(width, height);
    std::memcpy(static_cast<void*>(image.pixels.data()), pixels.get(), image.pixels.size() * sizeof(Rgba));
    return image;
}

Image read_image(const std::filesystem::path& path) {
    if (const Bytes start = read_file_start(path, 32); !image_format(start))
        fail_not_an_image(start, path.string());
    return decode_image(read_file(path, limits::kImageBytes), path.string());
}

Bytes encode_png(const Image& image) {
    png_image header{};
    header.version = PNG_IMAGE_VERSION;
    header.width = image.width;
    header.height = image.height;
    header.format = PNG_FORMAT_RGBA;
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(header);
    Bytes png(size);
    if (png_image_write_to_memory(&header, png.data(), &size, 0, image.pixels.data(), 0, nullptr) == 0) {
        throw Error(fmt::format("cannot encode a {}x{} PNG: {}", image.width, image.height, header.message));
    }
    png.resize(size);
    return png;
}

void write_png(const std::filesystem::path& path, const Image& image) { write_file(path, encode_png(image)); }

}  // namespace voxatlas
