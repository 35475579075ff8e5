# One libFuzzer target a file. Without VOXATLAS_FUZZ they are only compiled, so that they cannot rot.
#
#     cmake --preset fuzz && cmake --build --preset fuzz
#     build/fuzz/fuzz_world -max_total_time=60 FOLDER_OF_SAMPLES
file(GLOB fuzzers CONFIGURE_DEPENDS *.cpp)
add_custom_target(fuzzers)
foreach(source IN LISTS fuzzers)
  cmake_path(GET source STEM name)
  if(VOXATLAS_FUZZ)
    add_executable(${name} ${source})
    target_link_options(${name} PRIVATE -fsanitize=fuzzer)
  else()
    add_library(${name} OBJECT ${source})
    target_compile_options(${name} PRIVATE -O0)
  endif()
  target_link_libraries(${name} PRIVATE voxatlas::io)
  voxatlas_configure(${name})
  add_dependencies(fuzzers ${name})
endforeach()
