#pragma once

#include <filesystem>
#include <memory>
#include <optional>

#include "voxatlas/saves/saved_world.hpp"

namespace voxatlas {

struct NewSaveOptions {
    SaveFacts facts;
    ChunksByKey edits;            ///< They lie over the world's chunks, and share its ids.
    bool replace = false;         ///< Whether the file may exist. It is refused anyway while it has a writer.
    bool require_blocks = false;  ///< Whether a world of only air is an Error.
    int threads = 0;
    Progress progress;
};

/// The one writer that a saved world may have, among all programs. Use it from one thread at a time.
class SavedWorldWriter {
public:
    /// Carries on with the file that `saved` was read from, which need not be writable yet.
    /// @throws Error if it has a writer, or has changed since.
    explicit SavedWorldWriter(const SavedSource& saved);

    /// Makes a file of `world`, whole or not at all. With an underlay, `world` must be that underlay or a
    /// saved world over it, and only the changed chunks are stored. Without, it must be bounded.
    SavedWorldWriter(const std::filesystem::path& path, const WorldFile& world,
                     const NewSaveOptions& options);

    SavedWorldWriter(const SavedWorldWriter&) = delete;
    SavedWorldWriter& operator=(const SavedWorldWriter&) = delete;
    ~SavedWorldWriter();

    /// Refuses a file whose content another program has changed, since the two states would be mixed.
    /// Stores all of it or none, and returns once it is on the disk. After an Error, it may be tried again.
    void write(const ChunksByKey& chunks, const BlockTable& blocks, const std::optional<Pose>& camera);

private:
    class Claim;

    void remember_content();

    std::filesystem::path path_;
    std::unique_ptr<Claim> claim_;
    // What the file held after our last write.
    Bytes world_record_;
    std::uint64_t digest_ = 0;
};

}  // namespace voxatlas
