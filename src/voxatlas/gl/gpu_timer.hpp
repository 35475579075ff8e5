#pragma once

#include <memory>

#include "voxatlas/gl/context.hpp"

namespace voxatlas::gl {

/// Measures how long the GPU works on what is drawn between begin() and end(), and never waits for it.
class GpuTimer {
public:
    explicit GpuTimer(const Context& context);
    ~GpuTimer();

    void begin();
    void end();
    /// Of the latest measurement that the GPU has finished, which is a few frames old. 0 before the first.
    [[nodiscard]] double seconds() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace voxatlas::gl
