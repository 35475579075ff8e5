#include "voxatlas/sprites/detail/pixel_filters.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <span>
#include <unordered_map>

#include "voxatlas/sprites/detail/fields.hpp"

namespace voxatlas::detail {
namespace {

constexpr std::size_t kPaletteColours = 256;

std::size_t count_leading_zeros(ByteSpan bytes) {
    constexpr std::array<std::uint8_t, 8> kZeros{};
    std::size_t count = 0;
    while (count + kZeros.size() <= bytes.size() &&
           std::memcmp(&bytes[count], kZeros.data(), kZeros.size()) == 0)
        count += kZeros.size();
    while (count < bytes.size() && bytes[count] == 0) ++count;
    return count;
}

std::size_t count_leading_nonzeros(ByteSpan bytes) {
    return std::min(as_text(bytes).find('\0'), bytes.size());
}

// Returns the last colour, from which the next run goes on.
Rgba read_colour_run(ByteReader& in, ByteSpan alphas, std::span<Rgba> pixels, Rgba last) {
    const ByteSpan deltas = in.bytes(3 * pixels.size(), "colours");
    for (std::size_t i = 0; i < pixels.size(); ++i) {
        const std::uint8_t green = deltas[3 * i + 1];
        last.r += deltas[3 * i] + green;
        last.g += green;
        last.b += deltas[3 * i + 2] + green;
        last.a = alphas[i];
        pixels[i] = last;
    }
    return last;
}

}  // namespace

std::optional<Bytes> to_palette_form(const Image& image) {
    std::unordered_map<std::uint32_t, std::uint8_t> number_of;
    Bytes out(1);
    Bytes numbers;
    numbers.reserve(image.pixels.size());
    for (const Rgba pixel : image.pixels) {
        const auto [colour, is_new] = number_of.try_emplace(std::bit_cast<std::uint32_t>(pixel),
                                                            static_cast<std::uint8_t>(number_of.size()));
        if (number_of.size() > kPaletteColours) return std::nullopt;
        if (is_new) append_bytes(out, std::array{pixel.r, pixel.g, pixel.b, pixel.a});
        numbers.push_back(colour->second);
    }
    out[0] = static_cast<std::uint8_t>(number_of.size() - 1);
    append_bytes(out, numbers);
    return out;
}

void read_palette_form(ByteReader& in, Image& image) {
    std::array<Rgba, kPaletteColours> palette{};
    const ByteSpan colours = in.bytes((in.byte("colour count") + 1) * sizeof(Rgba), "palette");
    std::memcpy(static_cast<void*>(palette.data()), colours.data(), colours.size());
    const ByteSpan numbers = in.bytes(image.pixels.size(), "colour numbers");
    std::ranges::transform(numbers, image.pixels.begin(),
                           [&](std::uint8_t number) { return palette[number]; });
}

Bytes to_delta_form(const Image& image) {
    const bool has_hidden_colour =
        std::ranges::any_of(image.pixels, [](Rgba pixel) { return pixel.a == 0 && pixel != Rgba{}; });
    Bytes out;
    out.reserve(longest_filtered(image.pixels.size()));
    out.push_back(has_hidden_colour ? 1 : 0);
    for (const Rgba pixel : image.pixels) out.push_back(pixel.a);
    Rgba last;
    for (const Rgba pixel : image.pixels) {
        if (pixel.a == 0 && !has_hidden_colour) continue;
        // Shading moves all three channels together, so red and blue are told relative to green.
        const int green = pixel.g - last.g;
        for (const int delta : {pixel.r - last.r - green, green, pixel.b - last.b - green})
            out.push_back(static_cast<std::uint8_t>(delta));
        last = pixel;
    }
    return out;
}

void read_delta_form(ByteReader& in, Image& image) {
    const bool has_hidden_colour = in.byte("flag") != 0;
    const ByteSpan alphas = in.bytes(image.pixels.size(), "alphas");
    const std::span<Rgba> pixels = image.pixels;
    if (has_hidden_colour) {
        read_colour_run(in, alphas, pixels, {});
        return;
    }
    Rgba last;
    for (std::size_t at = 0; at < pixels.size();) {
        at += count_leading_zeros(alphas.subspan(at));
        const std::size_t visible = count_leading_nonzeros(alphas.subspan(at));
        last = read_colour_run(in, alphas.subspan(at, visible), pixels.subspan(at, visible), last);
        at += visible;
    }
}

}  // namespace voxatlas::detail
