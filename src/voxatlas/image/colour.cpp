#include "voxatlas/image/colour.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <numbers>

namespace voxatlas {

float to_linear(std::uint8_t level) {
    static const auto kTable = [] {
        std::array<float, 256> table{};
        for (std::size_t i = 0; i < table.size(); ++i) {
            const double value = static_cast<double>(i) / 255;
            table[i] =
                static_cast<float>(value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4));
        }
        return table;
    }();
    return kTable[level];
}

std::uint8_t to_srgb(float linear) {
    // Fine enough that every level survives the round trip.
    constexpr int kSteps = 8192;
    static const auto kTable = [] {
        std::array<std::uint8_t, kSteps> table{};
        for (int i = 0; i < kSteps; ++i) {
            const double value = (i + 0.5) / kSteps;
            const double encoded =
                value <= 0.0031308 ? value * 12.92 : 1.055 * std::pow(value, 1 / 2.4) - 0.055;
            table[i] = static_cast<std::uint8_t>(std::lround(encoded * 255));
        }
        return table;
    }();
    return kTable[std::clamp(static_cast<int>(linear * kSteps), 0, kSteps - 1)];
}

Rgba mean_colour(const Image& image) {
    std::uint64_t r = 0, g = 0, b = 0;
    std::uint64_t weight = 0;
    for (const Rgba pixel : image.pixels) {
        r += pixel.r * pixel.a;
        g += pixel.g * pixel.a;
        b += pixel.b * pixel.a;
        weight += pixel.a;
    }
    if (weight == 0) return {};
    const auto mean = [](std::uint64_t sum, std::uint64_t count) {
        return static_cast<std::uint8_t>(sum / count);
    };
    return {mean(r, weight), mean(g, weight), mean(b, weight), mean(weight, image.pixels.size())};
}

float saturation_of(Rgba colour) {
    const auto [least, most] = std::minmax({colour.r, colour.g, colour.b});
    return most == 0 ? 0 : static_cast<float>(most - least) / static_cast<float>(most);
}

float hue_of(Rgba colour) {
    const double radians =
        std::atan2(std::numbers::sqrt3 * (colour.g - colour.b), 2 * colour.r - colour.g - colour.b);
    return static_cast<float>(std::fmod(radians * 180 / std::numbers::pi + 360, 360));
}

std::optional<Rgba> parse_colour(std::string_view text) {
    if (text.starts_with('#')) text.remove_prefix(1);
    if (text.size() != 6 && text.size() != 8) return std::nullopt;
    std::uint32_t value = 0;
    const char* end = text.data() + text.size();
    if (std::from_chars(text.data(), end, value, 16).ptr != end) return std::nullopt;
    if (text.size() == 6) value = (value << 8) | 0xFF;  // Appends an opaque alpha.
    const auto level = [&](int shift) { return static_cast<std::uint8_t>(value >> shift); };
    return Rgba{level(24), level(16), level(8), level(0)};
}

}  // namespace voxatlas
