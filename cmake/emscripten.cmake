# The settings of the build for browsers: cmake -C takes this file.
set(flags "-msimd128 -fwasm-exceptions")
set(CMAKE_BUILD_TYPE Release CACHE STRING "")
set(CMAKE_C_FLAGS ${flags} CACHE STRING "")
# std::jthread is still experimental in its C++ library.
set(CMAKE_CXX_FLAGS "${flags} -fexperimental-library" CACHE STRING "")
# A check that links would first build another set of system libraries, which takes minutes.
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY CACHE STRING "")
set(VOXATLAS_BUILD_PROGRAM OFF CACHE BOOL "")
set(VOXATLAS_EGL OFF CACHE BOOL "")
