#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

#include "voxatlas/formats/world_file.hpp"
#include "voxatlas/world/pose.hpp"

/// Our own format, .voxatlas. docs/saved-worlds.md specifies it.
namespace voxatlas {

inline constexpr std::string_view kSavedWorldExtension = ".voxatlas";
/// The SaveFacts::made_from of a file that holds only the edits over a game's own Generator.
inline constexpr std::string_view kMadeFromGenerator = "generator";

/// What shows where a saved world has no chunk of its own. With neither, air does.
struct Underlay {
    std::optional<std::int64_t> seed;      ///< Of terrain.
    std::filesystem::path minecraft_save;  ///< Absolute.
    std::string dimension;                 ///< Of that save. Empty: the first that it has.

    [[nodiscard]] bool empty() const { return !seed && minecraft_save.empty(); }
};

/// What a saved world holds besides a WorldFile.
struct SaveFacts {
    Underlay underlay;
    std::string made_from;  ///< Any name for the world that it began as.
    std::optional<Pose> camera;
};

using ChunksByKey = std::unordered_map<ChunkKey, std::shared_ptr<const Chunk>, KeyHash>;

/// A saved world's blocks as they were when it was opened. They are kept in memory, compressed.
class SavedSource final : public ChunkSource {
public:
    /// Empty; open_saved_world() fills it.
    explicit SavedSource(const BlockTableOptions& options) : own_blocks_(options) {}

    [[nodiscard]] const BlockTable& blocks() const override {
        return underlay_ ? underlay_->blocks() : own_blocks_;
    }
    [[nodiscard]] ChunkColumn load(ColumnKey key) const override;
    /// Without those whose block was replaced by another kind.
    [[nodiscard]] std::vector<BlockEntity> block_entities(ColumnKey key) const override;
    void downsample(CoarseColumn& coarse) const override;
    /// Tight if there is no underlay.
    [[nodiscard]] std::optional<Box> bounds() const override;
    [[nodiscard]] std::vector<ColumnKey> columns_in(const Box& area) const override;
    [[nodiscard]] bool streams() const override { return underlay_ || spawn_; }
    /// Where its camera was left, if it was ever opened in a window.
    [[nodiscard]] std::optional<Pose> first_view() const override;
    [[nodiscard]] int skyline(const Box& area) const override;
    [[nodiscard]] float climate(glm::ivec2 place) const override {
        return underlay_ ? underlay_->climate(place) : 0;
    }
    [[nodiscard]] Environment environment() const override { return environment_; }

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    [[nodiscard]] const SaveFacts& facts() const { return facts_; }
    /// Null if there is none.
    [[nodiscard]] const ChunkSource* underlay() const { return underlay_.get(); }
    /// Changes with any block of the file.
    [[nodiscard]] std::uint64_t digest() const { return digest_; }

    /// The chunks that the file itself holds, those of pure air too.
    [[nodiscard]] std::vector<ChunkKey> stored_keys() const;
    [[nodiscard]] std::shared_ptr<const Chunk> stored_chunk(ChunkKey key) const;

private:
    friend WorldFile open_saved_world(const std::filesystem::path& path, const OpenOptions& options);

    std::filesystem::path path_;
    SaveFacts facts_;
    std::shared_ptr<const ChunkSource> underlay_;
    BlockTable own_blocks_;
    std::vector<BlockId> ids_;                                     // By the file's numbers.
    std::map<std::pair<int, int>, std::map<int, Bytes>> columns_;  // By z and x, then by y.
    std::unordered_map<ColumnKey, std::vector<BlockEntity>, KeyHash> block_entities_;
    std::map<std::pair<int, int>, BiomeCells> biomes_;  // By z and x.
    std::optional<glm::dvec3> spawn_;
    Environment environment_ = Environment::overworld;
    Box stored_box_;
    std::uint64_t digest_ = 0;
};

[[nodiscard]] bool is_saved_world(const std::filesystem::path& path);

/// Its source is a SavedSource. Works while another program is writing to the file.
/// @throws Error if the file is damaged or from a newer version, or if its underlay has gone.
[[nodiscard]] WorldFile open_saved_world(const std::filesystem::path& path, const OpenOptions& options = {});

}  // namespace voxatlas
