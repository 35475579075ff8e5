# Included after project() by the asan and tsan presets, to keep their builds and their tests short.
set(VOXATLAS_TEST_PATTERN "." CACHE STRING "Build only the tests whose file matches this")

function(voxatlas_tune_for_sanitizers)
  # Instrumented code is slow to optimise, and it pays only for the loops over whole chunks.
  target_compile_options(voxatlas PRIVATE -O1)
  # A check on every pointer keeps the smallest functions from being inlined. The parsers keep these
  # checks; elsewhere a wild pointer is left to AddressSanitizer.
  foreach(target voxatlas voxatlas_gl voxatlas_app voxatlas_avx512_emulated voxatlas_test_support voxatlas_tests)
    target_compile_options(${target} PRIVATE -fno-sanitize=null,alignment,vptr,object-size,pointer-overflow)
  endforeach()

  # Once Mesa's driver is unloaded, what its globals held looks like a leak, and has no names to suppress.
  set(keep_loaded ${PROJECT_BINARY_DIR}/keep_loaded.c)
  file(CONFIGURE OUTPUT ${keep_loaded} CONTENT "int dlclose(void* library) { (void)library; return 0; }\n")
  add_library(voxatlas_keep_loaded OBJECT ${keep_loaded})
  foreach(target voxatlas_program voxatlas_tests)
    target_sources(${target} PRIVATE $<TARGET_OBJECTS:voxatlas_keep_loaded>)
    # The linker keeps the first copy of an inline function that it sees, so the optimised ones go first.
    target_link_options(${target} PRIVATE "LINKER:--whole-archive,$<TARGET_FILE:voxatlas>,--no-whole-archive")
  endforeach()

  target_precompile_headers(voxatlas_tests PRIVATE <gmock/gmock.h> <filesystem> <glm/glm.hpp>)
  get_target_property(sources voxatlas_tests SOURCES)
  list(FILTER sources INCLUDE REGEX "${VOXATLAS_TEST_PATTERN}|keep_loaded")
  set_target_properties(voxatlas_tests PROPERTIES SOURCES "${sources}")
endfunction()
cmake_language(DEFER CALL voxatlas_tune_for_sanitizers)
