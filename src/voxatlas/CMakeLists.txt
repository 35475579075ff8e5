include(${PROJECT_SOURCE_DIR}/cmake/modules.cmake)

file(GLOB embedded CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}
  ${PROJECT_SOURCE_DIR}/shaders/* ${PROJECT_SOURCE_DIR}/assets/*.toml
  ${PROJECT_SOURCE_DIR}/assets/*/*.toml ${PROJECT_SOURCE_DIR}/assets/*/*.png ${PROJECT_SOURCE_DIR}/assets/*/*.json)
list(TRANSFORM embedded PREPEND ${PROJECT_SOURCE_DIR}/ OUTPUT_VARIABLE embedded_paths)
add_custom_command(OUTPUT embedded_files.cpp
  COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} "-DFILES=${embedded}" -DOUTPUT=embedded_files.cpp
          "-DFONT=${voxatlas_font}" -P ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
  DEPENDS ${embedded_paths} ${voxatlas_font} ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
  VERBATIM)

# Adds voxatlas::<name>. Its HEADERS are the ones that are installed, and so promised.
function(voxatlas_library target name)
  cmake_parse_arguments(PARSE_ARGV 2 arg "" "" "SOURCES;HEADERS")
  add_library(${target} STATIC ${arg_SOURCES})
  add_library(voxatlas::${name} ALIAS ${target})
  list(TRANSFORM arg_HEADERS PREPEND ${PROJECT_SOURCE_DIR}/include/voxatlas/)
  target_sources(${target} PUBLIC FILE_SET HEADERS BASE_DIRS ${PROJECT_SOURCE_DIR}/include FILES ${arg_HEADERS})
  target_compile_features(${target} PUBLIC cxx_std_20)
  # Or position-independent code would stop GCC from inlining a function that is not static.
  target_compile_options(${target} PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-semantic-interposition>)
  set_target_properties(${target} PROPERTIES EXPORT_NAME ${name} POSITION_INDEPENDENT_CODE ON)
  if(NOT PROJECT_IS_TOP_LEVEL AND NOT VOXATLAS_INSTALL)
    set_target_properties(${target} PROPERTIES EXCLUDE_FROM_ALL ON)
  endif()
  voxatlas_configure(${target})
endfunction()

# Blocks, worlds, meshers and the scene: no file formats and no OpenGL.
voxatlas_sources(sources ${VOXATLAS_CORE_MODULES})
if(NOT VOXATLAS_STB_INCLUDE_DIR)
  list(FILTER sources EXCLUDE REGEX "atlas/rect_packer")  # Only io and gl call it.
endif()
if(NOT voxatlas_sign_text_FOUND)
  list(FILTER sources EXCLUDE REGEX "decals/(font|sign|sign_text)\\.cpp$")
  set_source_files_properties(decals/decal_mesher.cpp PROPERTIES COMPILE_DEFINITIONS VOXATLAS_BLANK_SIGNS)
endif()
voxatlas_library(voxatlas voxatlas
  SOURCES ${sources} embedded_files.cpp
  HEADERS core/error.hpp image/image.hpp atlas/uv.hpp blocks/face.hpp blocks/texture_pack.hpp world/box.hpp
          mesh/quad.hpp mesh/voxel_mesher.hpp scene/camera.hpp scene/orbit.hpp scene/voxel_world.hpp
          sprites/sprite.hpp blocks/block_set.hpp mesh/volume_mesh.hpp world/collision.hpp world/generator.hpp world/volume.hpp)
if(VOXATLAS_STB_INCLUDE_DIR)
  target_include_directories(voxatlas SYSTEM PRIVATE ${VOXATLAS_STB_INCLUDE_DIR})
endif()
target_include_directories(voxatlas SYSTEM PRIVATE ${VOXATLAS_UTFCPP_INCLUDE_DIR})
target_link_libraries(voxatlas PUBLIC glm::glm PRIVATE fmt::fmt tomlplusplus::tomlplusplus Threads::Threads)
if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  target_link_options(voxatlas INTERFACE LINKER:--wrap=mbrtowc)  # See core/platform_windows.cpp.
  foreach(call init destroy wait timedwait signal broadcast)  # See core/platform_condition_windows.cpp.
    target_link_options(voxatlas INTERFACE LINKER:--wrap=pthread_cond_${call},-u,__wrap_pthread_cond_${call})
  endforeach()
endif()
if(voxatlas_sign_text_FOUND)
  target_link_libraries(voxatlas PRIVATE $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
endif()

# Whatever reads or writes a file format.
if(voxatlas_io_FOUND)
  voxatlas_sources(sources ${VOXATLAS_IO_MODULES})
  voxatlas_library(voxatlas_io io
    SOURCES ${sources}
    HEADERS sprites/sprite_library.hpp sprites/asset_manager.hpp sprites/sprite_animation.hpp
            sprites/sprite_writer.hpp image/image_io.hpp)
  target_link_libraries(voxatlas_io
    PUBLIC voxatlas
    PRIVATE fmt::fmt tomlplusplus::tomlplusplus JPEG::JPEG PNG::PNG ZLIB::ZLIB PkgConfig::voxatlas_libzip
            PkgConfig::voxatlas_libzstd PkgConfig::voxatlas_liblz4 PkgConfig::voxatlas_libxxhash
            PkgConfig::voxatlas_libdeflate PkgConfig::voxatlas_sqlite3
            PkgConfig::voxatlas_libwebpdemux PkgConfig::voxatlas_libwebpmux PkgConfig::voxatlas_libwebp
            $<BUILD_INTERFACE:voxatlas_stb_image> $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
endif()

# Drawing into the caller's context.
if(voxatlas_gl_FOUND)
  voxatlas_sources(sources ${VOXATLAS_GL_MODULES})
  list(FILTER sources EXCLUDE REGEX "/headless[a-z_]*\\.cpp$")
  voxatlas_library(voxatlas_gl gl
    SOURCES ${sources}
    HEADERS gl/context.hpp gl/world_view.hpp gl/sprite_batch.hpp)
  target_link_libraries(voxatlas_gl PUBLIC voxatlas PRIVATE fmt::fmt $<BUILD_INTERFACE:voxatlas_glad>)
endif()

# Drawing with no display. It is apart so that voxatlas::gl needs no EGL.
if(voxatlas_headless_FOUND)
  voxatlas_library(voxatlas_headless headless SOURCES gl/headless.cpp HEADERS gl/headless.hpp)
  target_link_libraries(voxatlas_headless PUBLIC voxatlas_gl PRIVATE fmt::fmt)
  if(VOXATLAS_EGL)
    target_sources(voxatlas_headless PRIVATE gl/headless_egl.cpp)
    target_link_libraries(voxatlas_headless PRIVATE PkgConfig::voxatlas_egl)
  else()
    target_sources(voxatlas_headless PRIVATE gl/headless_glfw.cpp)
    target_link_libraries(voxatlas_headless PRIVATE glfw)
  endif()
endif()
