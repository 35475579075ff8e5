#pragma once

#include <array>
#include <optional>
#include <vector>

#include "voxatlas/image/image.hpp"
#include "voxatlas/world/block_entity.hpp"

namespace voxatlas {

inline constexpr int kSignLines = 4;
/// A line is cut short after this many characters. Minecraft fits 45 of its narrowest.
inline constexpr int kLongestSignLine = 48;

struct TextStyle {
    std::optional<Rgba> colour;  ///< Nothing for that of the sign's dye.
    bool bold = false;
    bool italic = false;
    bool underlined = false;
    bool strikethrough = false;

    bool operator==(const TextStyle&) const = default;
};

struct StyledCharacter {
    char32_t code = 0;
    TextStyle style;
};

using TextLine = std::vector<StyledCharacter>;

enum class SignSide { front, back };

/// What one side of a sign says.
struct SignText {
    std::array<TextLine, kSignLines> lines;
    Rgba dye{0, 0, 0, 255};
    bool glowing = false;
};

/// Takes the form of any version of Minecraft. Never fails: what it cannot read is left out.
[[nodiscard]] SignText read_sign_text(const BlockEntity& sign, SignSide side);

}  // namespace voxatlas
