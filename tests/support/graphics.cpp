#include "support/graphics.hpp"

#include "app/headless.hpp"

namespace voxatlas::test {

const gl::Context& shared_context() {
    // Never destroyed: the driver's own exit handlers may have run by then.
    static const auto* const kHeadless = new app::Headless;
    return kHeadless->context();
}

}  // namespace voxatlas::test
