# Cross-compiles for 64-bit Windows with Debian's MinGW, into programs that need no DLL but the system's.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_SYSTEM_PROCESSOR x86_64)
set(CMAKE_C_COMPILER x86_64-w64-mingw32-gcc-posix)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
set(CMAKE_RC_COMPILER x86_64-w64-mingw32-windres)
set(CMAKE_CXX_FLAGS_INIT -Wa,-mbig-obj)

# MinGW's own linker takes two minutes over the tests. This GCC ignores -fuse-ld, so LLD stands in for the program
# through which it links.
set(lld_folder ${CMAKE_BINARY_DIR}/lld)
file(WRITE ${lld_folder}/collect2 "#!/bin/sh\nexec ld.lld \"$@\"\n")
file(CHMOD ${lld_folder}/collect2 PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE)
# Threads get the same 8 MB of stack as on Linux.
set(CMAKE_EXE_LINKER_FLAGS_INIT "-B\"${lld_folder}\" -fno-use-linker-plugin -static -s -Wl,--stack,8388608")

set(CMAKE_FIND_ROOT_PATH /usr/x86_64-w64-mingw32)
foreach(kind INCLUDE LIBRARY PACKAGE)
  set(CMAKE_FIND_ROOT_PATH_MODE_${kind} ONLY)
endforeach()
