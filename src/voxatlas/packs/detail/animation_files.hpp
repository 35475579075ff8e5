#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "voxatlas/atlas/animation.hpp"
#include "voxatlas/atlas/uv.hpp"
#include "voxatlas/core/bytes.hpp"
#include "voxatlas/packs/load_theme.hpp"

namespace voxatlas::detail {

/// A vertical strip of square frames, each shown for `ticks`.
[[nodiscard]] Animation play_strip(const Image& strip, int ticks);

/// `strip` as a Minecraft .mcmeta file describes it, or nothing if that is about something else.
/// @throws Error if the file is not such JSON.
[[nodiscard]] std::optional<Animation> read_mcmeta(ByteSpan mcmeta, std::string_view file,
                                                   const Image& strip);

/// ClassiCube's animations.txt, whose frames lie in `frames`. A bad line is a problem, and is skipped.
[[nodiscard]] std::map<Tile, Animation> read_animations_txt(ByteSpan text, const std::string& file,
                                                            const Image& frames,
                                                            std::vector<Problem>& problems);

}  // namespace voxatlas::detail
