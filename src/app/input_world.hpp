#pragma once

#include <memory>
#include <optional>
#include <string>

#include "app/options.hpp"
#include "voxatlas/saves/saved_world.hpp"
#include "voxatlas/world/world.hpp"

namespace voxatlas::app {

/// The world that a command line names, cut to its --bounds.
struct InputWorld {
    std::string name;
    WorldFile file;
    std::shared_ptr<World> world;  ///< Over `file.source`.
    bool whole = false;            ///< It was asked for with bounds, so it does not stream.
    bool has_tight_bounds = false;

    std::shared_ptr<const SavedSource> saved;  ///< The saved world that it is, or is cut from.
    SaveFacts save_facts;                      ///< For a new saved world made from `file`.

    [[nodiscard]] const ChunkSource& source() const { return *file.source; }
    [[nodiscard]] bool streams() const { return !whole && source().streams(); }
};

/// What a command needs of its world.
struct WorldNeeds {
    bool bounded = false;  ///< Terrain is cut to its sample box unless --bounds gives another.
    bool all_cubes = false;
    bool warn_of_unknown_blocks = true;
    bool follow_player = false;  ///< As in OpenOptions.
    /// If this saved world exists, it stands in for the world that it was made from.
    std::optional<std::filesystem::path> resume;
};

[[nodiscard]] InputWorld open_input_world(const WorldOptions& options, const WorldNeeds& needs = {});

/// The first --atlas, else the world's own palette, else the default.
[[nodiscard]] Theme first_theme(const InputWorld& input, const WorldOptions& options);

}  // namespace voxatlas::app
