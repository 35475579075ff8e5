#include "voxatlas/decals/font.hpp"

#include "voxatlas/core/assets.hpp"

// Private to this file, so that it cannot clash with the copy in Dear ImGui or in the caller's program.
#define STBTT_STATIC
#define STB_TRUETYPE_IMPLEMENTATION
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wunused-function"
#include <stb_truetype.h>
#pragma GCC diagnostic pop

namespace voxatlas {
namespace {

// Null if there is none.
const stbtt_fontinfo* embedded_font() {
    static stbtt_fontinfo info{};
    static const ByteSpan kFile = embedded_file("third_party/font");
    static const bool kUsable = !kFile.empty() && stbtt_InitFont(&info, kFile.data(), 0) != 0;
    return kUsable ? &info : nullptr;
}

Glyph draw_glyph(int code, glm::ivec2 em) {
    constexpr int kHalfCovered = 128;
    const stbtt_fontinfo* font = embedded_font();
    const glm::vec2 scale = glm::vec2(em) * stbtt_ScaleForMappingEmToPixels(font, 1);
    Glyph glyph;
    glm::ivec2 end(0);
    stbtt_GetCodepointBitmapBox(font, code, scale.x, scale.y, &glyph.top_left.x, &glyph.top_left.y, &end.x,
                                &end.y);
    glyph.size = end - glyph.top_left;
    Bytes coverage(static_cast<std::size_t>(glyph.size.x) * glyph.size.y);
    if (coverage.empty()) return glyph;
    stbtt_MakeCodepointBitmap(font, coverage.data(), glyph.size.x, glyph.size.y, glyph.size.x, scale.x,
                              scale.y, code);
    for (const std::uint8_t level : coverage) glyph.ink.push_back(level >= kHalfCovered);
    return glyph;
}

}  // namespace

bool Font::is_present() { return embedded_font() != nullptr; }

float Font::advance(char32_t code) {
    int units = 0;
    stbtt_GetCodepointHMetrics(embedded_font(), static_cast<int>(code), &units, nullptr);
    return static_cast<float>(units) * stbtt_ScaleForMappingEmToPixels(embedded_font(), 1);
}

const Glyph& Font::glyph(char32_t code, glm::ivec2 em) {
    constexpr std::size_t kMostGlyphs = 4096;
    if (glyphs_.size() == kMostGlyphs) glyphs_.clear();
    const auto [entry, is_new] = glyphs_.try_emplace({code, em.x, em.y});
    if (is_new) entry->second = draw_glyph(static_cast<int>(code), em);
    return entry->second;
}

}  // namespace voxatlas
