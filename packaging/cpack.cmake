set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_VENDOR "The voxatlas authors")
set(CPACK_PACKAGE_CONTACT "The voxatlas authors" CACHE STRING "Maintainer of the .deb, as NAME <ADDRESS>")
set(CPACK_PACKAGE_DESCRIPTION
"Flies through endless terrain, builds and Minecraft saves in any texture pack,
draws pictures with no display, converts and exports worlds, and keeps sprite
libraries.

The headers, the C and C++ libraries and the CMake package are included.
To build against the C++ ones, install the suggested packages.")
string(TOLOWER "voxatlas-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}" CPACK_PACKAGE_FILE_NAME)
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/debian_layout.cmake)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION graphics)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# GLFW and EGL load these at run time, so dpkg-shlibdeps cannot see them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "libgl1, libegl-mesa0, libgl1-mesa-dri")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libxcursor1, libxi6, libxinerama1, libxrandr2")
# What find_package(voxatlas) looks for; GLFW is for the examples.
string(JOIN ", " CPACK_DEBIAN_PACKAGE_SUGGESTS
  "cmake (>= 3.24)" libglm-dev libfmt-dev libtomlplusplus-dev
  pkgconf libjpeg-dev libpng-dev zlib1g-dev libzip-dev libzstd-dev liblz4-dev libxxhash-dev libsqlite3-dev
  libdeflate-dev libwebp-dev libegl-dev libglfw3-dev)

include(CPack)
