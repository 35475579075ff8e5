#include "voxatlas/formats/detail/player_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <system_error>
#include <tuple>
#include <vector>

#include "voxatlas/formats/minecraft_positions.hpp"

namespace voxatlas::detail {
namespace {

constexpr double kPlayerEyeHeight = 1.62;
constexpr std::size_t kMostPlayerFilesTried = 4;

// Before 1.16 it is a number.
std::string dimension_of_player(const nbt::Compound& player) {
    if (const auto* name = player.find<std::string>("Dimension")) return short_dimension_name(*name);
    return short_dimension_name(fmt::format("DIM{}", player.find_integer("Dimension").value_or(0)));
}

double angle_of_player(const nbt::Compound& player, std::size_t index) {
    const auto* angles = player.find<nbt::List>("Rotation");
    const float* angle = angles != nullptr && index < angles->size() ? (*angles)[index].as<float>() : nullptr;
    return angle != nullptr && std::isfinite(*angle) ? *angle : 0;
}

// In the game, yaw 0 looks south and a positive pitch looks down.
std::optional<PlayerPlace> place_of_player(const nbt::Compound& player) {
    const std::optional<glm::dvec3> feet = entity_position_in(player.find_tag("Pos"));
    if (!feet) return std::nullopt;
    const Pose eye{*feet + glm::dvec3(0, kPlayerEyeHeight, 0),
                   std::remainder(angle_of_player(player, 0), 360.0) + 180,
                   std::clamp(0 - angle_of_player(player, 1), -90.0, 90.0)};
    return PlayerPlace{dimension_of_player(player), eye};
}

// Empty if it cannot be read. A damaged level.dat is reported where its other facts are read.
nbt::Compound read_tags_if_sound(const SaveTree& tree, const std::filesystem::path& file) {
    try {
        if (!tree.status(file)) return {};
        const auto ignore = [](const std::string& /*message*/) {};
        return nbt::read_leniently(tree.read(file, limits::kUnpackedBytes), file.string(), ignore).root;
    } catch (const Error&) {
        return {};
    }
}

// Since 26.1, level.dat has only the UUID of its player.
std::string file_name_of_owner(const nbt::Compound& data) {
    const auto* uuid = data.find<nbt::IntArray>("singleplayer_uuid");
    if (uuid == nullptr || uuid->size() != 4) return {};
    const auto part = [&](int index) { return static_cast<std::uint32_t>((*uuid)[index]); };
    return fmt::format("{:08x}-{:04x}-{:04x}-{:04x}-{:04x}{:08x}.dat", part(0), part(1) >> 16,
                       part(1) & 0xFFFF, part(2) >> 16, part(2) & 0xFFFF, part(3));
}

// The owner's first, and then the newest. Those in a zip have no time, and go by their names.
std::vector<std::filesystem::path> player_files(const SaveTree& tree, const std::filesystem::path& save,
                                                const std::string& owner) {
    std::vector<std::tuple<bool, std::filesystem::file_time_type, std::filesystem::path>> ranked;
    for (const char* folder : {"players/data", "playerdata", "players"}) {
        for (const std::string& name : tree.list(save / folder).files) {
            if (!name.ends_with(".dat")) continue;
            const std::filesystem::path file = save / folder / name;
            std::error_code no_time;
            ranked.emplace_back(name == owner, std::filesystem::last_write_time(file, no_time), file);
        }
    }
    std::sort(ranked.begin(), ranked.end(), std::greater());
    ranked.resize(std::min(ranked.size(), kMostPlayerFilesTried));
    std::vector<std::filesystem::path> files;
    files.reserve(ranked.size());
    for (const auto& [is_owner, time, file] : ranked) files.push_back(file);
    return files;
}

}  // namespace

std::optional<PlayerPlace> find_player(const SaveTree& tree, const std::filesystem::path& level_file) {
    const nbt::Compound level = read_tags_if_sound(tree, level_file);
    std::string owner;
    if (const auto* data = level.find<nbt::Compound>("Data")) {
        if (const auto* player = data->find<nbt::Compound>("Player")) return place_of_player(*player);
        owner = file_name_of_owner(*data);
    }
    for (const std::filesystem::path& file : player_files(tree, level_file.parent_path(), owner)) {
        if (std::optional<PlayerPlace> place = place_of_player(read_tags_if_sound(tree, file))) return place;
    }
    return std::nullopt;
}

}  // namespace voxatlas::detail
