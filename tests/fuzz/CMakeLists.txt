# The libFuzzer program; docs/fuzzing.md says how to run it. The targets are part of the tests too.
# Without VOXATLAS_FUZZ its entry points are only compiled, so that they cannot rot.
if(VOXATLAS_FUZZ)
  # Only what the targets need: the whole viewer would take minutes more to build.
  set(sources mutate targets picture_targets text_targets world_targets
    ../support/images ../support/nbt_samples ../support/pack_writer ../support/sample_animations ../support/sample_images
    ../support/sample_worlds ../support/temp_folder ../support/vox_writer
    ../../src/app/cli/option_values ../../src/app/user_folders ../../src/app/viewer/settings)
  list(TRANSFORM sources APPEND .cpp)
  add_executable(voxatlas_fuzz driver/main.cpp ${sources})
  target_compile_definitions(voxatlas_fuzz PRIVATE VOXATLAS_TEST_FILES="${PROJECT_SOURCE_DIR}/tests/files")
  target_link_options(voxatlas_fuzz PRIVATE -fsanitize=fuzzer)
  set_source_files_properties(${sources} PROPERTIES UNITY_GROUP targets)
else()
  add_library(voxatlas_fuzz OBJECT driver/main.cpp)
endif()
target_compile_options(voxatlas_fuzz PRIVATE -O0)
target_include_directories(voxatlas_fuzz PRIVATE ..)
target_link_libraries(voxatlas_fuzz PRIVATE voxatlas::io fmt::fmt nlohmann_json::nlohmann_json ZLIB::ZLIB)
voxatlas_configure(voxatlas_fuzz)
add_custom_target(fuzzers DEPENDS voxatlas_fuzz)
