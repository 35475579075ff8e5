#pragma once

// Forced in ahead of the AVX-512 sources, in place of simd/x86.hpp: their intrinsics become SIMDe's
// portable ones.
#define VOXATLAS_SIMD_X86_HPP
#define VOXATLAS_BEGIN_AVX512
#define VOXATLAS_END_TARGET

#define SIMDE_NO_NATIVE
#define SIMDE_ENABLE_NATIVE_ALIASES
#include <simde/x86/avx512/cmpeq.h>
#include <simde/x86/avx512/cmpge.h>
#include <simde/x86/avx512/permutex2var.h>
#include <simde/x86/avx512/permutexvar.h>
#include <simde/x86/avx512/set1.h>
#include <simde/x86/avx512/sub.h>
#include <simde/x86/avx512/test.h>
#include <simde/x86/gfni.h>

#include <array>
#include <bit>
#include <cstdint>

// What SIMDe 0.7.4 lacks. Later versions have some of them.
#undef _mm512_cvtepu8_epi32
#undef _mm512_lzcnt_epi32
#undef _mm512_mask_compress_epi8

/// Widens 16 bytes with zeros.
inline __m512i _mm512_cvtepu8_epi32(__m128i narrow) {
    const auto bytes = std::bit_cast<std::array<std::uint8_t, 16>>(narrow);
    std::array<std::uint32_t, 16> words{};
    for (int i = 0; i < 16; ++i) words[i] = bytes[i];
    return std::bit_cast<__m512i>(words);
}

/// A word of 0 gives 32.
inline __m512i _mm512_lzcnt_epi32(__m512i values) {
    auto words = std::bit_cast<std::array<std::uint32_t, 16>>(values);
    for (std::uint32_t& word : words) word = std::countl_zero(word);
    return std::bit_cast<__m512i>(words);
}

/// Packs the chosen bytes at the low end; those above them come from `rest`.
inline __m512i _mm512_mask_compress_epi8(__m512i rest, std::uint64_t chosen, __m512i values) {
    const auto bytes = std::bit_cast<std::array<std::uint8_t, 64>>(values);
    auto packed = std::bit_cast<std::array<std::uint8_t, 64>>(rest);
    for (int count = 0; chosen != 0; chosen &= chosen - 1) packed[count++] = bytes[std::countr_zero(chosen)];
    return std::bit_cast<__m512i>(packed);
}
