#include "voxatlas/formats/detail/connected_source.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

#include "voxatlas/world/block_entity.hpp"
#include "voxatlas/world/world.hpp"

namespace voxatlas::detail {
namespace {

enum class Connector { none, fence, gate, pane, wall, wire, stairs, door, chest };

// Clockwise from above. A side is an index into these.
constexpr std::array<const char*, 4> kSideWords{"north", "east", "south", "west"};
constexpr std::array<glm::ivec3, 4> kSideSteps{{{0, 0, -1}, {1, 0, 0}, {0, 0, 1}, {-1, 0, 0}}};
constexpr glm::ivec3 kStepUp{0, 1, 0};

constexpr int turned(int side, int quarters) { return (side + quarters) % 4; }

Connector connector_named(std::string_view name) {
    if (name.ends_with("_fence")) return Connector::fence;
    if (name.ends_with("_fence_gate")) return Connector::gate;
    if (name.ends_with("_pane") || name.ends_with("_bars")) return Connector::pane;
    if (name.ends_with("_wall")) return Connector::wall;
    if (name == "redstone_wire") return Connector::wire;
    if (name.ends_with("_stairs")) return Connector::stairs;
    if (name.ends_with("_door")) return Connector::door;
    return name == "chest" || name == "trapped_chest" ? Connector::chest : Connector::none;
}

// What the connections need to know of one state.
struct ConnectingBlock {
    explicit ConnectingBlock(const Block& block)
        : state(BlockState::parse(block.state)),
          kind(state.name_space() == "minecraft" ? connector_named(state.bare_name()) : Connector::none),
          is_cube(block.fill == Fill::opaque || block.fill == Fill::glass || state.name.ends_with("_glass")) {
        const auto word = std::ranges::find(kSideWords, state["facing"]);
        if (word != kSideWords.end()) facing = static_cast<int>(word - kSideWords.begin());
    }

    [[nodiscard]] bool lacks_connections() const {
        switch (kind) {
            case Connector::none:
            case Connector::gate: return false;
            case Connector::stairs: return facing && state.satisfies("shape=");
            case Connector::door: return !facing || state.satisfies("hinge=");
            case Connector::chest: return facing && state.satisfies("type=");
            default: return state.satisfies("north= east= south= west=");
        }
    }

    [[nodiscard]] bool is_solid_toward(int side) const {
        return is_cube || (kind == Connector::stairs && facing == side);
    }

    BlockState state;
    Connector kind;
    bool is_cube;
    std::optional<int> facing;
};

// The blocks of a column and of those beside it. For one thread.
class ConnectionFinder {
public:
    explicit ConnectionFinder(World& world) : world_(&world) {}

    const ConnectingBlock& block(BlockId id) {
        return blocks_.try_emplace(id, world_->blocks()[id]).first->second;
    }

    BlockState connected_state(glm::ivec3 cell) {
        const ConnectingBlock& own = at(cell);
        BlockState state = own.state;
        switch (own.kind) {
            case Connector::stairs: state.properties["shape"] = stairs_shape(cell); break;
            case Connector::door: copy_other_door_half(cell, state); break;
            case Connector::chest: pair_chest(cell, state); break;
            case Connector::wire: connect_wire(cell, state); break;
            default: connect_sides(cell, state);
        }
        return state;
    }

private:
    const ConnectingBlock& at(glm::ivec3 cell) {
        std::shared_ptr<const ChunkColumn>& column = columns_[column_of(cell)];
        if (!column) column = world_->column(column_of(cell));
        return block(block_in(column.get(), cell));
    }

    bool joins(glm::ivec3 cell, int side) {
        const ConnectingBlock& own = at(cell);
        const ConnectingBlock& other = at(cell + kSideSteps[side]);
        if (other.kind == Connector::gate)
            return own.kind != Connector::pane && other.facing.value_or(0) % 2 != side % 2;
        if (other.kind == Connector::fence) {
            const auto is_wooden = [](const ConnectingBlock& fence) {
                return fence.state.bare_name() != "nether_brick_fence";
            };
            return own.kind == Connector::fence && is_wooden(own) == is_wooden(other);
        }
        if (other.kind == Connector::pane || other.kind == Connector::wall)
            return own.kind != Connector::fence;
        return other.is_solid_toward(turned(side, 2));
    }

    void connect_sides(glm::ivec3 cell, BlockState& state) {
        const bool is_wall = at(cell).kind == Connector::wall;
        std::array<bool, 4> joined{};
        for (int side = 0; side < 4; ++side) {
            joined[side] = joins(cell, side);
            const char* height = joined[side] ? "low" : "none";
            state.properties[kSideWords[side]] = is_wall ? height : joined[side] ? "true" : "false";
        }
        if (!is_wall) return;
        const bool straight = joined[0] == joined[2] && joined[1] == joined[3] && joined[0] != joined[1];
        const bool bears_load = at(cell + kStepUp).state.bare_name() != "air";
        state.properties.emplace("up", straight && !bears_load ? "false" : "true");
    }

    static bool takes_wire(const ConnectingBlock& other, int side) {
        const std::string_view name = other.state.bare_name();
        if (name == "repeater") return other.facing.value_or(0) % 2 == side % 2;
        if (name == "observer") return other.facing == side;
        constexpr std::array<std::string_view, 12> kSourceEndings{
            "redstone_wire",  "redstone_torch",    "redstone_wall_torch",
            "redstone_block", "comparator",        "lever",
            "_button",        "_pressure_plate",   "detector_rail",
            "tripwire_hook",  "daylight_detector", "trapped_chest"};
        return std::ranges::any_of(kSourceEndings, [&](std::string_view end) { return name.ends_with(end); });
    }

    std::string_view wire_toward(glm::ivec3 cell, int side) {
        const glm::ivec3 beside = cell + kSideSteps[side];
        const bool climbs = !at(cell + kStepUp).is_cube && at(beside + kStepUp).kind == Connector::wire;
        if (climbs) return at(beside).is_cube ? "up" : "side";
        const bool descends = !at(beside).is_cube && at(beside - kStepUp).kind == Connector::wire;
        return descends || takes_wire(at(beside), side) ? "side" : "none";
    }

    // Wire runs on through its cell along any axis that nothing crosses.
    void connect_wire(glm::ivec3 cell, BlockState& state) {
        std::array<std::string_view, 4> ways;
        for (int side = 0; side < 4; ++side) ways[side] = wire_toward(cell, side);
        for (int side = 0; side < 4; ++side) {
            const bool crossed = ways[turned(side, 1)] != "none" || ways[turned(side, 3)] != "none";
            state.properties[kSideWords[side]] = ways[side] == "none" && !crossed ? "side" : ways[side];
        }
    }

    // Stairs turn a corner where others cross their high or low end, unless they continue a straight run.
    const char* stairs_shape(glm::ivec3 cell) {
        const ConnectingBlock& own = at(cell);
        const int facing = own.facing.value_or(0);
        const auto stairs_facing = [&](int side) {
            const ConnectingBlock& other = at(cell + kSideSteps[side]);
            const bool level = (other.state["half"] == "top") == (own.state["half"] == "top");
            return other.kind == Connector::stairs && level ? other.facing : std::nullopt;
        };
        const std::optional<int> ahead = stairs_facing(facing);
        const std::optional<int> behind = stairs_facing(turned(facing, 2));
        if (ahead && *ahead % 2 != facing % 2 && stairs_facing(turned(*ahead, 2)) != facing)
            return ahead == turned(facing, 3) ? "outer_left" : "outer_right";
        if (behind && *behind % 2 != facing % 2 && stairs_facing(*behind) != facing)
            return behind == turned(facing, 3) ? "inner_left" : "inner_right";
        return "straight";
    }

    // Old files keep a door's direction in its lower half and its hinge in the upper.
    void copy_other_door_half(glm::ivec3 cell, BlockState& state) {
        const bool upper = state["half"] == "upper";
        const BlockState& other = at(upper ? cell - kStepUp : cell + kStepUp).state;
        if (other.name != state.name || (other["half"] == "upper") == upper) return;
        for (const char* key : {"facing", "open", "hinge", "powered"}) {
            if (!other[key].empty()) state.properties.emplace(key, other[key]);
        }
    }

    // Only two alone make a pair: the old game allowed no third beside them.
    void pair_chest(glm::ivec3 cell, BlockState& state) {
        const ConnectingBlock& own = at(cell);
        const auto is_twin = [&](glm::ivec3 other_cell) {
            const ConnectingBlock& other = at(other_cell);
            return other.state.name == own.state.name && other.facing == own.facing &&
                   other.lacks_connections();
        };
        for (const int quarters : {1, 3}) {
            const glm::ivec3 step = kSideSteps[turned(own.facing.value_or(0), quarters)];
            if (is_twin(cell + step) && !is_twin(cell - step) && !is_twin(cell + 2 * step))
                state.properties["type"] = quarters == 1 ? "left" : "right";
        }
    }

    World* world_;
    std::unordered_map<ColumnKey, std::shared_ptr<const ChunkColumn>, KeyHash> columns_;
    std::unordered_map<BlockId, ConnectingBlock> blocks_;
};

class ConnectedSource final : public ChunkSource {
public:
    explicit ConnectedSource(std::shared_ptr<const ChunkSource> source)
        : world_(std::move(source), kCacheBytes) {}

    [[nodiscard]] const BlockTable& blocks() const override { return world_.blocks(); }
    [[nodiscard]] std::optional<Box> bounds() const override { return world_.source().bounds(); }
    [[nodiscard]] std::vector<ColumnKey> columns_in(const Box& area) const override {
        return world_.source().columns_in(area);
    }
    [[nodiscard]] std::vector<BlockEntity> block_entities(ColumnKey key) const override {
        return world_.source().block_entities(key);
    }

    [[nodiscard]] ChunkColumn load(ColumnKey key) const override {
        ChunkColumn column = *world_.column(key);
        ConnectionFinder finder(world_);
        for (auto& [y, chunk] : column) {
            std::vector<BlockId> lacking;
            for (const BlockId id : chunk->palette()) {
                if (finder.block(id).lacks_connections()) lacking.push_back(id);
            }
            if (lacking.empty()) continue;
            std::ranges::sort(lacking);
            ChunkCells cells;
            chunk->copy_to(cells);
            const glm::ivec3 corner = ChunkKey(key.x, y, key.y) * kChunkSide;
            for (int cell = 0; cell < kChunkCells; ++cell) {
                if (std::ranges::binary_search(lacking, cells[cell]))
                    cells[cell] = blocks().intern(finder.connected_state(corner + position_of(cell)).text());
            }
            chunk = std::make_shared<const Chunk>(cells, blocks());
        }
        return column;
    }

private:
    static constexpr std::size_t kCacheBytes = 64 << 20;

    mutable World world_;  // So that a column is read once for itself and its neighbours.
};

}  // namespace

std::shared_ptr<const ChunkSource> with_connections(std::shared_ptr<const ChunkSource> source) {
    return std::make_shared<ConnectedSource>(std::move(source));
}

}  // namespace voxatlas::detail
