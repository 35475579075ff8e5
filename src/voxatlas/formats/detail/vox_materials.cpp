#include "voxatlas/formats/detail/vox_materials.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <optional>

#include "voxatlas/core/text.hpp"

namespace voxatlas::detail {
namespace {

// The faintest emitter still lights the blocks next to it, and the clearest glass can still be seen.
constexpr int kFaintestVoxLight = 7;
constexpr int kClearestVoxGlass = 85;
constexpr int kVoxCloudClearness = 60;

std::optional<double> share_in(const VoxAttributes& attributes, std::string_view name) {
    const auto found = attributes.find(name);
    if (found == attributes.end()) return std::nullopt;
    const std::optional<double> number = parse_number<double>(trim(found->second));
    return number && std::isfinite(*number) ? std::optional(std::clamp(*number, 0.0, 1.0)) : std::nullopt;
}

}  // namespace

// Files from before MagicaVoxel 0.99.5 have "_weight" for the main share of every type.
VoxMaterial read_vox_material(const VoxAttributes& attributes) {
    const std::string_view type = attributes.contains("_type") ? attributes.at("_type") : "";
    const double weight = share_in(attributes, "_weight").value_or(0);
    if (type == "_emit") {
        const double emission = share_in(attributes, "_emit").value_or(weight);
        // Each step of the power slider is worth two levels.
        const std::string_view flux = attributes.contains("_flux") ? attributes.at("_flux") : "";
        const int power = std::clamp(parse_number<int>(flux).value_or(0), 0, 4);
        const int light = kFaintestVoxLight + static_cast<int>(std::lround(emission * 8)) + 2 * power;
        return {.light = emission > 0 ? std::min(light, kFullLight) : 0};
    }
    if (type == "_media") return {.clear = kVoxCloudClearness};
    if (type != "_glass" && type != "_blend") return {};
    const double clear =
        share_in(attributes, "_trans").value_or(share_in(attributes, "_alpha").value_or(weight));
    return {.clear = std::min(static_cast<int>(std::lround(100 * clear)), kClearestVoxGlass)};
}

std::map<std::string, std::string> vox_attributes_of(const VoxMaterial& material) {
    if (material.light > 0) {
        const double emission = std::max((material.light - kFaintestVoxLight) / 8.0, 0.01);
        return {{"_type", "_emit"}, {"_emit", fmt::format("{}", emission)}};
    }
    if (material.clear == 0) return {};
    const std::string clear = fmt::format("{}", material.clear / 100.0);
    return {{"_type", "_glass"}, {"_alpha", clear}, {"_trans", clear}};
}

}  // namespace voxatlas::detail
