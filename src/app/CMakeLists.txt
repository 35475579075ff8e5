# All but main() is a library, so that the tests can reach it.
voxatlas_sources(sources . cli commands viewer viewer/panels bench)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
add_library(voxatlas_app STATIC ${sources})
target_compile_definitions(voxatlas_app PUBLIC GLFW_INCLUDE_NONE PRIVATE VOXATLAS_VERSION="${PROJECT_VERSION}")
target_link_libraries(voxatlas_app
  PUBLIC voxatlas::io voxatlas::gl voxatlas::headless fmt::fmt nlohmann_json::nlohmann_json
  PRIVATE CLI11::CLI11 imgui::imgui glfw
          voxatlas_stb_voxel_render ${CMAKE_DL_LIBS})

add_executable(voxatlas_program main.cpp)
set_target_properties(voxatlas_program PROPERTIES OUTPUT_NAME voxatlas)
target_link_libraries(voxatlas_program PRIVATE voxatlas_app)
if(WIN32)
  enable_language(RC)
  target_sources(voxatlas_program PRIVATE ${PROJECT_SOURCE_DIR}/packaging/voxatlas.rc)
endif()
voxatlas_configure(voxatlas_app voxatlas_program)
