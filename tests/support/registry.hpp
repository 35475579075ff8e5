#pragma once

#include <memory>

#include "voxatlas/blocks/registry.hpp"

namespace voxatlas::test {

/// One registry of the built-in blocks for all tests, since some read thousands of files.
inline const std::shared_ptr<const BlockRegistry>& shared_registry() {
    static const std::shared_ptr<const BlockRegistry> kRegistry = make_builtin_registry();
    return kRegistry;
}

}  // namespace voxatlas::test
