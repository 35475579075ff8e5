#include <string>
#include <vector>

#include "voxatlas/core/parallel.hpp"

#include "support/errors.hpp"

namespace voxatlas::test {
namespace {

TEST(ParallelFor, VisitsEveryIndexOnce) {
    for (const std::size_t count : {0, 1, 1000}) {
        std::vector<int> visits(count);
        parallel_for(count, 4,
                     [&](std::size_t index, int worker) { visits[index] += worker >= 0 && worker < 4; });
        EXPECT_EQ(visits, std::vector(count, 1));
    }
}

TEST(ParallelFor, RethrowsTheFailureOfTheLowestIndex) {
    const auto job = [](std::size_t index, int /*worker*/) {
        if (index >= 37) throw Error("job " + std::to_string(index) + " failed");
    };
    for (int trial = 0; trial < 20; ++trial)
        EXPECT_THAT([&] { parallel_for(1000, 4, job); }, fails_with("job 37 failed"));
}

}  // namespace
}  // namespace voxatlas::test
