#pragma once

#include <chrono>
#include <string>
#include <utility>

#include "voxatlas/core/progress.hpp"

namespace voxatlas::app {

/// Drawn on stderr if that is a terminal, and wiped when the work ends.
class ProgressBar {
public:
    explicit ProgressBar(std::string label) : label_(std::move(label)) {}
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;
    ~ProgressBar();

    [[nodiscard]] Progress callback();

private:
    std::string label_;
    std::chrono::steady_clock::time_point next_draw_;
    bool drawn_ = false;
};

}  // namespace voxatlas::app
