#pragma once

#include <fmt/format.h>

#include <CLI/App.hpp>
#include <functional>
#include <string>
#include <utility>

#include "app/cli/option_values.hpp"
#include "app/options.hpp"

namespace voxatlas::app {

using Text = const std::string&;

/// Declares one command's options, and the groups of them that commands share.
class CommandOptions {
public:
    CommandOptions(CLI::App& app, Options& options) : app_(app), options_(options) {
        flag("--json", "Print one JSON object", options.json);
    }

    CommandOptions& flag(Text name, Text help, bool& target, bool when_given = true) {
        app_.add_flag_callback(
                name, [&target, when_given] { target = when_given; }, help)
            ->group(group_);
        return *this;
    }

    /// `read` is called once each time that the option is given.
    CommandOptions& value(Text name, Text form, Text help, std::function<void(Options&, Text)> read) {
        const auto read_each = [&options = options_, name,
                                read = std::move(read)](const CLI::results_t& texts) {
            options.given.insert(name);
            try {
                for (Text text : texts) read(options, text);
            } catch (const UsageError& error) {
                throw UsageError(fmt::format("{}: {}", name, error.what()));
            }
            return true;
        };
        last_ = app_.add_option(name, read_each, help)->type_name(form)->group(group_);
        if (name.starts_with('-')) last_->take_all();
        return *this;
    }

    CommandOptions& required() {
        last_->required();
        return *this;
    }

    CommandOptions& output(Text form, Text help) {
        return value("-o,--output", form, help, [](Options& o, Text text) { o.output = text; });
    }

    CommandOptions& input(Text name, Text help) {
        return value(name, "", help, [](Options& o, Text text) { o.inputs.emplace_back(text); }).required();
    }

    CommandOptions& inputs(Text name, Text help) {
        input(name, help).last_->expected(1, -1)->allow_extra_args()->take_all();
        return *this;
    }

    CommandOptions& indices() {
        return value("--indices", "0,5-9", "Which entries",
                     [](Options& o, Text text) { o.indices = parse_indices(text); });
    }

    CommandOptions& library_format() {
        return value("--format", "v1|v2", "v1 is the Sky Wizard format (v2)",
                     [](Options& o, Text text) { o.library_version = parse_library_version(text); })
            .codec();
    }

    CommandOptions& codec() {
        return value("--codec", "NAME", "For v2: small (the default), fast, raw or png",
                     [](Options& o, Text text) { o.codec = parse_codec(text); })
            .threads();
    }

    CommandOptions& threads() {
        return value("--threads", "N", "Worker threads",
                     [](Options& o, Text text) { o.threads = parse_integer(text, 1, 256); });
    }

    CommandOptions& isa() {
        return value("--isa", "NAME", "auto, portable, avx2 or avx512",
                     [](Options& o, Text text) { o.mesher.isa = parse_isa(text); });
    }

    /// What every command that takes a world shares.
    CommandOptions& world() {
        value("WORLD", "FILE", "A world file or a Minecraft save. Left out: endless terrain",
              [](Options& o, Text text) { o.world = text; });
        group_ = "World";
        flag("--showcase", "In place of WORLD: one of every block", options_.showcase);
        app_.get_option("--showcase")->excludes("WORLD");
        value("--seed", "N", "Of the terrain (1)", [](Options& o, Text text) { o.seed = parse_seed(text); });
        value("--bounds", "X0,Y0,Z0,X1,Y1,Z1", "Only the blocks in this half-open box",
              [](Options& o, Text text) { o.bounds = parse_bounds(text); });
        group_ = "Look";
        value("--atlas", "SOURCE", "An atlas image, a pack or a folder of tiles; repeatable",
              [](Options& o, Text text) { o.atlases.emplace_back(text); });
        layout();
        flag("--no-tint", "Leave grass, leaves and water uncoloured", options_.draw.tint, false);
        flag("--no-ao", "No ambient occlusion", options_.mesher.occlusion, false);
        group_ = "Meshing";
        value("--mesher", "NAME", "greedy or faces",
              [](Options& o, Text text) { o.mesher.kind = parse_mesher(text); });
        return isa().threads();
    }

    CommandOptions& layout() {
        value("--layout", "NAME|FILE", "beta, classic, craft or a TOML layout",
              [](Options& o, Text text) { o.theme.layout = text; });
        return value("--grid", "COLUMNSxROWS", "Of an atlas image (16 columns of square tiles)",
                     [](Options& o, Text text) {
                         const glm::ivec2 size = parse_pair(text, kMaxGridSide);
                         o.theme.grid = {size.x, size.y};
                     });
    }

    CommandOptions& camera() {
        group_ = "Camera";
        value("--camera", "X,Y,Z,YAW,PITCH", "Yaw 0 looks north, 90 east; pitch 90 looks up",
              [](Options& o, Text text) {
                  parse_camera(text, o.camera);
                  o.camera_placed = true;
              });
        value("--from", "SIDE", "Frame it all: iso, top, north, south, east or west",
              [](Options& o, Text text) { o.from = parse_side(text); });
        last_->excludes("--camera");
        value("--fov", "DEGREES", "Vertical (70)",
              [](Options& o, Text text) { o.camera.fov = parse_real(text, 1, 179); });
        value("--ortho", "HEIGHT", "Orthographic, this many blocks high", [](Options& o, Text text) {
            o.camera.ortho_height = parse_real(text, 0.001, limits::kCoordinate);
        });
        size();
        value("--distance", "BLOCKS", "The view's radius (256 for terrain and saves, all of a build)",
              [](Options& o, Text text) { o.distance = parse_real(text, 1, limits::kViewDistance); });
        flag("--no-lod", "Full detail at every distance", options_.lod, false);
        value("--lod-pixels", "N",
              "How wide a coarse cell may be on screen (6, or 0.5 in a build; doubled if a CPU draws the "
              "window)",
              [](Options& o, Text text) { o.lod_pixels = parse_real(text, 0.5, 64); });
        value("--msaa", "N", "Samples; 0 is off (4 in render, else 0)",
              [](Options& o, Text text) { o.msaa = parse_integer(text, 0, 64); });
        value("--sprites", "FILE", "A sprite library to stand on the ground",
              [](Options& o, Text text) { o.sprites = text; });
        value("--brightness", "0..1", "How much is seen where no light reaches (0.5)",
              [](Options& o, Text text) { o.draw.brightness = static_cast<float>(parse_real(text, 0, 1)); });
        flag("--unlit", "Texels as they are: no shading, tint or fog", options_.draw.unlit);
        value("--background", "RRGGBB[AA]", "In place of the sky",
              [](Options& o, Text text) { o.draw.background = parse_background(text); });
        return value("--time", "HOURS", "Time of day (10)",
                     [](Options& o, Text text) { o.draw.time_of_day = parse_real(text, 0, 24); });
    }

    CommandOptions& size() {
        return value("--size", "WxH", "In pixels (1280x720)",
                     [](Options& o, Text text) { o.draw.size = parse_pair(text, limits::kImageSide); });
    }

private:
    CLI::App& app_;
    Options& options_;
    std::string group_ = "Options";
    CLI::Option* last_ = nullptr;
};

}  // namespace voxatlas::app
