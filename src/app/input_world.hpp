#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "app/options.hpp"
#include "voxatlas/saves/saved_world.hpp"
#include "voxatlas/scene/scene.hpp"
#include "voxatlas/terrain/terrain.hpp"

namespace voxatlas::app {

/// The world that the options name, and what follows from it.
struct Subject {
    std::string name;
    WorldFile file;
    std::optional<Pose> start;  ///< Where terrain or a save is entered.
    bool streams = false;       ///< Is shown only as far as the view distance, not whole.

    std::optional<Camera> camera;              ///< Where a saved world was left.
    std::shared_ptr<const SavedSource> saved;  ///< The saved world that it is, or is clipped from.
    SaveFacts save_facts;                      ///< For a new saved world made from `file`.

    [[nodiscard]] const ChunkSource& source() const { return *file.source; }
};

enum class Extent {
    any,
    finite,  ///< Terrain is cut down to its sample box unless --bounds gives another. A save is whole.
};

/// Whether opening a file warns of the blocks that get a stand-in.
enum class UnknownBlocks { warn, keep_quiet };

/// An existing --save file stands in for the world that it was made from.
[[nodiscard]] Subject open_subject(const Options& options, Extent extent,
                                   UnknownBlocks unknown = UnknownBlocks::warn);

[[nodiscard]] bool is_same_file(const std::filesystem::path& a, const std::filesystem::path& b);

/// The first --atlas, else the world's own palette, else the default.
[[nodiscard]] Theme first_theme(const Subject& subject, const Options& options);

/// How a subject is first shown.
struct Shot {
    Camera camera;
    SceneOptions scene;
    gl::DrawOptions draw;
};

[[nodiscard]] Shot compose_shot(const Subject& subject, const Options& options);

/// A moving picture that a CPU draws has no time for fine detail.
enum class Haste { none, much };
[[nodiscard]] Haste haste_on(const gl::Context& context);

/// Sets the level of detail from the shot's camera and size.
void fit_detail(Shot& shot, const Subject& subject, const Options& options, Haste haste);

}  // namespace voxatlas::app
