#include "app/commands/commands.hpp"
#include "app/commands/lib_commands.hpp"

namespace voxatlas::app {

void add_library_commands(Command& program) {
    Command lib = program.add_group("lib", "Make, change and play sprite libraries");
    add_lib_pack(lib);
    add_lib_list(lib);
    add_lib_extract(lib);
    add_lib_add(lib);
    add_lib_remove(lib);
    add_lib_compact(lib);
    add_lib_convert(lib);
    add_lib_verify(lib);
    add_lib_sheet(lib);
    add_lib_view(lib);
}

}  // namespace voxatlas::app
