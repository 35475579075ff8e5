#include "voxatlas/terrain/detail/trees.hpp"

#include <algorithm>
#include <cstdlib>
#include <initializer_list>
#include <string>

namespace voxatlas::detail {
namespace {

using TreeKind = Trees::Kind;

constexpr int kTreeSpacing = 6;
constexpr int kGridOffset = limits::kCoordinate / 4 * kTreeSpacing;  // Keeps divisions positive.
constexpr float kConiferLine = 84;

/// Builds one tree. Positions are relative to its root.
class TreeBuilder {
public:
    TreeBuilder(const Trees::Put& put, const Noise& noise, const Trees::Tree& tree)
        : put_(put),
          noise_(noise),
          root_(tree.root),
          blocks_(tree.blocks),
          rng_(noise, tree.root + glm::ivec3(0, kTerrainHeight, 0)) {}

    void build(TreeKind kind) {
        switch (kind) {
            case TreeKind::oak: return oak();
            case TreeKind::great_oak: return great_oak();
            case TreeKind::birch:
                return foliage(trunk(6 + rng_.next_below(3)) - up(3), {2, 4, 5, 4, 2, 1, 0});
            case TreeKind::spruce: return spruce();
            case TreeKind::acacia: return acacia();
            case TreeKind::dark_oak: return dark_oak();
            case TreeKind::cherry: return cherry();
            case TreeKind::bush: return foliage(up(-1), {2, 4, 1});
            case TreeKind::boulder: return foliage(up(-2), {2, 4, 4, 2});
        }
    }

private:
    static glm::ivec3 up(int blocks) { return {0, blocks, 0}; }
    static glm::ivec3 quarter_turn(glm::ivec3 step) { return {-step.z, step.y, step.x}; }

    glm::ivec3 randomly_turned(glm::ivec3 step) {
        for (int turns = rng_.next_below(4); turns > 0; --turns) step = quarter_turn(step);
        return step;
    }

    void oak() {
        if (rng_.next_below(2) == 0) return foliage(trunk(5 + rng_.next_below(2)) - up(2), {4, 6, 5, 2});
        const glm::ivec3 top = trunk(6 + rng_.next_below(2));
        foliage(top - up(2), {5, 9, 8, 5, 1});
        foliage(top - up(3) + randomly_turned({2, 0, 1}), {2, 4, 2});
    }

    void great_oak() {
        const glm::ivec3 top = trunk(10 + rng_.next_below(2));
        glm::ivec3 outward = randomly_turned({4, 0, 1});
        for (int branch = 0; branch < 4; ++branch, outward = quarter_turn(outward)) {
            const glm::ivec3 fork = up(3 + rng_.next_below(4));
            foliage(log_line(fork, fork + outward + up(3)) - up(1), {4, 8, 5, 2});
        }
        foliage(top - up(1), {8, 13, 9, 4});
    }

    void spruce() {
        // The square of each tier's radius, from the tip down.
        constexpr std::array kTiers{0, 1, 0, 2, 1, 5, 1, 6, 2, 10, 4, 12};
        const int tiers = 8 + 2 * rng_.next_below(3);
        const glm::ivec3 tip = trunk(tiers - 2) + up(4);
        for (int tier = 0; tier < tiers; ++tier) disc(tip - up(tier), kTiers[tier], false);
    }

    void acacia() {
        const glm::ivec3 fork = trunk(3 + rng_.next_below(2));
        const glm::ivec3 lean = randomly_turned({2, 0, 1});
        foliage(log_line(fork, fork + lean + up(4)), {13, 5});
        foliage(log_line(fork, fork - lean + up(2)), {6, 2});
    }

    void dark_oak() {
        const int height = 6 + rng_.next_below(2);
        for (const glm::ivec3 foot : {glm::ivec3(1, -2, 0), glm::ivec3(0, -2, 1), glm::ivec3(1, -2, 1)})
            log_line(foot, foot + up(height));
        foliage(trunk(height) - up(1), {10, 18, 13, 5});
    }

    void cherry() {
        const glm::ivec3 fork = trunk(3);
        const glm::ivec3 lean = randomly_turned({2, 0, 1});
        foliage(log_line(fork, fork + lean + up(4)) - up(1), {8, 12, 8, 2});
        foliage(log_line(fork, fork - lean + up(3)) - up(1), {5, 8, 4});
    }

    // These two return their last block.
    glm::ivec3 trunk(int height) { return log_line(up(0), up(height - 1)); }

    glm::ivec3 log_line(glm::ivec3 from, glm::ivec3 to) {
        const glm::ivec3 span = to - from;
        const int steps = std::max({std::abs(span.x), std::abs(span.y), std::abs(span.z), 1});
        for (int step = 0; step <= steps; ++step) put_(root_ + from + span * step / steps, blocks_.trunk);
        return to;
    }

    // Discs of leaves from the bottom up, each given as the square of its radius.
    void foliage(glm::ivec3 bottom, std::initializer_list<int> layers) {
        for (const int layer : layers) {
            disc(bottom, layer, true);
            ++bottom.y;
        }
    }

    void disc(glm::ivec3 centre, int radius_squared, bool ragged) {
        int radius = 0;
        while ((radius + 1) * (radius + 1) <= radius_squared) ++radius;
        for (int z = -radius; z <= radius; ++z) {
            for (int x = -radius; x <= radius; ++x) {
                const glm::ivec3 position = centre + glm::ivec3(x, 0, z);
                const int distance = x * x + z * z;
                if (distance > radius_squared) continue;
                const bool on_border = distance > 2 && distance > radius_squared - 2;
                if (ragged && on_border && noise_.hash(root_ + position) % 4 == 0) continue;
                put_(root_ + position, blocks_.leaves);
            }
        }
    }

    const Trees::Put& put_;
    const Noise& noise_;
    glm::ivec3 root_;
    Trees::TreeBlocks blocks_;
    PositionRng rng_;
};

}  // namespace

Trees::Trees(std::uint64_t seed, BlockTable& blocks) : places_(seed, 14), groves_(seed, 15) {
    const auto wood = [&](const std::string& name) {
        return TreeBlocks{vanilla_block(blocks, name + "_log"), vanilla_block(blocks, name + "_leaves")};
    };
    const BlockId rock = vanilla_block(blocks, "mossy_cobblestone");
    blocks_by_kind_ = {wood("oak"),      wood("oak"),    wood("birch"), wood("spruce"),        wood("acacia"),
                       wood("dark_oak"), wood("cherry"), wood("oak"),   TreeBlocks{rock, rock}};
}

std::optional<Trees::Kind> Trees::choose(const Landscape& land, glm::ivec3 root) const {
    const glm::ivec2 place(root.x, root.z);
    PositionRng rng(places_, root);
    if (!rng.chance(0.04F + 0.72F * land.tree_density(place, root.y))) {
        if (rng.chance(0.04F + 0.2F * ramp(kSeaLevel + 3, kConiferLine, static_cast<float>(root.y))))
            return Kind::bush;
        return rng.chance(0.015F) ? std::optional(Kind::boulder) : std::nullopt;
    }
    const float climate = land.climate(place);
    if (rng.chance(ramp(0.3F, 0.5F, climate))) return Kind::acacia;
    if (rng.chance(ramp(-0.25F, -0.6F, climate))) return Kind::spruce;
    if (rng.chance(ramp(kConiferLine - 8, kConiferLine + 10, static_cast<float>(root.y))))
        return Kind::spruce;

    const float grove = groves_.at(place, 7);
    if (rng.chance(0.85F * ramp(0.3F, 0.45F, grove))) return Kind::cherry;
    if (rng.chance(0.7F * ramp(-0.4F, -0.55F, grove))) return Kind::dark_oak;
    if (rng.chance(0.1F + 0.6F * ramp(0.15F, 0.4F, groves_.at(place, 6)))) return Kind::birch;
    return rng.chance(0.12F) ? Kind::great_oak : Kind::oak;
}

glm::ivec2 Trees::site_near(glm::ivec2 place) const {
    const glm::ivec2 square = (place + kGridOffset) / kTreeSpacing;
    PositionRng rng(places_, {square.x, -1, square.y});
    const glm::ivec2 inner{rng.next_below(kTreeSpacing - 1), rng.next_below(kTreeSpacing - 1)};
    return square * kTreeSpacing - kGridOffset + inner;
}

std::optional<Trees::Tree> Trees::tree_at(const Landscape& land, glm::ivec3 root) const {
    const std::optional<Kind> kind = root.y > kSeaLevel ? choose(land, root) : std::nullopt;
    if (!kind) return std::nullopt;
    return Tree{root, *kind, blocks_by_kind_[static_cast<std::size_t>(*kind)]};
}

std::vector<Trees::Tree> Trees::reaching(const Landscape& land, glm::ivec2 low, glm::ivec2 high) const {
    const glm::ivec2 first = (low - kReach + kGridOffset) / kTreeSpacing * kTreeSpacing - kGridOffset;
    std::vector<glm::ivec2> sites;
    for (int z = first.y; z <= high.y + kReach; z += kTreeSpacing) {
        for (int x = first.x; x <= high.x + kReach; x += kTreeSpacing) sites.push_back(site_near({x, z}));
    }
    std::vector<int> heights(sites.size());
    land.heights(sites, heights);

    std::vector<Tree> trees;
    std::vector<glm::ivec2> roots;
    for (std::size_t i = 0; i < sites.size(); ++i) {
        if (const std::optional<Tree> tree = tree_at(land, {sites[i].x, heights[i], sites[i].y})) {
            trees.push_back(*tree);
            roots.push_back(sites[i]);
        }
    }
    std::vector<Ground> grounds(roots.size());
    land.grounds(roots, grounds);
    std::vector<Tree> standing;
    for (std::size_t i = 0; i < trees.size(); ++i) {
        const bool at_cave_mouth = grounds[i].cave_ceiling == grounds[i].height;
        if (grounds[i].fertile() && !at_cave_mouth) standing.push_back(trees[i]);
    }
    return standing;
}

void Trees::build(const Tree& tree, const Put& put) const {
    TreeBuilder(put, places_, tree).build(tree.kind);
}

// Each column also builds its neighbours' trees, in the same order, so overlapping leaves agree between them.
void Trees::grow(const Landscape& land, ColumnBuffer& buffer) const {
    for (const Tree& tree : reaching(land, buffer.origin(), buffer.origin() + (kChunkSide - 1))) {
        build(tree, [&](glm::ivec3 place, BlockId block) {
            const glm::ivec3 position = place - buffer.in_world({0, 0, 0});
            if (is_outside_column(position)) return;
            buffer.extend_to(position.y);
            BlockId& cell = buffer.at(position);
            const bool trunk_above_ground =
                block == tree.blocks.trunk && position.y >= buffer.ground(position.x, position.z).height;
            if (cell == kAir || trunk_above_ground) cell = block;
        });
    }
}

}  // namespace voxatlas::detail
