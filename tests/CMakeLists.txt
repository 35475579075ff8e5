find_package(GTest REQUIRED)
find_path(SIMDE_INCLUDE_DIR simde/x86/gfni.h REQUIRED)
include(GoogleTest)

# The AVX-512 kernels once more, on emulated intrinsics, so that any CPU can test them.
add_library(voxatlas_avx512_emulated STATIC
  ${PROJECT_SOURCE_DIR}/src/voxatlas/world/detail/masks_avx512.cpp
  ${PROJECT_SOURCE_DIR}/src/voxatlas/mesh/detail/greedy_avx512.cpp)
target_compile_definitions(voxatlas_avx512_emulated PRIVATE avx512=avx512_emulated)
target_compile_options(voxatlas_avx512_emulated PRIVATE
  -O0 -Wno-psabi -include ${CMAKE_CURRENT_SOURCE_DIR}/support/emulated_avx512.hpp)
target_include_directories(voxatlas_avx512_emulated SYSTEM PRIVATE ${SIMDE_INCLUDE_DIR})
target_link_libraries(voxatlas_avx512_emulated PRIVATE voxatlas)
set_target_properties(voxatlas_avx512_emulated PROPERTIES UNITY_BUILD OFF EXPORT_COMPILE_COMMANDS OFF)

# Loops over whole chunks belong in here: it is optimised, and its sources do without GoogleTest.
voxatlas_sources(sources support)
add_library(voxatlas_test_support STATIC ${sources})
target_compile_definitions(voxatlas_test_support PRIVATE VOXATLAS_PROGRAM="$<TARGET_FILE:voxatlas_program>")
target_compile_options(voxatlas_test_support PRIVATE -O1)
target_include_directories(voxatlas_test_support PUBLIC .)
target_link_libraries(voxatlas_test_support PUBLIC voxatlas_app PRIVATE voxatlas_avx512_emulated)

# Every folder that holds a test. Optimising them would take far longer than it saves.
file(GLOB_RECURSE folders CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *_test.cpp)
list(TRANSFORM folders REPLACE "(/detail)?/[^/]*$" "")
list(REMOVE_DUPLICATES folders)
voxatlas_sources(sources ${folders})
add_executable(voxatlas_tests ${sources})
target_compile_definitions(voxatlas_tests PRIVATE VOXATLAS_TEST_FILES="${CMAKE_CURRENT_SOURCE_DIR}/files")
target_compile_options(voxatlas_tests PRIVATE -O0)
target_link_libraries(voxatlas_tests PRIVATE voxatlas_test_support voxatlas_glad ZLIB::ZLIB GTest::gmock_main)
add_dependencies(voxatlas_tests voxatlas_program)
voxatlas_configure(voxatlas_avx512_emulated voxatlas_test_support voxatlas_tests)

gtest_discover_tests(voxatlas_tests DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES PROPERTIES TIMEOUT 300)
add_test(NAME Modules.IncludeOnlyDownward
  COMMAND ${CMAKE_COMMAND} -DSOURCES=${PROJECT_SOURCE_DIR}/src -P ${CMAKE_CURRENT_SOURCE_DIR}/module_order.cmake)

add_subdirectory(fuzz)
