#pragma once

#include <set>
#include <string>
#include <vector>

#include "voxatlas/blocks/detail/block_definitions.hpp"

namespace voxatlas::detail {

/// The properties of a block and of its shapes.
[[nodiscard]] Properties properties_of(const BlockDefinition& definition);

/// The textures that a block shows in any state.
[[nodiscard]] std::set<std::string> textures_of(const BlockDefinition& definition);

/// A block's definition, applied to one state.
class DefinedState {
public:
    DefinedState(const BlockDefinition& definition, const BlockState& state);

    /// With its defaults.
    [[nodiscard]] const BlockState& state() const { return state_; }
    /// With its cases applied, and every "{key}" filled in.
    [[nodiscard]] const BlockTraits& traits() const { return traits_; }
    [[nodiscard]] const std::vector<const ShapeDefinition*>& shapes() const { return shapes_; }
    [[nodiscard]] Joining joining() const;

    /// Of a part's `variable`, which may be empty.
    [[nodiscard]] Material material(const std::string& variable, Face side) const;
    [[nodiscard]] BlockModel model(bool only_with_pack = false) const;

private:
    BlockState state_;
    BlockState with_variables_;
    BlockTraits traits_;
    std::vector<const ShapeDefinition*> shapes_;
};

}  // namespace voxatlas::detail
