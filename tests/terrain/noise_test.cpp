#include "voxatlas/terrain/detail/noise.hpp"

#include <gtest/gtest.h>

#include <bit>
#include <random>
#include <tuple>
#include <vector>

#include "voxatlas/terrain/detail/landscape.hpp"

namespace voxatlas::test {
namespace {

// Runs of neighbours and lone places, on both sides of the origin and out to the edge of the world.
template <class Place>
std::vector<Place> scattered_places(std::size_t count) {
    std::mt19937 random(count);
    std::vector<Place> places(count);
    for (std::size_t i = 0; i < count; ++i) {
        const bool neighbour = i % 100 > 50;
        const int reach = 1 << (neighbour ? 2 : 4 + random() % 26);
        for (int axis = 0; axis < Place::length(); ++axis)
            places[i][axis] = static_cast<int>(random() % (2U * reach)) - reach;
        if (neighbour) places[i] += places[i - 1];
    }
    return places;
}

template <class Place, class Batch, class Single>
void expect_same_bits(Batch batch, Single single) {
    constexpr float kUntouched = 99;
    for (const std::size_t count : {0, 1, 3, 4, 7, 8, 15, 16, 17, 1001}) {
        const std::vector<Place> places = scattered_places<Place>(count);
        std::vector<float> values(count + 1, kUntouched);
        batch(places, values.data());
        for (std::size_t i = 0; i < count; ++i) {
            ASSERT_EQ(std::bit_cast<std::uint32_t>(values[i]),
                      std::bit_cast<std::uint32_t>(single(places[i])))
                << "place " << i << " of " << count;
        }
        EXPECT_EQ(values.back(), kUntouched);
    }
}

class NoiseForm : public testing::TestWithParam<Isa> {
protected:
    void SetUp() override {
        if (!is_supported(GetParam())) GTEST_SKIP() << "this CPU has no " << name_of(GetParam());
    }
};

TEST_P(NoiseForm, HasTheBitsOfTheScalarNoise) {
    const detail::NoiseKernels& kernels = detail::noise_kernels(GetParam());
    for (int scale = 4; scale <= 10; ++scale) {
        const detail::Noise noise(0x123456789ULL * scale, scale);
        expect_same_bits<glm::ivec2>(
            [&](auto& places, float* out) { kernels.at_2d(noise.key(), places, scale, out); },
            [&](glm::ivec2 place) { return noise.at(place, scale); });
        expect_same_bits<glm::ivec3>(
            [&](auto& places, float* out) { kernels.at_3d(noise.key(), places, scale, out); },
            [&](glm::ivec3 place) { return noise.at(place, scale); });
        expect_same_bits<glm::ivec2>(
            [&](auto& places, float* out) { kernels.fractal(noise.key(), places, scale, 4, out); },
            [&](glm::ivec2 place) { return noise.fractal(place, scale, 4); });
        expect_same_bits<glm::ivec2>(
            [&](auto& places, float* out) { kernels.ridges(noise.key(), places, scale, 5, out); },
            [&](glm::ivec2 place) { return noise.ridges(place, scale, 5); });
    }
}

TEST_P(NoiseForm, GivesAPlaceOneHeightWhateverIsBesideIt) {
    const auto key = [](int stream) { return detail::Noise(7, stream).key(); };
    const detail::ReliefKeys keys{key(0), key(1), key(2), key(3), key(4), key(5)};
    const auto places = scattered_places<glm::ivec2>(20001);
    std::vector<int> heights(places.size());
    detail::noise_kernels(GetParam()).heights(keys, places, heights.data());
    for (std::size_t i = 0; i < places.size(); ++i) {
        int alone = 0;
        detail::portable::kNoiseKernels.heights(keys, {&places[i], 1}, &alone);
        ASSERT_EQ(heights[i], alone) << "place " << i;
    }
}

INSTANTIATE_TEST_SUITE_P(Every, NoiseForm, testing::ValuesIn(kIsas),
                         [](const auto& form) { return std::string(name_of(form.param)); });

TEST(Landscape, BatchesEqualSinglePlaces) {
    const detail::Landscape land(3);
    const auto places = scattered_places<glm::ivec2>(3001);
    std::vector<int> heights(places.size());
    std::vector<detail::Ground> grounds(places.size());
    land.heights(places, heights);
    land.grounds(places, grounds);
    const auto fields = [](const detail::Ground& ground) {
        return std::tuple(ground.height, ground.cover, ground.cave_ceiling);
    };
    for (std::size_t i = 0; i < places.size(); ++i) {
        const auto height = [&](int dx, int dz) { return land.height(places[i] + glm::ivec2(dx, dz)); };
        const detail::Ground expected =
            land.ground(places[i], height(0, 0), {height(-1, 0), height(1, 0), height(0, -1), height(0, 1)});
        ASSERT_EQ(heights[i], height(0, 0)) << "place " << i;
        ASSERT_EQ(fields(grounds[i]), fields(expected)) << "place " << i;
        ASSERT_EQ(fields(land.ground(places[i])), fields(expected)) << "place " << i;
    }
}

}  // namespace
}  // namespace voxatlas::test
