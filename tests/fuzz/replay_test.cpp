#include <gmock/gmock.h>

#include "fuzz/mutate.hpp"
#include "fuzz/targets.hpp"
#include "support/temp_folder.hpp"
#include "voxatlas/core/file.hpp"

namespace voxatlas::test {
namespace {

class FuzzReplay : public testing::TestWithParam<FuzzTarget> {
protected:
    bool run(ByteSpan input) { return GetParam().run(input, scratch_.path()); }

    TempFolder scratch_;
};

TEST_P(FuzzReplay, AcceptsItsSeedsAndSurvivesChangesToThem) {
    constexpr int kChanges = 300;
    const std::vector<Bytes> seeds = GetParam().seeds();
    for (std::size_t i = 0; i < seeds.size(); ++i) EXPECT_TRUE(run(seeds[i])) << "seed " << i;
    std::mt19937 random(1);
    for (int change = 0; change < kChanges; ++change) {
        const Bytes& seed = seeds[change % seeds.size()];
        const std::optional<Bytes> retagged = random() % 4 != 0 ? mutate_tags(seed, random) : std::nullopt;
        EXPECT_NO_THROW(run(retagged ? *retagged : mutate_bytes(seed, random))) << "change " << change;
    }
}

TEST(FuzzFindings, StayFixed) {
    const TempFolder scratch;
    const auto findings = std::filesystem::path(VOXATLAS_TEST_FILES).parent_path() / "fuzz/findings";
    for (const FuzzTarget& target : fuzz_targets()) {
        if (!exists(findings / target.name)) continue;
        for (const auto& file : std::filesystem::directory_iterator(findings / target.name))
            EXPECT_NO_THROW(target.run(read_file(file), scratch.path())) << file.path();
    }
}

TEST(TextTruncation, SettingsGiveAWarning) {
    const TempFolder scratch;
    const FuzzTarget text = text_targets().back();
    const std::string_view whole = R"(s{"distance": 512, "invert_mouse": true})";
    for (std::size_t size = 1; size <= whole.size(); ++size)
        EXPECT_EQ(text.run(as_bytes(whole.substr(0, size)), scratch.path()), size == whole.size()) << size;
}

INSTANTIATE_TEST_SUITE_P(Every, FuzzReplay, testing::ValuesIn(fuzz_targets()),
                         [](const auto& target) { return std::string(target.param.name); });

}  // namespace
}  // namespace voxatlas::test
