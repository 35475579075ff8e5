# Flags for the project's own code.
add_library(voxatlas_settings INTERFACE)
target_include_directories(voxatlas_settings INTERFACE ${PROJECT_SOURCE_DIR}/src)
target_compile_options(voxatlas_settings INTERFACE
  -Wall -Wextra -Wshadow -Wno-missing-field-initializers
  # A fused multiply-add rounds differently, and a seed must give the same terrain everywhere.
  -ffp-contract=off
  # GCC 12 sees faults that are not there, in std::string and in its own AVX-512 headers.
  $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict -Wno-maybe-uninitialized>
  # And it takes the sources of a unity build for headers.
  $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>
  # MinGW aligns the stack to 16 bytes only, and GCC spills wider vectors there.
  $<$<AND:$<PLATFORM_ID:Windows>,$<CXX_COMPILER_ID:GNU>>:-Wa,-muse-unaligned-vector-move>
  $<$<BOOL:${VOXATLAS_WERROR}>:-Werror>)

# The C API checks its header against these.
set(voxatlas_version_macros PROJECT_VERSION="${PROJECT_VERSION}"
  PROJECT_MAJOR=${PROJECT_VERSION_MAJOR} PROJECT_MINOR=${PROJECT_VERSION_MINOR} PROJECT_PATCH=${PROJECT_VERSION_PATCH})

if(VOXATLAS_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all)
  add_link_options(-fsanitize=address,undefined)
endif()

# Sets `result` to the sources under the named folders of the current one. In a unity build, each
# folder is one unit, except for the files of one instruction set: their pragmas must stay apart.
# So must the macros of windows.h.
function(voxatlas_sources result)
  set(all "")
  set(other_system windows)
  if(WIN32)
    set(other_system posix)
  endif()
  foreach(folder IN LISTS ARGN)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/detail/*.cpp)
    list(FILTER sources EXCLUDE REGEX "_${other_system}(_test)?\\.cpp$")
    list(APPEND all ${sources})
    list(FILTER sources EXCLUDE REGEX "_(portable|avx2|avx512|windows)\\.cpp$")
    string(MAKE_C_IDENTIFIER ${folder} group)
    set_source_files_properties(${sources} PROPERTIES UNITY_GROUP ${group})
  endforeach()
  if(NOT CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
    list(FILTER all EXCLUDE REGEX "_(avx2|avx512)\\.cpp$")
  endif()
  set(${result} ${all} PARENT_SCOPE)
endfunction()

function(voxatlas_configure)
  foreach(target IN LISTS ARGN)
    target_link_libraries(${target} PRIVATE $<BUILD_INTERFACE:voxatlas_settings>)
    set_target_properties(${target} PROPERTIES UNITY_BUILD_MODE GROUP)
  endforeach()
endfunction()
