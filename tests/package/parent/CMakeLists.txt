# An engine that holds voxatlas as a subproject: from the git repository at URL, or else from this checkout.
cmake_minimum_required(VERSION 3.24)
project(parent VERSION 7 LANGUAGES CXX)

if(URL)
  include(FetchContent)
  FetchContent_Declare(voxatlas GIT_REPOSITORY ${URL} GIT_TAG main)
  FetchContent_MakeAvailable(voxatlas)
else()
  add_subdirectory(../../.. voxatlas)
endif()

foreach(target voxatlas_program voxatlas_tests mesh_voxels fmt::fmt glm::glm)
  if(TARGET ${target})
    message(FATAL_ERROR "voxatlas gave its parent the target ${target}")
  endif()
endforeach()
foreach(setting BUILD_TESTING CMAKE_BUILD_TYPE CMAKE_CXX_FLAGS CMAKE_CXX_STANDARD CMAKE_INSTALL_LIBDIR
                CMAKE_POSITION_INDEPENDENT_CODE CMAKE_RUNTIME_OUTPUT_DIRECTORY CPACK_GENERATOR)
  if(NOT "${${setting}}" STREQUAL "")
    message(FATAL_ERROR "voxatlas set its parent's ${setting} to ${${setting}}")
  endif()
endforeach()

add_subdirectory(${voxatlas_SOURCE_DIR}/examples examples)
