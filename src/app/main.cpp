#include "app/cli/command_line.hpp"
#include "voxatlas/core/file.hpp"
#include "voxatlas/core/platform.hpp"

int main(int argc, char** argv) {
    voxatlas::platform::prepare_console();
    voxatlas::platform::survive_failed_writes();
    voxatlas::platform::clean_up_on_interrupt(voxatlas::abandon_replacement_files);
    return voxatlas::app::run(voxatlas::platform::program_arguments(argc, argv));
}
