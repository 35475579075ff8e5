#include <csignal>

#include "app/command_line.hpp"

int main(int argc, char** argv) {
    std::signal(SIGXFSZ, SIG_IGN);  // A write past a file-size limit then fails, as on a full disk.
    return voxatlas::app::run({argv + 1, argv + argc});
}
