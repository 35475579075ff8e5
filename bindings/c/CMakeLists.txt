# voxatlas::c, a shared library that holds the static ones. It uses only the installed headers.
# The tests link to its objects, so that a sanitizer sees one copy of the code.
voxatlas_sources(sources .)
add_library(voxatlas_c_objects OBJECT EXCLUDE_FROM_ALL ${sources})
target_compile_definitions(voxatlas_c_objects PRIVATE ${voxatlas_version_macros})
target_link_libraries(voxatlas_c_objects PRIVATE voxatlas::io voxatlas::headless)
set_target_properties(voxatlas_c_objects PROPERTIES POSITION_INDEPENDENT_CODE ON)
voxatlas_configure(voxatlas_c_objects)

add_library(voxatlas_c SHARED)
add_library(voxatlas::c ALIAS voxatlas_c)
target_sources(voxatlas_c PUBLIC FILE_SET HEADERS BASE_DIRS ${PROJECT_SOURCE_DIR}/include
  FILES ${PROJECT_SOURCE_DIR}/include/voxatlas/voxatlas.h)
target_link_libraries(voxatlas_c PRIVATE $<BUILD_INTERFACE:voxatlas_c_objects>)
set(exports ${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
target_link_options(voxatlas_c PRIVATE LINKER:--version-script=${exports})
set_target_properties(voxatlas_c PROPERTIES
  EXPORT_NAME c VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR} LINK_DEPENDS ${exports})
if(NOT PROJECT_IS_TOP_LEVEL AND NOT VOXATLAS_INSTALL)
  set_target_properties(voxatlas_c PROPERTIES EXCLUDE_FROM_ALL ON)
endif()
