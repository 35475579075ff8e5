# An initial cache (cmake -C) that hides every package which voxatlas::voxatlas must do without.
foreach(package CLI11 glfw3 GTest imgui JPEG nlohmann_json OpenGL PkgConfig PNG SQLite3 ZLIB)
  set(CMAKE_DISABLE_FIND_PACKAGE_${package} ON CACHE BOOL "")
endforeach()
set(CMAKE_IGNORE_PATH /usr/include/stb CACHE PATH "")
set(VOXATLAS_PYTHON OFF CACHE STRING "")
