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

/// The TOML texts that define a registry. Those in `assets` say what their fields mean.
struct BlockDefinitions {
    std::string_view types;   ///< As blocks.toml. It must have "stone", which is the last stand-in.
    std::string_view rules;   ///< As block_rules.toml.
    std::string_view shapes;  ///< As shapes.toml.

    [[nodiscard]] static BlockDefinitions builtin();
};

/// Says what a block is. It owns the shapes that its blocks point to. Safe on any thread.
class BlockRegistry {
public:
    /// The definitions are trusted: they come with the program, not from its users.
    explicit BlockRegistry(const BlockDefinitions& definitions);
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

/// A new registry of our own blocks. Making one takes milliseconds, so pass it on to whatever else needs it.
[[nodiscard]] std::shared_ptr<const BlockRegistry> make_builtin_registry();

/// The state of colour `index` (1 to 255) in a .vox file.
[[nodiscard]] std::string vox_colour_state(int index);

}  // namespace voxatlas
