#pragma once

#include <filesystem>
#include <vector>

#include "app/options.hpp"

namespace voxatlas::app {

/// Refuses, before the work starts, an output that would destroy a file of the user's or cannot be written.
///
///     OutputGuard guard;
///     guard.add_inputs(options.world);
///     guard.check(options.output);
class OutputGuard {
public:
    void add_input(const std::filesystem::path& path);
    /// An atlas image or a pack, with the bases, the layout and the frames that would be read with it.
    void add_atlas(const std::filesystem::path& source, const ThemeOptions& options);
    /// The files in a folder that a theme took its tiles from.
    void add_inputs(const Theme& theme);
    void add_inputs(const WorldOptions& options);
    void add_inputs(const ViewOptions& options);

    /// @throws Error if `output` is one of the inputs under any name, is read-only, or cannot be made.
    void check(const std::filesystem::path& output) const;

    /// The same for a file that goes beside the output, and that the user did not name. If it exists, it must
    /// be `ours`, or the user must have given --force.
    void check_side_file(const std::filesystem::path& file, bool ours, bool force) const;

private:
    void add_bases(const ThemeOptions& options);

    std::vector<std::filesystem::path> inputs_;
};

}  // namespace voxatlas::app
