#include "voxatlas/decals/sign.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <string>

#include "decals/decal_fixture.hpp"
#include "voxatlas/decals/dyes.hpp"

namespace voxatlas::test {
namespace {

using namespace std::string_literals;

std::u32string characters_of(const TextLine& line) {
    std::u32string characters;
    for (const StyledCharacter& character : line) characters += character.code;
    return characters;
}

TextLine first_line_of(const BlockEntity& sign) { return read_sign_text(sign, SignSide::front).lines[0]; }

std::u32string read_old_line(const std::string& line) {
    return characters_of(first_line_of({glm::ivec3(0), tags_of({{"Text1", line}}), 0}));
}

TEST(SignText, OldLinesArePlainOrJson) {
    EXPECT_EQ(read_old_line("Harbour"), U"Harbour");
    EXPECT_EQ(read_old_line("[Shop]"), U"[Shop]");
    EXPECT_EQ(read_old_line("[1]"), U"[1]");
    EXPECT_EQ(read_old_line("1.50"), U"1.50");
    EXPECT_EQ(read_old_line("null"), U"");
    EXPECT_EQ(read_old_line(R"("Caf\u00e9")"), U"Café");
    EXPECT_EQ(read_old_line(R"({"extra":["a",{"text":"b"}],"text":""})"), U"ab");
    EXPECT_EQ(read_old_line(R"(["",{"translate":"k","fallback":"Key"},7])"), U"Key7");
    EXPECT_EQ(read_old_line("Порт \xED\xA0\xBD\xED\xB8\x80"), U"Порт \U0001F600");
}

TEST(SignText, QuotesAreTextOnceLinesAreTags) {
    EXPECT_EQ(characters_of(first_line_of(sign_saying("\"Hi\""s, kJsonTextVersion))), U"Hi");
    EXPECT_EQ(characters_of(first_line_of(sign_saying("\"Hi\""s, kTagTextVersion))), U"\"Hi\"");
}

TEST(SignText, PartsInheritTheirParentsStyle) {
    const nbt::List extra{tags_of({{"", "b"s}}),
                          tags_of({{"text", "c"s}, {"color", "#102030"s}, {"bold", std::int8_t{0}}})};
    const TextLine line = first_line_of(sign_saying(
        tags_of({{"text", "a"s}, {"color", "gold"s}, {"bold", std::int8_t{1}}, {"extra", extra}})));
    ASSERT_EQ(characters_of(line), U"abc");
    EXPECT_EQ(line[1].style, (TextStyle{.colour = colour_of_hex(0xFFAA00), .bold = true}));
    EXPECT_EQ(line[2].style, (TextStyle{.colour = colour_of_hex(0x102030)}));
}

TEST(SignText, SectionSignsSetTheStyle) {
    const TextLine line = first_line_of(sign_saying("§c§ox§ry§"s));
    ASSERT_EQ(characters_of(line), U"xy");
    EXPECT_EQ(line[0].style, (TextStyle{.colour = colour_of_hex(0xFF5555), .italic = true}));
    EXPECT_EQ(line[1].style, TextStyle());
}

TEST(SignText, EachSideHasItsOwnDyeAndGlow) {
    BlockEntity sign = sign_saying("front"s);
    sign.data.set("back_text", tags_of({{"color", "red"s}, {"has_glowing_text", std::int8_t{1}}}));
    EXPECT_FALSE(read_sign_text(sign, SignSide::front).glowing);
    const SignText back = read_sign_text(sign, SignSide::back);
    EXPECT_TRUE(back.glowing);
    EXPECT_EQ(back.dye, colour_of_hex(0xFF0000));
    EXPECT_TRUE(back.lines[0].empty());
}

TEST(SignText, HugeOrBrokenLinesAreCutShort) {
    EXPECT_EQ(read_old_line(std::string(60'000, 'x')), std::u32string(kLongestSignLine, 'x'));
    EXPECT_EQ(read_old_line(std::string(30'000, '[') + "\"x\"" + std::string(30'000, ']')), U"");
    EXPECT_EQ(read_old_line("a\xFF"), U"a\uFFFD");
    EXPECT_TRUE(first_line_of(sign_saying(1.5F)).empty());
}

TEST(SignDecals, AreCentredAndStayOnTheBoard) {
    Font font;
    for (const std::string& words : {"HOH"s, std::string(15, 'M'), std::string(200, 'W')}) {
        const std::vector<Decal> decals =
            sign_decals(read_sign_text(sign_saying(words), SignSide::front), 2, font);
        ASSERT_FALSE(decals.empty()) << words;
        int left = kDecalUnits;
        int right = 0;
        for (const Decal& decal : decals) {
            left = std::min(left, decal.from.x);
            right = std::max(right, decal.to.x);
        }
        EXPECT_GE(left, 4) << words;
        EXPECT_NEAR(left, kDecalUnits - right, 2) << words;
    }
}

}  // namespace
}  // namespace voxatlas::test
