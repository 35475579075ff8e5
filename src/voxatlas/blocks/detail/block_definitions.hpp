#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "voxatlas/blocks/detail/shape_definition.hpp"

namespace voxatlas::detail {

/// The keys of a block that its state may change, as text. docs/block-data.md says what each means.
struct BlockTraits {
    std::map<std::string, std::string, std::less<>> keys;  ///< "shape", "fill", "light" and so on.
    std::map<std::string, std::string, std::less<>> textures;

    /// Empty if it is not set.
    [[nodiscard]] std::string_view operator[](std::string_view key) const;
    /// Takes all that `other` sets.
    void merge(const BlockTraits& other);
};

/// A kind, or one entry of `blocks`, with its kinds merged in.
struct BlockEntry {
    struct Case {
        std::string condition;
        BlockTraits traits;
    };

    BlockTraits traits;
    std::vector<Case> cases;
    Properties properties;
    std::vector<std::string> showcase;
    std::shared_ptr<const ShapeDefinition> own_shape;  ///< Of a custom block, in place of the named one.
};

struct BlockDefinition {
    std::shared_ptr<const BlockEntry> entry;
    BlockState variables;  ///< Its properties are the block's "name", and its member of each set.
};

/// The content of `assets/blocks` and `assets/shapes`.
class BlockDefinitions {
public:
    [[nodiscard]] static const BlockDefinitions& builtin();

    ShapeDefinitions shapes;
    std::map<std::string, BlockDefinition, std::less<>> blocks;  ///< By name; ours have no namespace.
    std::vector<std::string> names;                              ///< Of `blocks`, in the files' order.
    std::map<std::string, std::string, std::less<>> aliases;
    std::map<std::string, BlockEntry> forms;  ///< By the ending of a name.
    std::vector<std::string> material_endings;
};

}  // namespace voxatlas::detail
