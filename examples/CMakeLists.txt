# A project of its own, which uses an installed voxatlas:
#
#     cmake -S examples -B build-examples -DCMAKE_PREFIX_PATH=PREFIX && cmake --build build-examples
cmake_minimum_required(VERSION 3.24)
project(voxatlas_examples LANGUAGES CXX)

if(PROJECT_IS_TOP_LEVEL)
  find_package(voxatlas 1.0 REQUIRED)
endif()

add_executable(mesh_voxels mesh_voxels.cpp)
target_link_libraries(mesh_voxels PRIVATE voxatlas::voxatlas)

if(TARGET voxatlas::io)
  add_executable(write_sprites write_sprites.cpp)
  target_link_libraries(write_sprites PRIVATE voxatlas::io)
endif()

find_package(glfw3 3.3 QUIET)
if(TARGET voxatlas::io AND TARGET voxatlas::gl AND TARGET glfw)
  foreach(example draw_world play_sprite)
    add_executable(${example} ${example}.cpp)
    target_link_libraries(${example} PRIVATE voxatlas::io voxatlas::gl glfw)
    target_compile_definitions(${example} PRIVATE GLFW_INCLUDE_NONE)
  endforeach()
else()
  message(STATUS "draw_world and play_sprite are left out: they need voxatlas::io, voxatlas::gl and GLFW")
endif()
