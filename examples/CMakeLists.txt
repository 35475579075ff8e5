# A project of its own, which uses an installed voxatlas:
#
#     cmake -S examples -B build-examples -DCMAKE_PREFIX_PATH=PREFIX && cmake --build build-examples
cmake_minimum_required(VERSION 3.24)
project(voxatlas_examples LANGUAGES C CXX)

if(PROJECT_IS_TOP_LEVEL)
  find_package(voxatlas 1.0 REQUIRED)
endif()

add_executable(mesh_voxels mesh_voxels.cpp)
target_link_libraries(mesh_voxels PRIVATE voxatlas::voxatlas)

if(TARGET voxatlas::io)
  add_executable(write_sprites write_sprites.cpp)
  target_link_libraries(write_sprites PRIVATE voxatlas::io)
endif()

if(TARGET voxatlas::c)
  add_executable(mesh_from_c mesh_from_c.c)
  target_link_libraries(mesh_from_c PRIVATE voxatlas::c)
endif()

find_package(OpenGL QUIET COMPONENTS OpenGL)
if(TARGET voxatlas::io AND TARGET voxatlas::headless AND TARGET OpenGL::OpenGL)
  add_executable(own_shader own_shader.cpp)
  target_link_libraries(own_shader PRIVATE voxatlas::io voxatlas::headless OpenGL::OpenGL)
endif()

find_package(glfw3 3.3 QUIET)
if(TARGET voxatlas::io AND TARGET voxatlas::gl AND TARGET glfw)
  foreach(example draw_world play_sprite small_game)
    add_executable(${example} ${example}.cpp)
    target_link_libraries(${example} PRIVATE voxatlas::io voxatlas::gl glfw)
    target_compile_definitions(${example} PRIVATE GLFW_INCLUDE_NONE)
  endforeach()
else()
  message(STATUS "The examples with a window are left out: they need voxatlas::io, voxatlas::gl and GLFW")
endif()
