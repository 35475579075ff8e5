#include "support/graphics.hpp"

#include "voxatlas/gl/headless.hpp"

namespace voxatlas::test {

const gl::Context& shared_context() {
    // Never destroyed: the driver's own exit handlers may have run by then.
    static const auto* const kHeadless = new gl::Headless;
    return kHeadless->context();
}

}  // namespace voxatlas::test
