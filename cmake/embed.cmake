# Writes OUTPUT, a C++ file that defines embedded_file() and embedded_paths() over FILES, which are relative to ROOT.
# FONT, if it is set, is a file from outside the tree, which is given the path third_party/font.
set(arrays "")
set(cases "")
set(paths "")
if(FONT)
  list(APPEND FILES third_party/font)
endif()
foreach(path IN LISTS FILES)
  string(MAKE_C_IDENTIFIER ${path} name)
  set(file ${ROOT}/${path})
  if(path STREQUAL "third_party/font")
    set(file ${FONT})
  endif()
  file(READ ${file} hex HEX)
  string(REGEX REPLACE "(..)" "0x\\1," bytes ${hex})
  string(APPEND arrays "    static constexpr std::uint8_t ${name}[] = {${bytes}};\n")
  string(APPEND cases "    if (path == \"${path}\") return ${name};\n")
  string(APPEND paths "        \"${path}\",\n")
endforeach()
file(WRITE ${OUTPUT} "#include \"voxatlas/core/assets.hpp\"

voxatlas::ByteSpan voxatlas::embedded_file(std::string_view path) {
${arrays}${cases}    return {};
}

std::span<const std::string_view> voxatlas::embedded_paths() {
    static constexpr std::string_view kPaths[] = {
${paths}    };
    return kPaths;
}
")
