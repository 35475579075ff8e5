// The program's own "bench mesh" and "bench uv", so that a browser's figures compare with its.

#include "app/bench/benchmarks.hpp"

#include <exception>
#include <string>

/// The text lasts until the next call.
extern "C" const char* voxatlas_web_benchmarks() {
    static std::string text;
    try {
        text = voxatlas::app::bench_mesh({}).text + '\n' + voxatlas::app::bench_uv({}).text;
    } catch (const std::exception& error) {
        text = error.what();
    }
    return text.c_str();
}
