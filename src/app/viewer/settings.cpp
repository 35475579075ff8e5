#include "app/viewer/settings.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <utility>
#include <vector>

#include "app/user_folders.hpp"
#include "voxatlas/core/error.hpp"
#include "voxatlas/core/file.hpp"
#include "voxatlas/core/text.hpp"

namespace voxatlas::app {
namespace {

constexpr std::uint64_t kMostSettingsBytes = 1 << 16;
constexpr const char* kBasesKey = "base";
constexpr std::array kSettingKeys{kDistanceKey,   kFovKey,        kMouseSpeedKey, kInvertMouseKey,
                                  kMsaaKey,       kTimeKey,       kTimeRunsKey,   kBrightnessKey,
                                  kPanelScaleKey, kCpuShadowsKey, kGpuShadowsKey};

std::filesystem::path settings_path() { return config_folder() / "settings.json"; }

// An empty object if there is no file. If it is damaged, this throws or gives something that is no object.
nlohmann::json stored_settings(bool throw_if_damaged) {
    if (!file_status(settings_path())) return nlohmann::json::object();
    const std::string text = decode_text(read_file(settings_path(), kMostSettingsBytes));
    try {
        return nlohmann::json::parse(text, nullptr, throw_if_damaged, true);
    } catch (const nlohmann::json::exception& error) {
        const std::string_view reason = error.what();
        throw Error(fmt::format("{}: {}", settings_path().string(), reason.substr(reason.find("] ") + 2)));
    }
}

std::vector<std::string> lasting_names(std::span<const std::filesystem::path> bases) {
    std::vector<std::string> names;
    for (const std::filesystem::path& base : bases) {
        std::error_code error;
        names.push_back(base == "game" ? "game"
                                       : std::filesystem::absolute(base, error).lexically_normal().string());
    }
    return names;
}

// One name may stand without its brackets.
bool read_bases(const nlohmann::json& value, Settings& settings) {
    const auto is_name = [](const nlohmann::json& base) { return base.is_string() && base != ""; };
    if (value.is_object() || !std::all_of(value.begin(), value.end(), is_name)) return false;
    for (const nlohmann::json& base : value) settings.bases.push_back(base.get<std::string>());
    return true;
}

// Takes the sound values before it throws for the others.
void read_settings(Settings& settings) {
    const nlohmann::json stored = stored_settings(true);
    if (!stored.is_object()) throw Error(settings_path().string() + ": not a JSON object");
    std::vector<std::string> faults;
    for (const SettingKey& key : kSettingKeys) {
        const auto value = stored.find(key.name);
        if (value == stored.end()) continue;
        if (key.toggle != nullptr) {
            if (value->is_boolean())
                settings.*key.toggle = value->get<bool>();
            else
                faults.push_back(fmt::format("{} must be true or false", key.name));
        } else if (!value->is_number()) {
            faults.push_back(fmt::format("{} must be a number, without quotes", key.name));
        } else if (value->get<double>() >= key.least && value->get<double>() <= key.most) {
            settings.*key.number = value->get<double>();
        } else {
            faults.push_back(fmt::format("{} must be from {} to {}", key.name, key.least, key.most));
        }
    }
    if (stored.contains(kBasesKey) && !read_bases(stored[kBasesKey], settings))
        faults.push_back(fmt::format("{} must be a list of paths in quotes", kBasesKey));
    if (!faults.empty())
        throw Error(fmt::format("{}: {}", settings_path().string(), fmt::join(faults, ", ")));
}

}  // namespace

Preferences::Preferences(const ViewOptions& options, const Warn& warn) {
    try {
        read_settings(settings_);
    } catch (const Error& error) {
        warn(fmt::format("{}; using defaults in its place", error.what()));
    }
    if (options.distance) settings_.distance = *options.distance;
    if (options.msaa) settings_.msaa = *options.msaa;
    if (options.fov) settings_.fov = *options.fov;
    if (options.brightness) settings_.brightness = *options.brightness;
    settings_.cpu_shadows = options.shadows.value_or(settings_.cpu_shadows);
    settings_.gpu_shadows = options.shadows.value_or(settings_.gpu_shadows);
    if (options.time_of_day) {
        settings_.time_of_day = *options.time_of_day;
        settings_.time_runs = false;
    }
}

void Preferences::remember(const SettingKey& key) {
    changes_[key.name] =
        key.toggle != nullptr ? nlohmann::json(settings_.*key.toggle) : nlohmann::json(settings_.*key.number);
}

void Preferences::remember_bases(std::span<const std::filesystem::path> bases) {
    settings_.bases = lasting_names(bases);
    changes_[kBasesKey] = settings_.bases;
}

bool Preferences::remembers(std::span<const std::filesystem::path> bases) const {
    return settings_.bases == lasting_names(bases);
}

void Preferences::write_changes() {
    if (changes_.empty()) return;
    const nlohmann::json changes = std::exchange(changes_, nlohmann::json::object());
    // Read again, to keep what another window has changed.
    nlohmann::json stored = stored_settings(false);
    if (!stored.is_object()) stored = nlohmann::json::object();
    stored.update(changes);
    make_folder(config_folder());
    write_file(settings_path(),
               as_bytes(stored.dump(4, ' ', false, nlohmann::json::error_handler_t::replace) + '\n'));
}

}  // namespace voxatlas::app
