# What "cmake --install" and "cpack" deliver.
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

# The component "libraries" is all that a project needs to build against voxatlas.
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME libraries)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/voxatlas)
foreach(target voxatlas voxatlas_io voxatlas_gl voxatlas_headless voxatlas_c)
  if(TARGET ${target})
    get_target_property(name ${target} EXPORT_NAME)
    install(TARGETS ${target} EXPORT ${target} FILE_SET HEADERS)
    install(EXPORT ${target} NAMESPACE voxatlas:: FILE ${name}-targets.cmake DESTINATION ${package_folder})
  endif()
endforeach()
write_basic_package_version_file(voxatlas-config-version.cmake COMPATIBILITY SameMajorVersion)
configure_file(voxatlas-config.cmake voxatlas-config.cmake @ONLY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/voxatlas-config.cmake
              ${CMAKE_CURRENT_BINARY_DIR}/voxatlas-config-version.cmake
              ${PROJECT_SOURCE_DIR}/third_party/linked.cmake
  DESTINATION ${package_folder})

if(TARGET voxatlas_c)
  file(RELATIVE_PATH pc_to_include ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
  configure_file(voxatlas.pc.in voxatlas.pc @ONLY)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/voxatlas.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)
endif()

# The text of quad_glsl().
set(glsl_parts ${PROJECT_SOURCE_DIR}/shaders/corner.glsl ${PROJECT_SOURCE_DIR}/shaders/packed_quad.glsl)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${glsl_parts})
execute_process(COMMAND ${CMAKE_COMMAND} -E cat ${glsl_parts}
  OUTPUT_FILE ${CMAKE_CURRENT_BINARY_DIR}/voxatlas.glsl COMMAND_ERROR_IS_FATAL ANY)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/voxatlas.glsl DESTINATION ${CMAKE_INSTALL_DATAROOTDIR}/voxatlas)

set(doc_folder ${CMAKE_INSTALL_DATAROOTDIR}/doc/voxatlas)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE ${PROJECT_SOURCE_DIR}/third_party/NOTICES DESTINATION ${doc_folder})

if(NOT VOXATLAS_BUILD_PROGRAM)
  return()
endif()

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME program)
install(TARGETS voxatlas_program)
install(FILES ${PROJECT_SOURCE_DIR}/README.md DESTINATION ${doc_folder})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs ${PROJECT_SOURCE_DIR}/examples DESTINATION ${doc_folder}
  PATTERN chart.py EXCLUDE PATTERN __pycache__ EXCLUDE)

set(data ${CMAKE_INSTALL_DATAROOTDIR})
install(FILES voxatlas.desktop DESTINATION ${data}/applications)
# voxatlas render --bounds -458,64,-478,-455,69,-475 --from iso --time 12 --background 00000000 --size 256x256
install(FILES voxatlas.png DESTINATION ${data}/icons/hicolor/256x256/apps)

# These are written from the program's --help, so the program must run on this machine.
if(NOT CMAKE_CROSSCOMPILING OR CMAKE_CROSSCOMPILING_EMULATOR)
  set(out ${CMAKE_CURRENT_BINARY_DIR})
  set(manuals ${out}/voxatlas.1 ${out}/voxatlas.bash ${out}/_voxatlas ${out}/voxatlas.fish)
  file(GLOB generator CONFIGURE_DEPENDS manuals/*.py manuals/*.in)
  add_custom_command(OUTPUT ${manuals}
    COMMAND ${VOXATLAS_PYTHON} -B -m manuals ${out} ${CMAKE_CROSSCOMPILING_EMULATOR} $<TARGET_FILE:voxatlas_program>
    DEPENDS voxatlas_program ${generator}
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
    COMMENT "Writing the man page and the shell completions"
    VERBATIM)
  add_custom_target(voxatlas_manuals ALL DEPENDS ${manuals})
  install(FILES ${out}/voxatlas.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
  install(FILES ${out}/voxatlas.bash DESTINATION ${data}/bash-completion/completions RENAME voxatlas)
  install(FILES ${out}/_voxatlas DESTINATION ${data}/zsh/site-functions)
  install(FILES ${out}/voxatlas.fish DESTINATION ${data}/fish/vendor_completions.d)
endif()

if(PROJECT_IS_TOP_LEVEL)
  include(cpack.cmake)
endif()
