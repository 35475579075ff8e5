#pragma once

#include <algorithm>
#include <chrono>

namespace voxatlas::app {

template <class Work>
double milliseconds_of(Work&& work) {
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
}

/// The fastest of `passes`: noise from the rest of the machine only ever adds time.
template <class Work>
double best_milliseconds_of(int passes, Work&& work) {
    double best = milliseconds_of(work);
    for (int pass = 1; pass < passes; ++pass) best = std::min(best, milliseconds_of(work));
    return best;
}

}  // namespace voxatlas::app
