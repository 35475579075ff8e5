# The Python extension. pip builds this project, as pyproject.toml says.
cmake_minimum_required(VERSION 3.24)
project(voxatlas_python LANGUAGES CXX)

option(VOXATLAS_USE_INSTALLED "Link to an installed voxatlas, and do not build the checkout's" OFF)
if(VOXATLAS_USE_INSTALLED)
  find_package(voxatlas ${SKBUILD_PROJECT_VERSION} EXACT REQUIRED COMPONENTS io headless)
else()
  add_subdirectory(../.. voxatlas)
  if(NOT TARGET voxatlas::io OR NOT TARGET voxatlas::headless)
    message(FATAL_ERROR "The package needs the libraries that are named above; see docs/python.md")
  endif()
endif()

find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(nanobind CONFIG REQUIRED)

nanobind_add_module(_core blocks.cpp conversions.cpp mesh.cpp module.cpp sprites.cpp world.cpp)
target_compile_definitions(_core PRIVATE PROJECT_VERSION="${SKBUILD_PROJECT_VERSION}")
target_link_libraries(_core PRIVATE voxatlas::io voxatlas::headless)
# So that another extension with its own copy of voxatlas cannot clash with ours.
target_link_options(_core PRIVATE $<$<PLATFORM_ID:Linux>:LINKER:--exclude-libs,ALL>)
set_target_properties(nanobind-static PROPERTIES UNITY_BUILD OFF)
install(TARGETS _core LIBRARY DESTINATION voxatlas)
