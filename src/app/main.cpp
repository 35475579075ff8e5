#include "app/cli/command_line.hpp"
#include "voxatlas/core/platform.hpp"

int main(int argc, char** argv) {
    voxatlas::platform::survive_file_size_limit();
    return voxatlas::app::run({argv + 1, argv + argc});
}
