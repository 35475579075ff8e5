# core.js and core.wasm: the C API for a browser. packaging/web.sh puts them together with the scripts.
set(app ${PROJECT_SOURCE_DIR}/src/app)
add_executable(voxatlas_web benchmarks.cpp webgl.cpp
  ../c/blocks.cpp ../c/boundary.cpp ../c/drawing.cpp ../c/world.cpp
  ${app}/bench/bench_mesh.cpp ${app}/bench/bench_uv.cpp ${app}/bench/peers.cpp ${app}/cli/report.cpp
  ${app}/file_names.cpp ${app}/input_world.cpp ${app}/user_folders.cpp)
get_target_property(sources voxatlas_web SOURCES)
list(FILTER sources EXCLUDE REGEX "^webgl|/c/")
set_source_files_properties(${sources} PROPERTIES UNITY_GROUP benchmarks)
get_target_property(sources voxatlas_web SOURCES)
list(FILTER sources INCLUDE REGEX "/c/")
set_source_files_properties(${sources} PROPERTIES UNITY_GROUP c COMPILE_OPTIONS -Os)
target_compile_definitions(voxatlas_web PRIVATE ${voxatlas_version_macros})
target_link_libraries(voxatlas_web PRIVATE
  voxatlas::io voxatlas::gl fmt::fmt nlohmann_json::nlohmann_json voxatlas_stb_voxel_render)
voxatlas_configure(voxatlas_web)
set_target_properties(voxatlas_web PROPERTIES OUTPUT_NAME core)

# Only the core library's loops pay for their size.
foreach(target voxatlas_io voxatlas_gl)
  target_compile_options(${target} PRIVATE -Os)
endforeach()

# The functions that the scripts declare are exported, and the linker drops the rest.
set(types ${CMAKE_CURRENT_SOURCE_DIR}/src/core.d.ts)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${types})
file(READ ${types} declarations)
string(REGEX MATCHALL "_voxatlas_[a-z_]+" exports "${declarations}")
list(JOIN exports "," exports)
# Above -O1, Binaryen takes more than a minute over the module.
target_link_options(voxatlas_web PRIVATE
  --no-entry -O1 -sEXPORT_ES6 -sENVIRONMENT=worker -sEXPORTED_FUNCTIONS=${exports}
  -sEXPORTED_RUNTIME_METHODS=FS,GL,HEAPU8,UTF8ToString,addFunction,stackAlloc,stackRestore,stackSave,stringToUTF8OnStack
  -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sALLOW_MEMORY_GROWTH -sALLOW_TABLE_GROWTH -sSTACK_SIZE=8MB
  -sINITIAL_MEMORY=64MB -Wno-version-check)

configure_file(package.json.in package.json @ONLY)
