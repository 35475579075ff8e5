#pragma once

#include <glm/vec3.hpp>
#include <map>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "voxatlas/blocks/block_state.hpp"

namespace voxatlas::detail {

/// A model, and how a blockstate file turns it.
struct ModelChoice {
    std::string model;  ///< With its namespace.
    glm::ivec3 quarter_turns{0};
    bool uv_lock = false;
    int weight = 1;
};

/// One of them is drawn.
using ModelChoices = std::vector<ModelChoice>;

/// A test of one property, or else a combination of other tests.
struct StateCondition {
    std::string property;
    std::vector<std::string> values;  ///< It has one of these. "!a" is anything but a.
    std::vector<StateCondition> terms;
    bool needs_all = true;  ///< Of the terms; or else any.

    [[nodiscard]] bool holds(const BlockState& state) const;
};

/// One file of a pack's `blockstates` folder.
struct BlockstateFile {
    struct Case {
        StateCondition when;
        ModelChoices choices;
    };

    std::vector<Case> variants;  ///< The most specific first.
    std::vector<Case> multipart;
    /// For each property that it tests, the value that blocks of the game most often start with.
    std::map<std::string, std::string> likely_defaults;

    /// The parts of `state`, or nothing if the file does not cover it.
    [[nodiscard]] std::optional<std::vector<const ModelChoices*>> parts_of(const BlockState& state) const;
};

/// @throws Error if it is no blockstate file, or is past the limits.
[[nodiscard]] BlockstateFile read_blockstate_file(const nlohmann::json& root, std::string_view file);

}  // namespace voxatlas::detail
