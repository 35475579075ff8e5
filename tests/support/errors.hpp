#pragma once

#include <gmock/gmock.h>

#include <string>

#include "voxatlas/core/error.hpp"

namespace voxatlas::test {

/// Matches a callable that throws an Error whose message holds every one of `parts`.
///
///     EXPECT_THAT([&] { return read_file(path); }, fails_with("gone.vox", "cannot open"));
template <class... Parts>
auto fails_with(const Parts&... parts) {
    return testing::ThrowsMessage<Error>(
        testing::AllOfArray({testing::Matcher<std::string>(testing::HasSubstr(parts))...}));
}

}  // namespace voxatlas::test
