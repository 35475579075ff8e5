#pragma once

#include <memory>
#include <string>

#include "app/input_world.hpp"

namespace voxatlas::app {

/// Keeps the edits of the world in a window on disk, on a thread of its own. No call waits for the disk.
class Autosaver {
public:
    /// Takes the --save file, or the saved world that `subject` came from. With neither, the first edit
    /// makes a file in the user's data folder.
    /// @throws Error if another window has the file, or if it cannot be made.
    Autosaver(const Subject& subject, const Options& options);
    /// Writes what is left.
    ~Autosaver();

    /// `chunk` is what Scene::set_block returned.
    void record(ChunkKey key, std::shared_ptr<const Chunk> chunk);
    /// Cheap enough for every frame.
    void record(const Camera& camera);

    /// Something to tell the user once, such as where the edits go; usually empty.
    [[nodiscard]] std::string take_news();
    [[nodiscard]] bool has_news() const;
    /// Why edits are not reaching the disk, for as long as that lasts; else empty.
    [[nodiscard]] std::string trouble() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace voxatlas::app
