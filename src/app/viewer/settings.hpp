#pragma once

#include <array>
#include <filesystem>
#include <functional>
#include <nlohmann/json.hpp>
#include <span>
#include <string>
#include <vector>

#include "app/options.hpp"
#include "voxatlas/core/limits.hpp"
#include "voxatlas/gl/world_renderer.hpp"

namespace voxatlas::app {

struct Settings {
    double distance = gl::kStreamingDistance;
    double fov = Camera().fov;
    double mouse_speed = 1;
    bool invert_mouse = false;
    double msaa = 0;
    double time_of_day = gl::DrawOptions().time_of_day;
    bool time_runs = false;
    bool cpu_shadows = false;  ///< Where a CPU draws the window.
    bool gpu_shadows = true;
    double brightness = gl::DrawOptions().brightness;
    double panel_scale = 1;
    std::vector<std::string> bases;  ///< As --base takes them.
};

/// One of the Settings: a number with a range, or else a switch.
struct SettingKey {
    const char* name;  ///< In the file.
    double Settings::*number = nullptr;
    double least = 0;
    double most = 0;
    bool Settings::*toggle = nullptr;
};

inline constexpr SettingKey kDistanceKey{"distance", &Settings::distance, 32, limits::kViewDistance};
inline constexpr SettingKey kFovKey{"fov", &Settings::fov, 30, 120};
inline constexpr SettingKey kMouseSpeedKey{"mouse_speed", &Settings::mouse_speed, 0.1, 4};
inline constexpr SettingKey kInvertMouseKey{.name = "invert_mouse", .toggle = &Settings::invert_mouse};
inline constexpr SettingKey kMsaaKey{"msaa", &Settings::msaa, 0, 8};
inline constexpr SettingKey kTimeKey{"time_of_day", &Settings::time_of_day, 0, 24};
inline constexpr SettingKey kTimeRunsKey{.name = "time_runs", .toggle = &Settings::time_runs};
inline constexpr SettingKey kCpuShadowsKey{.name = "cpu_shadows", .toggle = &Settings::cpu_shadows};
inline constexpr SettingKey kGpuShadowsKey{.name = "gpu_shadows", .toggle = &Settings::gpu_shadows};
inline constexpr SettingKey kBrightnessKey{"brightness", &Settings::brightness, 0, 1};
inline constexpr SettingKey kPanelScaleKey{"panel_scale", &Settings::panel_scale, 1, 4};

[[nodiscard]] inline const SettingKey& shadows_key(const gl::Context& context) {
    return context.is_software() ? kCpuShadowsKey : kGpuShadowsKey;
}

/// The window's settings: the defaults, under what the user chose before, under the flags.
class Preferences {
public:
    using Warn = std::function<void(const std::string&)>;

    /// Reads settings.json in the user's configuration folder. Whatever is wrong with it is one warning.
    Preferences(const ViewOptions& options, const Warn& warn);

    [[nodiscard]] Settings& settings() { return settings_; }
    [[nodiscard]] const Settings& settings() const { return settings_; }

    /// The user chose the present value of this setting. No others are written.
    void remember(const SettingKey& key);
    /// The user chose these bases. Each is kept by its whole path, but for the word "game".
    void remember_bases(std::span<const std::filesystem::path> bases);
    [[nodiscard]] bool remembers(std::span<const std::filesystem::path> bases) const;
    /// Does nothing if nothing was chosen since the last call. @throws Error if the file cannot be written.
    void write_changes();

private:
    Settings settings_;
    nlohmann::json changes_ = nlohmann::json::object();
};

}  // namespace voxatlas::app
