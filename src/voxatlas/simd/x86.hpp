// Intrinsics, and brackets that compile the code between them for one instruction set.
//
// Include standard and shared headers before the bracket. Their inline functions then keep the baseline
// instruction set, so the linker can never hand an AVX copy of one to an older CPU.
#ifndef VOXATLAS_SIMD_X86_HPP
#define VOXATLAS_SIMD_X86_HPP

#include <immintrin.h>

#define VOXATLAS_PRAGMA(text) _Pragma(#text)

#if defined(__clang__)
#define VOXATLAS_BEGIN_TARGET(features) \
    VOXATLAS_PRAGMA(clang attribute push(__attribute__((target(features))), apply_to = function))
#define VOXATLAS_END_TARGET VOXATLAS_PRAGMA(clang attribute pop)
#else
#define VOXATLAS_BEGIN_TARGET(features) \
    VOXATLAS_PRAGMA(GCC push_options) VOXATLAS_PRAGMA(GCC target(features))
#define VOXATLAS_END_TARGET VOXATLAS_PRAGMA(GCC pop_options)
#endif

#define VOXATLAS_BEGIN_AVX2 VOXATLAS_BEGIN_TARGET("avx2,bmi,bmi2,lzcnt,popcnt")
#define VOXATLAS_BEGIN_AVX512 \
    VOXATLAS_BEGIN_TARGET(    \
        "avx512f,avx512bw,avx512cd,avx512dq,avx512vl,avx512vbmi,avx512vbmi2,gfni,bmi,bmi2,lzcnt,popcnt")

#endif
