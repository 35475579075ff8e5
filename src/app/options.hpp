#pragma once

#include <cstdint>
#include <filesystem>
#include <glm/vec2.hpp>
#include <optional>
#include <string>
#include <vector>

#include "voxatlas/mesh/mesher.hpp"
#include "voxatlas/packs/load_theme.hpp"
#include "voxatlas/world/layer_range.hpp"
#include "voxatlas/world/pose.hpp"

// The groups of options that several commands share. Each command has a struct of its own, which holds these.
namespace voxatlas::app {

inline constexpr glm::ivec2 kDefaultSize{1280, 720};

/// Which world, in which look, meshed how.
struct WorldOptions {
    std::optional<std::filesystem::path> path;  ///< Left out: the showcase, or terrain.
    bool showcase = false;
    std::optional<std::int64_t> seed;
    std::optional<Box> bounds;
    std::string dimension;  ///< As in OpenOptions.

    std::vector<std::filesystem::path> atlases;
    ThemeOptions theme;
    bool tint = true;

    MesherOptions mesher;
    int threads = 0;
};

/// The camera and the picture. What is left out comes from the world, the settings or the command.
struct ViewOptions {
    std::optional<Pose> pose;
    std::optional<Pose> from;   ///< Frame all of the world, looking this way. Only its angles count.
    std::optional<Pose> orbit;  ///< The same in perspective, and closely.
    std::optional<double> fov;
    std::optional<double> ortho_height;
    glm::ivec2 size = kDefaultSize;

    std::optional<double> distance;
    bool lod = true;
    std::optional<double> lod_pixels;
    std::optional<int> msaa;

    LayerRange layers;
    std::optional<std::filesystem::path> sprites;
    std::optional<double> brightness;
    bool unlit = false;
    std::optional<bool> shadows;
    std::optional<Rgba> background;
    std::optional<double> time_of_day;
};

}  // namespace voxatlas::app
