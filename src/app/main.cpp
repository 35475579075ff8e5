#include "app/command_line.hpp"

int main(int argc, char** argv) { return voxatlas::app::run({argv + 1, argv + argc}); }
