#include "voxatlas/formats/world_file.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "voxatlas/core/file.hpp"
#include "voxatlas/formats/anvil.hpp"
#include "voxatlas/formats/classic_world.hpp"
#include "voxatlas/formats/legacy_schematic.hpp"
#include "voxatlas/formats/litematic.hpp"
#include "voxatlas/formats/mts.hpp"
#include "voxatlas/formats/sponge.hpp"
#include "voxatlas/formats/structure.hpp"
#include "voxatlas/formats/vox.hpp"

namespace voxatlas {
namespace {

using WorldReader = WorldFile (*)(ByteSpan, std::string_view, const OpenOptions&);

constexpr std::size_t kSniffedBytes = 16384;

[[noreturn]] void fail_not_a_world(std::string_view file, bool empty) {
    throw Error(fmt::format("{}: {}", file,
                            empty ? "is empty"
                                  : "is not a world that voxatlas reads (.vox, .schem, .schematic, "
                                    ".litematic, .nbt, .mca, .cw, .mts, .voxatlas or a Minecraft save)"));
}

WorldFile read_nbt_world(ByteSpan bytes, std::string_view file, const OpenOptions& options) {
    const nbt::Document document = nbt::read(bytes, file);
    const auto has = [&](std::string_view name) { return document.root.find_tag(name) != nullptr; };
    if (has("Regions")) return read_litematic(document, file, options);
    if (has("BlockArray")) return read_classic_world(document, file, options);
    if (has("size") && has("blocks")) return read_structure(document, file, options);
    if (document.root.find<Bytes>("Blocks") != nullptr) return read_legacy_schematic(document, file, options);
    if (has("Schematic") || has("Width")) return read_sponge(document, file, options);
    fail_not_a_world(file, false);
}

WorldReader reader_for(ByteSpan start, std::uint64_t file_size) {
    if (as_text(start).starts_with("VOX ")) return read_vox;
    if (as_text(start).starts_with("MTSM")) return read_mts;
    if (nbt::looks_like_nbt(start)) return read_nbt_world;
    return looks_like_region(start, file_size) ? read_region : nullptr;
}

WorldReader reader_for(const std::filesystem::path& path) {
    return reader_for(read_file_start(path, kSniffedBytes), File::open(path).size());
}

}  // namespace

bool is_build_file(const std::filesystem::path& path) {
    return file_status(path) && reader_for(path) != nullptr;
}

WorldFile open_build(const std::filesystem::path& path, const OpenOptions& options) {
    if (reader_for(path) == nullptr) fail_not_a_world(path.string(), File::open(path).size() == 0);
    return read_world(read_file(path), path.string(), options);
}

WorldFile read_world(ByteSpan bytes, std::string_view file, const OpenOptions& options) {
    const WorldReader read = reader_for(bytes.first(std::min(bytes.size(), kSniffedBytes)), bytes.size());
    if (read == nullptr) fail_not_a_world(file, bytes.empty());
    return read(bytes, file, options);
}

}  // namespace voxatlas
