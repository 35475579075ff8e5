#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <vector>

#include "voxatlas/core/progress.hpp"
#include "voxatlas/world/biome_cells.hpp"
#include "voxatlas/world/chunk.hpp"
#include "voxatlas/world/pose.hpp"

namespace voxatlas {

/// The chunks above one another at one x and z, by their y. Those of pure air are left out.
struct ChunkColumn : std::map<int, std::shared_ptr<const Chunk>> {
    using map::map;

    BiomeCells biomes{};
};

/// The block at a world position inside `column`, which may be null.
[[nodiscard]] inline BlockId block_in(const ChunkColumn* column, glm::ivec3 position) {
    if (column == nullptr) return kAir;
    const auto found = column->find(chunk_of(position).y);
    return found == column->end() ? kAir : found->second->block(cell_of(position));
}

/// Which of the game's skies and lights a world has.
enum class Environment { overworld, nether, end };

class CoarseColumn;
struct BlockEntity;
struct Census;

/// Where a world's blocks come from. Every member may be called from any thread, and several at once.
class ChunkSource {
public:
    virtual ~ChunkSource() = default;

    [[nodiscard]] virtual const BlockTable& blocks() const = 0;

    /// The same key always gives the same blocks.
    [[nodiscard]] virtual ChunkColumn load(ColumnKey key) const = 0;

    /// The block entities of a column, at most one for a cell. A save reads them from its files anew.
    [[nodiscard]] virtual std::vector<BlockEntity> block_entities(ColumnKey key) const;

    /// Adds the blocks of a column to `census`, which has a count for every id. Returns how many there are.
    virtual std::uint64_t count(ColumnKey key, Census& census) const;

    /// Says what a coarse column is made from: by default, the columns under it. A source that can compute
    /// coarse cells directly writes them instead.
    virtual void downsample(CoarseColumn& coarse) const;

    /// A box outside which all is air. Nothing if the source is endless.
    [[nodiscard]] virtual std::optional<Box> bounds() const = 0;

    /// Whether it is shown only as far as the view distance, as terrain and saves are.
    /// A build is shown whole.
    [[nodiscard]] virtual bool streams() const { return !bounds(); }

    /// Where a camera starts. Nothing for a build that is to be framed from outside.
    [[nodiscard]] virtual std::optional<Pose> first_view() const { return std::nullopt; }

    /// The columns that touch `area` and may hold a block, in a fixed order.
    [[nodiscard]] virtual std::vector<ColumnKey> columns_in(const Box& area) const;

    /// About where the highest blocks in `area` end, without loading any. It only guides the level of detail.
    [[nodiscard]] virtual int skyline(const Box& /*area*/) const {
        return bounds().value_or(kWholeWorld).max.y;
    }

    /// What colours grass and leaves at an x and z: from -1, cold, through 0, temperate, to 1, dry.
    [[nodiscard]] virtual float climate(glm::ivec2 /*place*/) const { return 0; }

    [[nodiscard]] virtual Environment environment() const { return Environment::overworld; }
};

/// The blocks of `source` inside `box`, where they were; outside is air.
[[nodiscard]] std::shared_ptr<const ChunkSource> clip(std::shared_ptr<const ChunkSource> source,
                                                      const Box& box);

/// How many blocks of each id a bounded source holds, and the tight box round them.
struct Census {
    std::vector<std::uint64_t> counts;  ///< By id; air is not counted.
    Box box;

    [[nodiscard]] std::uint64_t total() const;
};

/// Hears of the box round the blocks counted so far, and of their number. It throws to end the count.
using CensusCheck = std::function<void(const Box& box, std::uint64_t blocks)>;

/// Starts with columns from all over the source, so that `check` soon learns how far it reaches.
[[nodiscard]] Census take_census(const ChunkSource& source, int threads = 0, const Progress& progress = {},
                                 const CensusCheck& check = {});

/// Those of a bounded source, by y, z and x.
[[nodiscard]] std::vector<BlockEntity> all_block_entities(const ChunkSource& source, int threads = 0,
                                                          const Progress& progress = {});

}  // namespace voxatlas
