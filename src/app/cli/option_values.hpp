#pragma once

#include <filesystem>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "app/options.hpp"
#include "voxatlas/sprites/library_writer.hpp"

namespace voxatlas::app {

/// Wrong usage, as opposed to bad input: exit status 2.
class UsageError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

// Each reads the value of one kind of option, and throws a UsageError that says what was expected.

[[nodiscard]] double parse_real(std::string_view text, double least, double most);
[[nodiscard]] int parse_integer(std::string_view text, int least, int most);
[[nodiscard]] std::int64_t parse_seed(std::string_view text);
/// "AxB", each from 1 to `most`.
[[nodiscard]] glm::ivec2 parse_pair(std::string_view text, int most);
[[nodiscard]] Box parse_bounds(std::string_view text);
/// "LOW,HIGH", or one layer alone.
[[nodiscard]] LayerRange parse_layers(std::string_view text);
[[nodiscard]] Pose parse_pose(std::string_view text);
/// "YAW,PITCH".
[[nodiscard]] Pose parse_angles(std::string_view text);
/// The way to look, to see a world from that side.
[[nodiscard]] Pose parse_side(std::string_view text);
[[nodiscard]] Rgba parse_background(std::string_view text);
[[nodiscard]] MesherKind parse_mesher(std::string_view text);
[[nodiscard]] Isa parse_isa(std::string_view text);
[[nodiscard]] int parse_library_version(std::string_view text);
[[nodiscard]] Codec parse_codec(std::string_view text);
/// "0,5-9", in order and without repeats.
[[nodiscard]] std::vector<std::size_t> parse_indices(std::string_view text);

/// Output formats go by the extension. Returns it in lower case, if it is one of `known`.
std::string require_extension(const std::filesystem::path& output,
                              const std::vector<std::string_view>& known);

}  // namespace voxatlas::app
