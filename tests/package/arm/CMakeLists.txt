# The core library with the mesher's and the terrain's tests, for .ci/arm. It needs no ARM packages:
# {fmt} and toml++ are used as headers, and GoogleTest is built from the source that Debian ships.
cmake_minimum_required(VERSION 3.24)
project(voxatlas_arm LANGUAGES C CXX)
set(CMAKE_CXX_STANDARD 20)
cmake_path(SET root NORMALIZE ${PROJECT_SOURCE_DIR}/../../..)

add_library(fmt::fmt INTERFACE IMPORTED)
target_compile_definitions(fmt::fmt INTERFACE FMT_HEADER_ONLY)
add_library(tomlplusplus::tomlplusplus INTERFACE IMPORTED)
set(VOXATLAS_PYTHON OFF)
add_subdirectory(${root} voxatlas)
# Optimised, since that is when a compiler would fuse multiplies and adds.
target_compile_options(voxatlas PRIVATE -O2)

set(BUILD_GMOCK OFF)
add_subdirectory(/usr/src/googletest googletest EXCLUDE_FROM_ALL)

include(${root}/tests/emulated_avx512.cmake)

set(support support/forms.cpp support/mesh_comparison.cpp support/patch.cpp)
list(TRANSFORM support PREPEND ${root}/tests/)
add_library(support STATIC ${support})
target_compile_options(support PRIVATE -O1)
target_include_directories(support PUBLIC ${root}/tests)
target_link_libraries(support PUBLIC voxatlas::voxatlas voxatlas_settings PRIVATE voxatlas_avx512_emulated)

set(tests mesh/face_mesher mesh/greedy_mesher simd/mask_kernels terrain/noise terrain/terrain)
list(TRANSFORM tests REPLACE ".+" "${root}/tests/\\0_test.cpp")
add_executable(arm_tests ${tests})
target_link_libraries(arm_tests PRIVATE support voxatlas_settings GTest::gtest_main)

enable_testing()
include(GoogleTest)
gtest_discover_tests(arm_tests NO_PRETTY_VALUES DISCOVERY_TIMEOUT 60 PROPERTIES TIMEOUT 300)
