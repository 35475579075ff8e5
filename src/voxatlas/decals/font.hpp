#pragma once

#include <glm/vec2.hpp>
#include <map>
#include <tuple>
#include <vector>

namespace voxatlas {

/// One character, with one bit a pixel.
struct Glyph {
    glm::ivec2 top_left{0};  ///< From the pen, which is on the baseline. y runs down.
    glm::ivec2 size{0};
    std::vector<bool> ink;  ///< In rows from the top.
};

/// The typeface that is compiled in. It remembers the glyphs that it has drawn, so keep one for each thread.
class Font {
public:
    /// False if the library was built without it. Nothing else may then be called.
    [[nodiscard]] static bool is_present();

    /// How far the pen moves, in ems.
    [[nodiscard]] static float advance(char32_t code);

    /// `em` is in pixels, across and down. A character that the font lacks is a box. Valid until the next
    /// call.
    [[nodiscard]] const Glyph& glyph(char32_t code, glm::ivec2 em);

private:
    std::map<std::tuple<char32_t, int, int>, Glyph> glyphs_;
};

}  // namespace voxatlas
