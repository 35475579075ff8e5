#include <gmock/gmock.h>

#include "support/errors.hpp"
#include "support/refusal.hpp"
#include "voxatlas/core/limits.hpp"
#include "voxatlas/packs/detail/animation_files.hpp"
#include "voxatlas/packs/layout.hpp"

namespace voxatlas::test {
namespace {

std::string times(int count, std::string_view text) {
    std::string all;
    while (count-- > 0) all += text;
    return all;
}

auto parsing_as_layout(const std::string& text) {
    return [text] { return parse_layout(as_bytes(text), "edge"); };
}

std::optional<Animation> mcmeta_of(ByteSpan bytes) { return detail::read_mcmeta(bytes, "edge", Image(1, 2)); }

TEST(TextTruncation, ALayoutIsRefusedOrHasItsWholeEntries) {
    const std::string whole = "[blocks]\nstone = [12, 10]\ndirt = { tile = [3, 11], rotation = 180 }\n";
    const TextureMap all = parsing_as_layout(whole)().texture_map;
    const auto read = [&](ByteSpan cut) {
        for (const auto& [type, look] : parse_layout(cut, "edge").texture_map)
            EXPECT_TRUE(look == all.at(type));
    };
    EXPECT_THAT(accepted_truncations(as_bytes(whole), "edge: ", read),
                testing::ElementsAre(8, 9, 25, 26, whole.size() - 1));
}

TEST(TextTruncation, AnMcmetaIsRefused) {
    const std::string whole = R"({"animation": {"frametime": 12, "frames": [1, {"index": 0, "time": 30}]}})";
    EXPECT_TRUE(mcmeta_of(as_bytes(whole)));
    EXPECT_THAT(accepted_truncations(as_bytes(whole), "edge: ", mcmeta_of), testing::IsEmpty());
}

TEST(TextTruncation, ALineOfAnimationsTxtIsAProblem) {
    const std::string_view whole = "14 0 0 0 1 2 3";
    for (std::size_t size = 1; size <= whole.size(); ++size) {
        std::vector<Problem> problems;
        const auto read =
            detail::read_animations_txt(as_bytes(whole.substr(0, size)), "edge", Image(2, 1), problems);
        EXPECT_EQ(read.size(), size == whole.size() ? 1 : 0);
        EXPECT_EQ(problems.size(), 1 - read.size());
    }
}

TEST(TextLimits, NestingOfALayoutsKeys) {
    const auto key = [](int dots) { return "a" + times(dots, ".a") + " = "; };
    EXPECT_THAT(parsing_as_layout(key(limits::kNesting) + "1"), fails_with("unknown setting"));
    for (const std::string& text : {key(limits::kNesting + 1) + "1", "'#'." + key(limits::kNesting) + "1",
                                    key(300) + "[\n{" + key(300) + "1}]"})
        EXPECT_THAT(parsing_as_layout(text), fails_with("edge: nests deeper than 512"));
    EXPECT_NO_THROW(parsing_as_layout("[blocks] # " + times(600, "."))());
}

TEST(TextLimits, NestingOfAnMcmeta) {
    const auto nested = [](int depth) {
        return [depth] { return mcmeta_of(as_bytes(times(depth, "[") + "1" + times(depth, "]"))); };
    };
    EXPECT_NO_THROW(nested(limits::kNesting)());
    EXPECT_THAT(nested(limits::kNesting + 1), fails_with("edge: nests deeper than 512"));
}

TEST(TextLimits, TilesASideAndStepsOfALayout) {
    EXPECT_NO_THROW(parsing_as_layout("grid = [256, 256]\n[blocks]")());
    EXPECT_THAT(parsing_as_layout("grid = [256, 257]\n[blocks]"), fails_with("edge: ", "[256, 256]"));
    const auto steps = [](int count) {
        return parsing_as_layout("[blocks]\n[[animations]]\ntile = [1, 1]\nframes = [" +
                                 times(count, "[1,1],") + "]");
    };
    EXPECT_NO_THROW(steps(kMaxAnimationSteps)());
    EXPECT_THAT(steps(kMaxAnimationSteps + 1), fails_with("edge: ", "1 to 1024"));
}

TEST(TextLimits, StepsOfAnMcmeta) {
    const auto listing = [](int count) {
        return [count] {
            return mcmeta_of(as_bytes(R"({"animation": {"frames": [0)" + times(count - 1, ",1") + "]}}"));
        };
    };
    EXPECT_EQ(listing(kMaxAnimationSteps)().value().steps.size(), kMaxAnimationSteps);
    EXPECT_THAT(listing(kMaxAnimationSteps + 1), fails_with("edge: lists 1025 frames"));
}

TEST(TextLimits, FramesInAnimationsTxt) {
    std::vector<Problem> problems;
    const auto animations = detail::read_animations_txt(as_bytes("0 0 0 0 1 1024 0\n1 0 0 0 1 1025 0"),
                                                        "edge", Image(1025, 1), problems);
    EXPECT_EQ(animations.size(), 1U);
    ASSERT_EQ(problems.size(), 1U);
    EXPECT_THAT(problems[0].message, testing::StartsWith("line 2: the limits are 1024 frames"));
}

TEST(Mcmeta, ForgivesTheSlipsOfHandWrittenJson) {
    for (const std::string_view text :
         {R"({"animation": {"frametime": 12, "frames": [1, 0,],},})",
          R"({animation: {'frametime' = 012; frames: [01,, 00], note: 'a "b", \'c\''}}})",
          "# it's slow\n{\"animation\": {\"frametime\": \"12\", /* ] */ \"frames\": [1, 0], "
          "\"interpolate\": \"false\"}} the end"}) {
        const Animation animation = mcmeta_of(as_bytes(text)).value();
        ASSERT_EQ(animation.steps.size(), 2U) << text;
        EXPECT_EQ(animation.steps[0].frame, 1) << text;
        EXPECT_EQ(animation.steps[1].ticks, 12) << text;
    }
    EXPECT_THAT([] { return mcmeta_of(as_bytes("{\"animation\":\n{\"frames\": [1 0]}}")); },
                fails_with("edge: ", "line 2"));
}

}  // namespace
}  // namespace voxatlas::test
