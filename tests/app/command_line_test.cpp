#include <string>

#include "support/command_fixture.hpp"
#include "voxatlas/simd/isa.hpp"

namespace voxatlas::test {
namespace {

using CommandLine = CommandTest;

TEST_F(CommandLine, HelpShowsAnExampleForEveryCommand) {
    for (const Words& command :
         {Words{"view"}, {"render"}, {"info"}, {"mesh"}, {"bench", "mesh"}, {"bench", "uv"}}) {
        Words arguments = command;
        arguments.emplace_back("--help");
        const Outcome outcome = run(arguments);
        EXPECT_EQ(outcome.status, 0);
        EXPECT_THAT(outcome.out, testing::HasSubstr("Example:\n  voxatlas "));
        EXPECT_THAT(run({"--help"}).out, testing::HasSubstr(command.back()));
    }
}

TEST_F(CommandLine, VersionNamesTheInstructionSet) {
    EXPECT_THAT(run({"--version"}).out, testing::HasSubstr(std::string(name_of(default_isa()))));
}

TEST_F(CommandLine, TakesOptionsAndTheWorldInAnyOrder) {
    const std::string expected = run({"info", "bar.vox", "--bounds", "0,0,0,2,1,1", "--json"}).out;
    EXPECT_THAT(expected, testing::HasSubstr("\"voxels\": 2"));
    EXPECT_EQ(run({"info", "--json", "--bounds", "0,0,0,2,1,1", "bar.vox"}).out, expected);
    EXPECT_EQ(run({"--json", "info", "--bounds=0,0,0,2,1,1", "bar.vox"}).out, expected);
}

TEST_F(CommandLine, WrongUsageExitsWithTwo) {
    expect_failure({"rendre"}, 2, "did you mean \"render\"");
    expect_failure({"info", "--bogus"}, 2, "--bogus");
    expect_failure({"render"}, 2, "--output");
    expect_failure({"render", "-o", "out.gif"}, 2, ".png");
    expect_failure({"mesh", "--isa", "mmx"}, 2, "--isa: expected one of");
    expect_failure({"mesh", "--threads", "0"}, 2, "--threads");
    expect_failure({"info", "--bounds", "0,0,0,0,1,1"}, 2, "X0 < X1");
    expect_failure({"view", "--size", "640"}, 2, "--size");
    expect_failure({"view", "--camera", "0,nan,0,0,0"}, 2, "--camera");
    expect_failure({"view", "--camera", "0,0,0,0,0", "--from", "top"}, 2, "--from");
}

TEST_F(CommandLine, BadInputExitsWithOneAndNamesTheFile) {
    folder_.write("cut.vox", folder_.read("bar.vox").substr(0, 40));
    expect_failure({"info", "gone.vox", "--json"}, 1, "error: gone.vox: ");
    expect_failure({"mesh", "cut.vox"}, 1, "error: cut.vox: truncated");
    expect_failure({"info", "--bounds", "0,0,0,999999,99,999999"}, 1, "limit");
}

TEST_F(CommandLine, AnInstructionSetIsUsedOrRefused) {
    for (const Isa isa : kIsas) {
        const std::string name(name_of(isa));
        if (is_supported(isa)) {
            EXPECT_EQ(report_of({"mesh", "bar.vox", "--isa", name}).at("isa"), name);
        } else {
            expect_failure({"mesh", "bar.vox", "--isa", name}, 1, "this CPU lacks " + name);
        }
    }
}

TEST_F(CommandLine, WithNoDisplayViewPointsToRender) { expect_failure({"bar.vox"}, 1, "voxatlas render"); }

}  // namespace
}  // namespace voxatlas::test
