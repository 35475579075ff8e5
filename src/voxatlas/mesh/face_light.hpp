#pragma once

#include <array>
#include <cstdint>

#include "voxatlas/world/light.hpp"

namespace voxatlas {

/// The light at the four corners of one face, in 21 bits.
///
/// A corner's light is the mean of the cells round it, which is within one level of the cell in
/// front of the face. So each corner takes one base-3 digit for the sun and one for lamps.
struct FaceLight {
    /// The lamp digits lie above the four sun digits.
    static constexpr int kLampPlace = 3 * 3 * 3 * 3;
    /// Every digit is 1: every corner has the light of the cell in front.
    static constexpr int kEven = (1 + 3 + 9 + 27) * (1 + kLampPlace);

    std::uint8_t front = 0;        ///< A packed Light.
    std::uint16_t grades = kEven;  ///< The digits: 0 is a level darker than `front`, and 2 a level brighter.

    [[nodiscard]] constexpr Light at(int corner) const {
        const int place = std::array{1, 3, 9, 27}[corner];
        return {Light::unpack(front).sun + grades / place % 3 - 1,
                Light::unpack(front).lamp + grades / kLampPlace / place % 3 - 1};
    }

    bool operator==(const FaceLight&) const = default;
};

}  // namespace voxatlas
