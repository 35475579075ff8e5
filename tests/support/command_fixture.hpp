#pragma once

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <string>

#include "support/patterns.hpp"
#include "support/process.hpp"
#include "support/vox_writer.hpp"

namespace voxatlas::test {

/// Runs the program in a folder of its own. That holds "bar.vox": two blocks of colour 1 and one of
/// colour 2, in a row from west to east.
class CommandTest : public testing::Test {
protected:
    CommandTest() {
        folder_.write("bar.vox",
                      VoxWriter().model({3, 1, 1}, {{0, 0, 0, 1}, {1, 0, 0, 1}, {2, 0, 0, 2}}).bytes());
    }

    Outcome run(const Words& arguments, const Words& environment = {}) {
        return run_voxatlas(arguments, {folder_.path(), environment});
    }

    /// Adds --json, and expects success.
    nlohmann::json report_of(Words arguments) {
        arguments.emplace_back("--json");
        const Outcome outcome = run(arguments);
        EXPECT_EQ(outcome.status, 0) << outcome.err;
        return nlohmann::json::parse(outcome.out);
    }

    /// Expects `status`, nothing on standard output, and one error line that holds `message`.
    void expect_failure(const Words& arguments, int status, const std::string& message,
                        const Words& environment = {}) {
        SCOPED_TRACE(testing::PrintToString(arguments));
        const Outcome outcome = run(arguments, environment);
        EXPECT_EQ(outcome.status, status);
        EXPECT_EQ(outcome.out, "");
        EXPECT_THAT(outcome.err, has_pattern("^voxatlas: error: [^\n]+\n$"));
        EXPECT_THAT(outcome.err, testing::HasSubstr(message));
    }

    TempFolder folder_;
};

}  // namespace voxatlas::test
