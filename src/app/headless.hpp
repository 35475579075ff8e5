#pragma once

#include <memory>

#include "voxatlas/gl/context.hpp"

namespace voxatlas::app {

/// An OpenGL 3.3 context with no window or display, current on this thread. Draw into a gl::Offscreen.
class Headless {
public:
    /// @throws Error if no driver offers one.
    Headless();

    [[nodiscard]] const gl::Context& context() const { return *context_; }

private:
    struct DisplayCloser {
        void operator()(void* display) const;
    };

    std::unique_ptr<void, DisplayCloser> display_;
    std::unique_ptr<gl::Context> context_;
};

}  // namespace voxatlas::app
