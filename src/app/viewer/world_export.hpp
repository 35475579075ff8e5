#pragma once

#include <filesystem>
#include <memory>
#include <string>

#include "app/output_guard.hpp"
#include "app/viewer/jobs.hpp"
#include "voxatlas/formats/world_file.hpp"

namespace voxatlas::app {

/// The open world as it was when the user asked to write it. Any thread may then do that.
struct WorldExport {
    WorldFile file;  ///< Its source is a snapshot.
    std::shared_ptr<const Theme> theme;
    WorldOptions options;
    OutputGuard guard;  ///< Knows all that the window has open.

    // Each returns a message for the user. They throw an Error, or JobProgress::Cancelled, and then write
    // nothing.

    /// As `voxatlas convert` does.
    [[nodiscard]] std::string convert(const std::filesystem::path& output, JobProgress& progress) const;
    /// As `voxatlas mesh -o` does.
    [[nodiscard]] std::string write_model(const std::filesystem::path& output, JobProgress& progress) const;
};

}  // namespace voxatlas::app
