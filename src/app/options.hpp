#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "voxatlas/gl/renderer.hpp"
#include "voxatlas/mesh/mesher.hpp"
#include "voxatlas/packs/load_theme.hpp"
#include "voxatlas/scene/camera.hpp"
#include "voxatlas/sprites/library_writer.hpp"

namespace voxatlas::app {

/// Yaw and pitch, in degrees.
using Heading = glm::dvec2;

/// Everything that the command line can say. Each command reads the part that it offers.
struct Options {
    bool json = false;
    std::vector<std::filesystem::path> inputs;
    std::filesystem::path output;
    bool strict = false;
    int threads = 0;

    std::optional<std::filesystem::path> world;
    bool showcase = false;
    std::int64_t seed = 1;
    std::optional<Box> bounds;
    bool all_cubes = false;

    std::vector<std::filesystem::path> atlases;
    ThemeOptions theme;

    MesherOptions mesher;

    Camera camera;
    bool camera_placed = false;
    std::optional<Heading> from;
    std::optional<double> distance;
    bool lod = true;
    std::optional<double> lod_pixels;
    std::optional<int> msaa;
    gl::DrawOptions draw;

    std::set<std::string> given;  ///< The options that were typed, by their names: "--fov".
    std::optional<std::filesystem::path> save;
    std::optional<std::filesystem::path> stats;
    std::optional<std::filesystem::path> sprites;

    int library_version = 2;
    Codec codec = Codec::small;
    std::optional<std::vector<std::size_t>> indices;
    bool trimmed = false;
    std::size_t budget_bytes = std::size_t{256} << 20;

    int frames = 100;
    int repeat = 10;
    bool peers = true;
};

}  // namespace voxatlas::app
