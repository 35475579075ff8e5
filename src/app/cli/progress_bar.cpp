#include "app/cli/progress_bar.hpp"

#include <fmt/format.h>

#include "app/cli/report.hpp"
#include "voxatlas/core/platform.hpp"

namespace voxatlas::app {

ProgressBar::~ProgressBar() {
    if (drawn_) write_to_stderr(kEraseLine);
}

Progress ProgressBar::callback() {
    if (!platform::stderr_is_terminal()) return {};
    return [this](std::size_t done, std::size_t total) {
        constexpr std::size_t kWidth = 30;
        const auto now = std::chrono::steady_clock::now();
        if (now < next_draw_ || total == 0) return;
        next_draw_ = now + std::chrono::milliseconds(100);
        write_to_stderr(fmt::format("\r{} [{:<{}}] {} of {}", label_, std::string(kWidth * done / total, '#'),
                                    kWidth, done, total));
        drawn_ = true;
    };
}

}  // namespace voxatlas::app
