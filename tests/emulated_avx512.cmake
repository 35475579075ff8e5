# The AVX-512 kernels once more, on emulated intrinsics, so that any CPU can test them.
find_path(SIMDE_INCLUDE_DIR simde/x86/gfni.h REQUIRED)
add_library(voxatlas_avx512_emulated STATIC
  ${voxatlas_SOURCE_DIR}/src/voxatlas/simd/detail/masks_avx512.cpp
  ${voxatlas_SOURCE_DIR}/src/voxatlas/world/detail/light_avx512.cpp
  ${voxatlas_SOURCE_DIR}/src/voxatlas/mesh/detail/greedy_avx512.cpp)
target_compile_definitions(voxatlas_avx512_emulated PRIVATE avx512=avx512_emulated)
target_compile_options(voxatlas_avx512_emulated PRIVATE
  -O0 -Wno-psabi -include ${CMAKE_CURRENT_LIST_DIR}/support/emulated_avx512.hpp)
target_include_directories(voxatlas_avx512_emulated SYSTEM PRIVATE ${SIMDE_INCLUDE_DIR})
target_link_libraries(voxatlas_avx512_emulated PRIVATE voxatlas voxatlas_settings)
set_target_properties(voxatlas_avx512_emulated PROPERTIES UNITY_BUILD OFF EXPORT_COMPILE_COMMANDS OFF)
