if(NOT TARGET GTest::gmock_main)
  find_package(GTest REQUIRED)
endif()
include(GoogleTest)
include(emulated_avx512.cmake)

# Loops over whole chunks belong in here: it is optimised, and its sources do without GoogleTest.
voxatlas_sources(sources support)
add_library(voxatlas_test_support STATIC ${sources})
target_compile_definitions(voxatlas_test_support PRIVATE VOXATLAS_PROGRAM="$<TARGET_FILE:voxatlas_program>")
target_compile_options(voxatlas_test_support PRIVATE -O1)
target_include_directories(voxatlas_test_support PUBLIC .)
target_link_libraries(voxatlas_test_support
  PUBLIC voxatlas_app JPEG::JPEG ZLIB::ZLIB PkgConfig::voxatlas_liblz4 PkgConfig::voxatlas_libxxhash
  PRIVATE voxatlas_avx512_emulated)

# Every folder that holds a test. Optimising them would take far longer than it saves.
file(GLOB_RECURSE folders CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *_test.cpp)
list(TRANSFORM folders REPLACE "(/detail)?/[^/]*$" "")
list(REMOVE_DUPLICATES folders)
if(NOT TARGET voxatlas_c_objects OR NOT VOXATLAS_EGL)
  list(REMOVE_ITEM folders c)
endif()
voxatlas_sources(sources ${folders})
add_executable(voxatlas_tests ${sources})
target_compile_definitions(voxatlas_tests PRIVATE VOXATLAS_TEST_FILES="${CMAKE_CURRENT_SOURCE_DIR}/files")
target_compile_options(voxatlas_tests PRIVATE -O0)
target_link_libraries(voxatlas_tests PRIVATE
  voxatlas_test_support $<TARGET_NAME_IF_EXISTS:voxatlas_c_objects> voxatlas_glad glfw GTest::gmock_main)
add_dependencies(voxatlas_tests voxatlas_program)
voxatlas_configure(voxatlas_test_support voxatlas_tests)

gtest_discover_tests(voxatlas_tests DISCOVERY_MODE PRE_TEST NO_PRETTY_VALUES PROPERTIES TIMEOUT 300)
add_test(NAME Modules.IncludeOnlyDownward
  COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -P ${CMAKE_CURRENT_SOURCE_DIR}/module_order.cmake)
if(TARGET voxatlas_manuals)
  add_test(NAME Manuals.CoverEveryCommandAndOption
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/package/manuals.sh $<TARGET_FILE:voxatlas_program> ${PROJECT_BINARY_DIR}/packaging)
endif()

add_subdirectory(fuzz)
