#pragma once

#include <glm/vec3.hpp>
#include <ostream>

namespace glm {

/// Lets a failed expectation show the numbers and not their bytes.
template <length_t Length, class Number, qualifier Qualifier>
void PrintTo(const vec<Length, Number, Qualifier>& value, std::ostream* out) {
    for (length_t i = 0; i < Length; ++i) *out << (i == 0 ? "(" : ", ") << +value[i];
    *out << ')';
}

}  // namespace glm
