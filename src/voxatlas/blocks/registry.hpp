#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "voxatlas/blocks/block.hpp"
#include "voxatlas/blocks/block_state.hpp"

namespace voxatlas {

namespace detail {
class ShapeLibrary;
}

/// An entry of `assets/blocks.toml`.
struct BlockType {
    Fill fill = Fill::opaque;
    std::string shape;  ///< Empty for a cube.
    Face pointer = Face::north;
    bool wet = false;
    bool liquid = false;
};

/// Says what a block is. Its data is blocks.toml, block_rules.toml and shapes.toml in `assets`. Safe on any
/// thread.
class BlockRegistry {
public:
    [[nodiscard]] static const BlockRegistry& builtin();
    ~BlockRegistry();

    /// Never fails: a name that it does not know gets a stand-in, guessed from its words.
    [[nodiscard]] Block resolve(std::string_view text) const;

    [[nodiscard]] const std::map<std::string, BlockType, std::less<>>& types() const { return types_; }
    [[nodiscard]] bool is_always_opaque(const std::string& type) const {
        return types_.at(type).fill == Fill::opaque && types_.at(type).shape.empty();
    }

    /// A state for each block that looks unlike the others, with related ones together.
    [[nodiscard]] const std::vector<std::string>& catalogue() const { return catalogue_; }

private:
    struct Rule {
        std::string pattern, condition, type, shape;
    };
    struct LampRule {
        std::string pattern, condition;
        int level;
    };
    struct Match {
        std::string type, shape;
    };

    BlockRegistry();

    [[nodiscard]] std::optional<Match> match(std::string_view name, const BlockState& state,
                                             int depth = 0) const;
    [[nodiscard]] std::optional<Match> material(const std::string& name, const BlockState& state,
                                                int depth) const;
    [[nodiscard]] int light_of(const BlockState& state) const;
    [[nodiscard]] Match guess(std::string_view name, const BlockState& state) const;

    std::map<std::string, BlockType, std::less<>> types_;
    std::vector<Rule> rules_;
    std::vector<LampRule> lamps_;
    std::vector<std::string> catalogue_;
    std::unique_ptr<detail::ShapeLibrary> shapes_;
};

/// The state of colour `index` (1 to 255) in a .vox file.
[[nodiscard]] std::string vox_colour_state(int index);

}  // namespace voxatlas
