# CPack runs this on the staged files. It puts those of the .deb where Debian's policy and shells expect them.
if(NOT CPACK_GENERATOR STREQUAL "DEB")
  return()
endif()
set(share ${CPACK_TEMPORARY_DIRECTORY}/usr/share)

file(READ ${share}/doc/voxatlas/LICENSE licence)
file(WRITE ${share}/doc/voxatlas/copyright
  "${licence}\nThe file NOTICES, beside this one, has the licences of the libraries that are compiled in.\n")
file(CHMOD ${share}/doc/voxatlas/copyright PERMISSIONS OWNER_READ OWNER_WRITE GROUP_READ WORLD_READ)

if(EXISTS ${share}/man/man1/voxatlas.1)
  execute_process(COMMAND gzip -9n ${share}/man/man1/voxatlas.1 COMMAND_ERROR_IS_FATAL ANY)
  file(RENAME ${share}/zsh/site-functions ${share}/zsh/vendor-completions)
endif()
