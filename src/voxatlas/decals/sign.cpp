#include "voxatlas/decals/sign.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>

#include "voxatlas/decals/dyes.hpp"

namespace voxatlas {
namespace {

// A board's picture, in pixels.
constexpr int kBoardColumns = kDecalUnits;
constexpr int kBoardRows = kDecalUnits / 2;
constexpr int kBoardMargin = 7;
constexpr int kLinePitch = 27;
constexpr float kEmRows = 25;

/// A picture in a few colours, most of which is clear.
class InkPicture {
public:
    /// The number that fill() takes for a colour. Those past the 255th share the last.
    std::uint8_t ink_for(Rgba colour) {
        constexpr std::size_t kMostInks = 255;
        if (std::ranges::count(colours_, colour) == 0 && colours_.size() < kMostInks)
            colours_.push_back(colour);
        const auto place = std::ranges::find(colours_, colour) - colours_.begin();
        return static_cast<std::uint8_t>(std::min(place + 1, std::ssize(colours_)));
    }

    void fill(glm::ivec2 from, glm::ivec2 to, std::uint8_t ink) {
        from = glm::max(from, 0);
        to = glm::min(to, glm::ivec2(kBoardColumns, kBoardRows));
        for (int y = from.y; y < to.y; ++y) {
            for (int x = from.x; x < to.x; ++x) *pixel(x, y) = ink;
        }
    }

    /// Leaves the picture clear.
    std::vector<Decal> take_rectangles(bool glowing) {
        constexpr glm::ivec2 kUnitsPerPixel(kDecalUnits / kBoardColumns, kDecalUnits / kBoardRows);
        std::vector<Decal> decals;
        for (int y = 0; y < kBoardRows; ++y) {
            for (int x = 0; x < kBoardColumns; ++x) {
                const std::uint8_t ink = *pixel(x, y);
                if (ink == 0) continue;
                const glm::ivec2 from(x, y);
                const glm::ivec2 to = end_of_rectangle(from, ink);
                fill(from, to, 0);
                decals.push_back({.from = from * kUnitsPerPixel,
                                  .to = to * kUnitsPerPixel,
                                  .colour = colours_[ink - 1],
                                  .glowing = glowing});
            }
        }
        return decals;
    }

private:
    std::uint8_t* pixel(int x, int y) { return &inks_[y * kBoardColumns + x]; }

    // As wide as it can be, and then as high.
    glm::ivec2 end_of_rectangle(glm::ivec2 from, std::uint8_t ink) {
        glm::ivec2 to = from + 1;
        while (to.x < kBoardColumns && *pixel(to.x, from.y) == ink) ++to.x;
        const int width = to.x - from.x;
        while (to.y < kBoardRows &&
               std::count(pixel(from.x, to.y), pixel(from.x, to.y) + width, ink) == width)
            ++to.y;
        return to;
    }

    std::vector<Rgba> colours_;
    std::vector<std::uint8_t> inks_ = std::vector<std::uint8_t>(std::size_t{kBoardColumns} * kBoardRows);
};

struct PlacedCharacter {
    StyledCharacter character;
    glm::ivec2 pen;
    int end = 0;  // Where the next one's pen is.
    glm::ivec2 em;
};

float advance_of(const StyledCharacter& character) {
    constexpr float kBoldWidening = 0.04F;
    return Font::advance(character.code) + (character.style.bold ? kBoldWidening : 0);
}

// A line that is too long is narrowed, and past a point made lower too.
glm::ivec2 em_that_fits(float width_in_ems, float aspect) {
    constexpr float kNarrowest = 0.7F;
    constexpr float kLineRoom = kBoardColumns - 2 * kBoardMargin;
    const float natural = kEmRows * kBoardColumns / kBoardRows / aspect;
    const float across = std::min(natural, kLineRoom / std::max(width_in_ems, 1.0F));
    const float down = kEmRows * std::min(1.0F, across / natural / kNarrowest);
    return glm::max(glm::ivec2(across, down), 1);
}

void place_line(const TextLine& line, int number, float aspect, std::vector<PlacedCharacter>& placed) {
    constexpr float kBaselineBelowMiddle = 0.32F;  // In ems.
    float width = 0;
    for (const StyledCharacter& character : line) width += advance_of(character);
    const glm::ivec2 em = em_that_fits(width, aspect);
    const glm::vec2 scale(em);
    const int middle = (kBoardRows + (2 * number + 1 - kSignLines) * kLinePitch) / 2;
    const int baseline = middle + static_cast<int>(std::lround(kBaselineBelowMiddle * scale.y));
    float pen = (kBoardColumns - width * scale.x) / 2;
    for (const StyledCharacter& character : line) {
        const auto start = static_cast<int>(std::lround(pen));
        pen += advance_of(character) * scale.x;
        placed.push_back({character, {start, baseline}, static_cast<int>(std::lround(pen)), em});
    }
}

// `spread` thickens it all round, for an outline.
void draw_character(const PlacedCharacter& placed, int spread, std::uint8_t ink, Font& font,
                    InkPicture& picture) {
    constexpr int kRowsPerSlantStep = 5;
    const TextStyle& style = placed.character.style;
    const Glyph& glyph = font.glyph(placed.character.code, placed.em);
    const glm::ivec2 dot(style.bold ? 2 : 1, 1);
    for (int y = 0; y < glyph.size.y; ++y) {
        const int slant = style.italic ? (glyph.top_left.y + y) / kRowsPerSlantStep + 1 : 0;
        for (int x = 0; x < glyph.size.x; ++x) {
            const glm::ivec2 place = placed.pen + glyph.top_left + glm::ivec2(x - slant, y);
            if (glyph.ink[y * glyph.size.x + x]) picture.fill(place - spread, place + dot + spread, ink);
        }
    }
    const auto draw_rule = [&](int y) {
        picture.fill(glm::ivec2(placed.pen.x, y) - spread, glm::ivec2(placed.end, y + 2) + spread, ink);
    };
    if (style.underlined) draw_rule(placed.pen.y + 2);
    if (style.strikethrough) draw_rule(placed.pen.y - placed.em.y / 3);
}

Rgba dimmed_ink(Rgba colour, int percent) {
    for (const auto channel : {&Rgba::r, &Rgba::g, &Rgba::b})
        colour.*channel = static_cast<std::uint8_t>(colour.*channel * percent / 100);
    return colour;
}

}  // namespace

std::vector<Decal> sign_decals(const SignText& text, float aspect, Font& font) {
    constexpr Rgba kBlackInk = colour_of_hex(0);
    constexpr Rgba kOutlineOfBlack = colour_of_hex(0xF0EBCC);
    if (!Font::is_present()) return {};
    std::vector<PlacedCharacter> characters;
    for (int number = 0; number < kSignLines; ++number)
        place_line(text.lines[number], number, aspect, characters);
    if (characters.empty()) return {};

    InkPicture picture;
    const auto colour_of = [&](const PlacedCharacter& placed) {
        return placed.character.style.colour.value_or(text.glowing ? text.dye : dimmed_ink(text.dye, 60));
    };
    if (text.glowing) {
        for (const PlacedCharacter& placed : characters) {
            const Rgba colour = colour_of(placed);
            const Rgba outline = colour == kBlackInk ? kOutlineOfBlack : dimmed_ink(colour, 30);
            draw_character(placed, 2, picture.ink_for(outline), font, picture);
        }
    }
    for (const PlacedCharacter& placed : characters)
        draw_character(placed, 0, picture.ink_for(colour_of(placed)), font, picture);
    return picture.take_rectangles(text.glowing);
}

}  // namespace voxatlas
