#include "voxatlas/formats/world_file.hpp"

#include <fmt/core.h>

#include "voxatlas/core/error.hpp"
#include "voxatlas/core/file.hpp"
#include "voxatlas/formats/vox.hpp"

namespace voxatlas {
namespace {

void require_known_format(ByteSpan start, std::string_view file) {
    if (start.empty()) throw Error(fmt::format("{}: is empty", file));
    if (!as_text(start).starts_with("VOX ")) {
        throw Error(fmt::format("{}: is not a world that voxatlas reads (MagicaVoxel .vox)", file));
    }
}

}  // namespace

bool is_world_file(const std::filesystem::path& path) {
    return file_status(path) && as_text(read_file_start(path, 4)) == "VOX ";
}

WorldFile open_world(const std::filesystem::path& path, const OpenOptions& options) {
    require_known_format(read_file_start(path, 4), path.string());
    return read_world(read_file(path), path.string(), options);
}

WorldFile read_world(ByteSpan bytes, std::string_view file, const OpenOptions& options) {
    require_known_format(bytes, file);
    return read_vox(bytes, file, options);
}

}  // namespace voxatlas
