#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "voxatlas/core/text.hpp"

#include <gtest/gtest.h>

namespace voxatlas::test {
namespace {

using namespace std::string_view_literals;

std::string decoded(std::string_view bytes) { return decode_text(as_bytes(bytes)); }

TEST(DecodeText, ReadsUtf8AndMarkedUtf16) {
    for (const std::string_view saved :
         {"n\xC3\xA9"sv, "\xEF\xBB\xBFn\xC3\xA9"sv, "\xFF\xFEn\0\xE9\0"sv, "\xFE\xFF\0n\0\xE9"sv}) {
        EXPECT_EQ(decoded(saved), "n\u00E9");
    }
    EXPECT_EQ(decoded("\xFF\xFE\x3D\xD8\x00\xDE"sv), "\U0001F600");
    EXPECT_EQ(decoded("\xFF\xFE"), "");
    EXPECT_EQ(decoded(""), "");
}

TEST(DecodeText, GuessesNoEncoding) {
    EXPECT_EQ(decoded("n\xE9 x"), "n\uFFFD x");  // Latin-1.
    EXPECT_EQ(decoded("n\0o\0"sv), "n\0o\0"sv);  // UTF-16 with no mark.
    EXPECT_EQ(decoded("\0n\0o"sv), "\0n\0o"sv);
}

TEST(DecodeText, ReplacesInvalidUtf8) {
    EXPECT_EQ(decoded("x\x80y"), "x\uFFFDy");          // A stray continuation byte.
    EXPECT_EQ(decoded("x\xC0\xAFy"), "x\uFFFDy");      // An overlong "/".
    EXPECT_EQ(decoded("x\xED\xA0\x80y"), "x\uFFFDy");  // A surrogate.
    EXPECT_EQ(decoded("x\xF0\n"), "x\uFFFD\n");
    EXPECT_EQ(decoded("x\xE2\x82"), "x\uFFFD");
}

TEST(DecodeText, ReplacesLoneSurrogatesAndAnOddLastByte) {
    EXPECT_EQ(decoded("\xFF\xFE\x3D\xD8x\0"sv), "\uFFFDx");
    EXPECT_EQ(decoded("\xFF\xFE\x00\xDEx\0"sv), "\uFFFDx");
    EXPECT_EQ(decoded("\xFF\xFEx\0\x3D\xD8"sv), "x\uFFFD");
    EXPECT_EQ(decoded("\xFF\xFE\x3D\xD8\x3D\xD8\x00\xDE"sv), "\uFFFD\U0001F600");
    EXPECT_EQ(decoded("\xFF\xFEx\0y"sv), "x\uFFFD");
}

TEST(DecodeText, EvensOutLineEndingsAndSpaces) {
    EXPECT_EQ(decoded("a\r\nb\rc\n\nd\u00A0e\x1A"), "a\nb\nc\n\nd e");
}

TEST(Text, IsTrimmedSplitAndLowered) {
    EXPECT_EQ(trim(" \ta b\r\n"), "a b");
    EXPECT_EQ(trim("  "), "");
    EXPECT_EQ(split(",1, 2,,3,", ", "), (std::vector{"1"sv, "2"sv, "3"sv}));
    EXPECT_EQ(lower_case("AZ@[\u00C9"), "az@[\u00C9");
}

TEST(ParseNumber, TakesAllOfTheTextOrNothing) {
    EXPECT_EQ(parse_number<int>("+12"), 12);
    EXPECT_EQ(parse_number<double>("-1.5"), -1.5);
    for (const char* text : {"", "12x", " 12", "1.5", "2147483648"})
        EXPECT_EQ(parse_number<int>(text), std::nullopt) << text;
}

TEST(NearMiss, SuggestsOnlyWhatIsClose) {
    const std::vector<std::string> names{"stone", "sand", "cobblestone"};
    EXPECT_EQ(near_miss("stoen", names), "stone");
    EXPECT_EQ(near_miss("coblestne", names), "cobblestone");
    EXPECT_EQ(near_miss("snow", names), std::nullopt);
}

}  // namespace
}  // namespace voxatlas::test
