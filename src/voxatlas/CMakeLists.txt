file(GLOB embedded CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}
  ${PROJECT_SOURCE_DIR}/shaders/* ${PROJECT_SOURCE_DIR}/assets/*.toml
  ${PROJECT_SOURCE_DIR}/assets/*/*.toml ${PROJECT_SOURCE_DIR}/assets/*/*.png)
list(TRANSFORM embedded PREPEND ${PROJECT_SOURCE_DIR}/ OUTPUT_VARIABLE embedded_paths)
add_custom_command(OUTPUT embedded_files.cpp
  COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} "-DFILES=${embedded}" -DOUTPUT=embedded_files.cpp
          -P ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
  DEPENDS ${embedded_paths} ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
  VERBATIM)

# Blocks, worlds, meshers and the scene: no file formats and no OpenGL.
voxatlas_sources(sources core image atlas blocks world mesh scene)
set(codec_pattern "image/(codec|detail/)")
set(codec_sources ${sources})
list(FILTER sources EXCLUDE REGEX ${codec_pattern})
list(FILTER codec_sources INCLUDE REGEX ${codec_pattern})
add_library(voxatlas STATIC ${sources} embedded_files.cpp)
add_library(voxatlas::voxatlas ALIAS voxatlas)
target_include_directories(voxatlas PUBLIC ${PROJECT_SOURCE_DIR}/src)
target_include_directories(voxatlas SYSTEM PRIVATE ${STB_INCLUDE_DIR})
target_compile_features(voxatlas PUBLIC cxx_std_20)
target_link_libraries(voxatlas PUBLIC glm::glm PRIVATE fmt::fmt tomlplusplus::tomlplusplus Threads::Threads)

# Whatever reads or writes a file format.
voxatlas_sources(sources archive sprites theme formats export)
add_library(voxatlas_io STATIC ${sources} ${codec_sources})
add_library(voxatlas::io ALIAS voxatlas_io)
target_link_libraries(voxatlas_io
  PUBLIC voxatlas
  PRIVATE fmt::fmt tomlplusplus::tomlplusplus voxatlas_stb_image PNG::PNG ZLIB::ZLIB
          PkgConfig::libzip PkgConfig::libzstd PkgConfig::liblz4 PkgConfig::libxxhash
          PkgConfig::sqlite3 nlohmann_json::nlohmann_json)

# Drawing into the caller's context.
voxatlas_sources(sources gl)
add_library(voxatlas_gl STATIC ${sources})
add_library(voxatlas::gl ALIAS voxatlas_gl)
target_link_libraries(voxatlas_gl PUBLIC voxatlas PRIVATE fmt::fmt voxatlas_glad)

voxatlas_configure(voxatlas voxatlas_io voxatlas_gl)
