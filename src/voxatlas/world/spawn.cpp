#include "voxatlas/world/spawn.hpp"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>
#include <glm/trigonometric.hpp>
#include <vector>

#include "voxatlas/world/land_survey.hpp"
#include "voxatlas/world/viewpoint.hpp"
#include "voxatlas/world/world.hpp"

namespace voxatlas {
namespace {

bool is_view_of_land(LandSurvey& land, const Pose& eye) {
    const glm::ivec3 cell(glm::floor(eye.position));
    if (!land.is_finished({cell.x, cell.z}) || land.block(cell).fill == Fill::opaque) return false;
    return std::ranges::any_of(
        kColumnsRound, [&](ColumnKey offset) { return !land.column(column_of(cell) + offset).empty(); });
}

std::optional<glm::ivec2> land_in_column(LandSurvey& land, ColumnKey key, glm::ivec2 wanted) {
    if (land.column(key).empty()) return std::nullopt;
    std::optional<glm::ivec2> nearest;
    const auto distance = [&](glm::ivec2 place) { return glm::length(glm::dvec2(place - wanted)); };
    for (int cell = 0; cell < kChunkSide * kChunkSide; ++cell) {
        const glm::ivec2 place = key * kChunkSide + glm::ivec2(cell % kChunkSide, cell / kChunkSide);
        if ((!nearest || distance(place) < distance(*nearest)) && land.has_land(place)) nearest = place;
    }
    return nearest;
}

// Farther out it tries ever fewer columns, so that a huge save of nothing but air is soon given up.
std::optional<glm::ivec2> land_within(LandSurvey& land, const Box& area, glm::ivec2 wanted) {
    constexpr std::size_t kThinning = 32;
    std::vector<ColumnKey> keys = land.source().columns_in(area);
    std::ranges::stable_sort(keys, {}, [&](ColumnKey key) {
        return glm::length(glm::dvec2(key * kChunkSide + kChunkSide / 2 - wanted));
    });
    for (std::size_t i = 0; i < keys.size(); i += 1 + i / kThinning) {
        if (const std::optional<glm::ivec2> place = land_in_column(land, keys[i], wanted)) return place;
        land.forget_columns();
    }
    return std::nullopt;
}

std::optional<glm::ivec2> land_near(LandSurvey& land, glm::ivec2 wanted) {
    constexpr int kNear = 256;
    if (land.has_land(wanted)) return wanted;
    const Box near{{wanted.x - kNear, kWholeWorld.min.y, wanted.y - kNear},
                   {wanted.x + kNear, kWholeWorld.max.y, wanted.y + kNear}};
    const std::optional<glm::ivec2> place = land_within(land, near, wanted);
    return place ? place : land_within(land, kWholeWorld, wanted);
}

// The usual one, unless another has more land ahead.
double yaw_towards_land(LandSurvey& land, glm::ivec2 place) {
    constexpr std::array kDistances{3.0, 12.0, 40.0, 96.0};
    constexpr int kTurns = 8;
    double best = kOverviewYaw;
    std::ptrdiff_t most = 0;
    for (int turn = 0; turn < kTurns && most < std::ssize(kDistances); ++turn) {
        const double yaw = std::fmod(kOverviewYaw + 360.0 * turn / kTurns, 360);
        const glm::dvec2 ahead(std::sin(glm::radians(yaw)), -std::cos(glm::radians(yaw)));
        const std::ptrdiff_t found = std::ranges::count_if(kDistances, [&](double distance) {
            return land.has_land(place + glm::ivec2(glm::round(ahead * distance)));
        });
        if (found <= most) continue;
        most = found;
        best = yaw;
    }
    return best;
}

// A little above whatever stands there, since the height that a save gives is often underground.
Pose view_from_above(LandSurvey& land, glm::dvec3 spawn) {
    constexpr int kRadius = 4;
    constexpr int kHeadroom = 4;
    const glm::ivec3 centre(glm::floor(spawn));
    std::optional<int> ground;
    for (int z = centre.z - kRadius; z <= centre.z + kRadius; ++z) {
        for (int x = centre.x - kRadius; x <= centre.x + kRadius; ++x)
            ground = std::max(ground, land.top({x, z}));
    }
    return {{spawn.x, ground.value_or(centre.y) + 1 + kHeadroom, spawn.z},
            yaw_towards_land(land, {centre.x, centre.z}),
            kLandscapePitch};
}

}  // namespace

Environment environment_of(std::string_view dimension) {
    if (dimension == "nether") return Environment::nether;
    return dimension == "end" ? Environment::end : Environment::overworld;
}

glm::dvec3 clamp_spawn(const ChunkSource& source, glm::dvec3 spawn) {
    const Box box = source.bounds().value();
    return box.empty() ? spawn : glm::clamp(spawn, glm::dvec3(box.min), glm::dvec3(box.max) - 0.5);
}

Pose view_at_entrance(const ChunkSource& source, const Entrance& entrance) {
    LandSurvey land(source, entrance.is_finished);
    if (entrance.player && is_view_of_land(land, *entrance.player)) return *entrance.player;

    glm::dvec3 spawn = clamp_spawn(source, entrance.spawn);
    const glm::ivec2 wanted(glm::floor(glm::dvec2(spawn.x, spawn.z)));
    const std::optional<glm::ivec2> place = land_near(land, wanted);
    // Unfinished land is better than none.
    if (!place && entrance.is_finished) return view_at_entrance(source, {.spawn = entrance.spawn});
    if (place && *place != wanted) spawn = {place->x + 0.5, spawn.y, place->y + 0.5};
    if (place && source.environment() != Environment::overworld) {
        if (const std::optional<Pose> view = best_view_near(land, *place)) return *view;
    }
    return view_from_above(land, spawn);
}

}  // namespace voxatlas
