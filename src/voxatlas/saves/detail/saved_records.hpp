#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "voxatlas/saves/detail/saved_biomes.hpp"
#include "voxatlas/saves/saved_world.hpp"

/// All of a saved world but its chunks, as gzipped NBT. `file` is the name that errors give.
namespace voxatlas::detail {

inline constexpr std::string_view kWorldRecord = "world";
inline constexpr std::string_view kContentsRecord = "contents";
inline constexpr std::string_view kCameraRecord = "camera";

/// Goes up whenever a seed gives other blocks than before. The older generators must then be kept.
inline constexpr int kGeneratorVersion = 1;

struct SavedRecords {
    Bytes world;
    Bytes contents;
    Bytes camera;
};

/// What changes along with the chunks.
struct SavedContents {
    std::vector<std::string> states;  ///< By the numbers that chunks use.
    std::uint64_t digest = 0;         ///< The sum of the chunks' checksums.
};

[[nodiscard]] Bytes contents_record(const SavedContents& contents);
[[nodiscard]] SavedContents read_contents_record(ByteSpan bytes, std::string_view file);

[[nodiscard]] Bytes camera_record(const std::optional<Pose>& camera);
[[nodiscard]] std::optional<Pose> read_camera_record(ByteSpan bytes, std::string_view file);

/// What is written once, when the file is made.
[[nodiscard]] Bytes world_record(const WorldFile& world, const SaveFacts& facts, std::string_view file,
                                 int threads = 0, const SavedBiomes& biomes = {});

/// Borrows `file`.
class WorldRecord {
public:
    WorldRecord(ByteSpan bytes, std::string_view file);

    /// @throws Error if the terrain is that of a newer generator.
    [[nodiscard]] Underlay underlay() const;
    [[nodiscard]] std::string made_from() const;
    [[nodiscard]] SavedBiomes biomes() const;
    /// Today's form of one of the file's block states.
    [[nodiscard]] std::string upgraded(const std::string& state) const;
    /// Fills in all of a world but its format and its source.
    void copy_into(WorldFile& world) const;
    /// One whose block was changed is left out. `source` has the file's blocks, and `states` are its own.
    [[nodiscard]] std::vector<BlockEntity> block_entities(std::shared_ptr<const ChunkSource> source,
                                                          const std::vector<std::string>& states) const;

private:
    [[nodiscard]] nbt::Fields fields() const { return {root_, file_}; }

    nbt::Compound root_;
    std::string_view file_;
};

}  // namespace voxatlas::detail
