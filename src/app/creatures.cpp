#include "app/creatures.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <memory>
#include <optional>
#include <random>
#include <string>
#include <string_view>
#include <utility>

#include "app/cli/report.hpp"
#include "voxatlas/codec/image_file.hpp"
#include "voxatlas/core/assets.hpp"
#include "voxatlas/image/editing.hpp"
#include "voxatlas/sprites/asset_manager.hpp"
#include "voxatlas/sprites/frame.hpp"

namespace voxatlas::app {
namespace {

constexpr std::uint32_t kCreatureFrameMs = 125;  // Where no animation says.
constexpr int kCreatureColumns = 4;              // How far from the eye they are shown.

// Nothing if every frame is empty.
std::optional<Species> species_of_animation(const std::shared_ptr<AssetManager>& assets,
                                            SpriteAnimation animation) {
    constexpr std::size_t kFramesMeasured = 1000;
    constexpr float kTallestInBlocks = 6;
    const std::string name = assets->names().front();
    std::vector<float> middles;
    std::vector<float> bottoms;
    float tallest = 0;
    for (std::size_t step = 0; step < animation.frames.size() && middles.size() < kFramesMeasured; ++step) {
        const FrameInfo info = assets->info(name, animation.frames[step]);
        if (info.empty()) continue;
        const glm::vec2 corner(info.x, info.y);
        const glm::vec2 size(info.width, info.height);
        middles.push_back(corner.x + size.x / 2);
        bottoms.push_back(corner.y + size.y);
        tallest = std::max(tallest, size.y);
    }
    if (middles.empty()) return std::nullopt;
    // With no pivot, the feet go where most frames end.
    std::ranges::sort(middles);
    std::ranges::sort(bottoms);
    animation.plays = 0;  // A creature that had stopped would never start again.
    return Species{[assets, name](std::size_t index) { return assets->get(name, index); },
                   std::move(animation),
                   {middles[middles.size() / 2], bottoms[bottoms.size() * 9 / 10]},
                   std::max(16.0F, tallest / kTallestInBlocks)};
}

std::vector<Species> species_of_library(const std::filesystem::path& path) {
    constexpr std::size_t kMostSpecies = 64;
    const auto assets = std::make_shared<AssetManager>(path);
    for (const std::string& problem : assets->problems()) print_warning(problem);
    if (assets->names().empty()) throw Error(fmt::format("{}: holds no sprite library", path.string()));
    const std::string name = assets->names().front();

    std::vector<Species> all;
    const auto add = [&](SpriteAnimation animation) {
        if (auto species = species_of_animation(assets, std::move(animation)))
            all.push_back(std::move(*species));
    };
    for (std::size_t number = 0; number < assets->animation_count(name) && all.size() < kMostSpecies;
         ++number)
        add(assets->animation(name, number));
    if (all.empty()) add(SpriteAnimation::in_turn(assets->size(name), kCreatureFrameMs));
    if (all.empty()) throw Error(fmt::format("{}: has no frame to show", path.string()));
    // One character must be of one size, whatever it does.
    const float scale = std::ranges::max_element(all, {}, &Species::pixels_per_block)->pixels_per_block;
    for (Species& species : all) species.pixels_per_block = scale;
    return all;
}

bool is_terrain(const InputWorld& input) {
    return input.file.format == "terrain" || (input.saved && input.saved->facts().underlay.seed);
}

// Plants do not count.
std::optional<std::pair<int, BlockId>> highest_block(const ChunkColumn& column, int x, int z) {
    for (auto chunk = column.end(); chunk != column.begin();) {
        --chunk;
        for (int y = kChunkSide - 1; y >= 0; --y) {
            const int cell = cell_of({x, y, z});
            if (chunk->second->fill(cell) > Fill::shape)
                return std::pair(chunk->first * kChunkSide + y, chunk->second->block(cell));
        }
    }
    return std::nullopt;
}

}  // namespace

std::vector<Species> builtin_species() {
    std::vector<Species> all;
    for (const std::string_view name : {"sheep", "fox", "frog"}) {
        const std::string file = fmt::format("assets/atlases/creature_{}.png", name);
        const Image strip = decode_image(embedded_file(file), file);
        const int side = strip.height;
        std::vector<Sprite> frames;
        for (int x = 0; x < strip.width; x += side) {
            Frame frame = trim_frame(crop(strip, {x, 0, side, side}));
            frames.push_back({frame.info, std::make_shared<const Image>(std::move(frame.pixels))});
        }
        all.push_back({[frames](std::size_t index) { return frames[index]; },
                       SpriteAnimation::in_turn(frames.size(), kCreatureFrameMs), glm::vec2(side / 2, side),
                       14});
    }
    return all;
}

Creatures::Creatures(const InputWorld& input, const ViewOptions& options)
    : grazing_(!options.sprites), bounds_(input.source().bounds()) {
    if (options.sprites) {
        species_ = species_of_library(*options.sprites);
    } else if (is_terrain(input) && !options.unlit) {
        species_ = builtin_species();
    }
}

std::vector<Creatures::Creature> Creatures::populate(const ChunkColumn& column, ColumnKey key,
                                                     const BlockTable& blocks) const {
    constexpr int kTries = 24;
    std::mt19937_64 random(KeyHash()(key));
    const std::size_t wanted = grazing_ ? std::max<int>(0, static_cast<int>(random() % 6) - 2) : 2;
    const Box area = intersection(box_of(key), bounds_.value_or(kWholeWorld));
    std::vector<Creature> creatures;
    for (int attempt = 0; attempt < kTries && creatures.size() < wanted && !area.empty(); ++attempt) {
        const int x = area.min.x + static_cast<int>(random() % area.size().x);
        const int z = area.min.z + static_cast<int>(random() % area.size().z);
        const auto top = highest_block(column, x, z);
        if (!top) continue;
        const Block& ground = blocks[top->second];
        if (grazing_ ? ground.type == "grass_block" : ground.fill == Fill::opaque)
            creatures.push_back({{x + 0.5, top->first + 1, z + 0.5}, random() >> 8});
    }
    return creatures;
}

std::vector<Billboard> Creatures::around(const World& world, glm::dvec3 eye, double seconds) {
    std::vector<Billboard> billboards;
    to_next_frame_.reset();
    if (species_.empty()) return billboards;
    // From outside a build, those on its near side.
    if (bounds_)
        eye = glm::clamp(eye, glm::dvec3(bounds_->min), glm::dvec3(glm::max(bounds_->min, bounds_->max)));
    const ColumnKey centre = column_of(glm::ivec3(glm::floor(eye)));
    std::erase_if(by_column_, [&](const auto& entry) {
        return glm::any(glm::greaterThan(glm::abs(entry.first - centre), ColumnKey(kCreatureColumns)));
    });

    constexpr int kAcross = 2 * kCreatureColumns + 1;
    for (int slot = 0; slot < kAcross * kAcross; ++slot) {
        const ColumnKey key = centre + ColumnKey(slot % kAcross, slot / kAcross) - kCreatureColumns;
        if (!by_column_.contains(key)) {
            const std::shared_ptr<const ChunkColumn> column = world.loaded_column(key);
            if (!column) continue;
            by_column_[key] = populate(*column, key, world.blocks());
        }
        for (const Creature& creature : by_column_[key]) {
            const Species& kind = species_[(creature.random_bits >> 40) % species_.size()];
            const SpriteAnimation& animation = kind.animation;
            const double head_start =
                animation.start_seconds(creature.random_bits / 2 % animation.frames.size());
            const double played = std::fmod(head_start + seconds, animation.length_seconds());
            const std::size_t step = animation.step_at(played);
            Sprite sprite = kind.frame(animation.frames[step]);
            const glm::vec2 feet = sprite.info.pivot ? glm::vec2(0) : kind.feet;
            billboards.push_back({std::move(sprite), creature.position, feet, kind.pixels_per_block,
                                  creature.random_bits % 2 == 1});
            if (grazing_ || animation.frames.size() == 1) continue;
            const double left = std::max(0.0, animation.start_seconds(step + 1) - played);
            to_next_frame_ = std::min(to_next_frame_.value_or(left), left);
        }
    }
    return billboards;
}

}  // namespace voxatlas::app
