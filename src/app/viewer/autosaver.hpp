#pragma once

#include <memory>
#include <string>

#include "app/input_world.hpp"

namespace voxatlas::app {

/// Hears of the edits of a world, and keeps them on disk, on a thread of its own. No call waits for the disk.
class Autosaver {
public:
    /// Saves into `file`, or into the saved world that `input` came from. With neither, the first edit makes
    /// a file in the user's data folder.
    /// @throws Error if another window has the file, or if it cannot be made.
    Autosaver(const InputWorld& input, const std::optional<std::filesystem::path>& file, int threads = 0);
    /// Closes, and prints the error if that fails.
    ~Autosaver();

    /// Writes what is left, into a new file in the data folder if its own cannot be written. Later edits are
    /// not saved. @throws Error if edits are lost.
    void close();

    /// Cheap enough for every frame.
    void record_camera(const Pose& pose);

    /// Something to tell the user once, such as where the edits go; usually empty.
    [[nodiscard]] std::string take_news();
    [[nodiscard]] bool has_news() const;
    /// Why edits are not reaching the disk, for as long as that lasts; else empty.
    [[nodiscard]] std::string trouble() const;

private:
    struct State;

    void record(const BlockEdit& edit);

    std::unique_ptr<State> state_;
    std::shared_ptr<World> world_;
    std::optional<EditListener> listener_;
};

}  // namespace voxatlas::app
