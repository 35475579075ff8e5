#pragma once

#include "app/cli/command.hpp"

// The commands under "lib".
namespace voxatlas::app {

inline constexpr const char* kLibraryHelp = "A sprite library";

// In lib_write.cpp.
void add_lib_pack(Command& lib);
void add_lib_add(Command& lib);
void add_lib_remove(Command& lib);
void add_lib_compact(Command& lib);
void add_lib_convert(Command& lib);

// In lib_read.cpp.
void add_lib_list(Command& lib);
void add_lib_extract(Command& lib);
void add_lib_verify(Command& lib);
void add_lib_sheet(Command& lib);
void add_lib_view(Command& lib);

}  // namespace voxatlas::app
