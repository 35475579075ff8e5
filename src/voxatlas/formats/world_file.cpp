#include "voxatlas/formats/world_file.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "voxatlas/archive/file_tree.hpp"
#include "voxatlas/core/file.hpp"
#include "voxatlas/formats/anvil.hpp"
#include "voxatlas/formats/classic_world.hpp"
#include "voxatlas/formats/legacy_schematic.hpp"
#include "voxatlas/formats/litematic.hpp"
#include "voxatlas/formats/mts.hpp"
#include "voxatlas/formats/sponge.hpp"
#include "voxatlas/formats/structure.hpp"
#include "voxatlas/formats/unsupported_format.hpp"
#include "voxatlas/formats/vox.hpp"

namespace voxatlas {
namespace {

using WorldReader = WorldFile (*)(ByteSpan, std::string_view, const OpenOptions&);

constexpr std::size_t kSniffedBytes = 16384;

[[noreturn]] void fail_not_a_world(std::string_view file, bool empty) {
    if (const auto format = unsupported_format_named(file); format && !empty)
        fail_unsupported_format(file, *format);
    throw Error(fmt::format("{}: {}", file,
                            empty ? "is empty"
                                  : "is not a world that voxatlas reads (.vox, .schem, .schematic, "
                                    ".litematic, .nbt, .mca, .cw, .mts, .voxatlas or a Minecraft save)"));
}

WorldFile read_nbt_world(ByteSpan bytes, std::string_view file, const OpenOptions& options) {
    const nbt::Document document = nbt::read_leniently(bytes, file, options.warn);
    const auto has = [&](std::string_view name) { return document.root.find_tag(name) != nullptr; };
    if (has("Regions")) return read_litematic(document, file, options);
    if (has("BlockArray")) return read_classic_world(document, file, options);
    if (has("size") && has("blocks")) return read_structure(document, file, options);
    if (document.root.find<Bytes>("Blocks") != nullptr) return read_legacy_schematic(document, file, options);
    if (has("Schematic") || has("Width")) return read_sponge(document, file, options);
    if (const auto format = unsupported_format_of(document)) fail_unsupported_format(file, *format);
    fail_not_a_world(file, false);
}

WorldReader reader_for(ByteSpan start, std::uint64_t file_size) {
    if (as_text(start).starts_with("VOX ")) return read_vox;
    if (as_text(start).starts_with("MTSM")) return read_mts;
    // Bedrock's NBT starts as Java's does.
    if (nbt::looks_like_nbt(start)) return unsupported_format_of(start, file_size) ? nullptr : read_nbt_world;
    return looks_like_region(start, file_size) ? read_region : nullptr;
}

WorldReader require_reader(ByteSpan start, std::uint64_t file_size, std::string_view file) {
    if (const WorldReader reader = reader_for(start, file_size)) return reader;
    if (const auto format = unsupported_format_of(start, file_size)) fail_unsupported_format(file, *format);
    fail_not_a_world(file, file_size == 0);
}

}  // namespace

bool is_build_file(const std::filesystem::path& path) {
    return file_status(path) &&
           reader_for(read_file_start(path, kSniffedBytes), File::open(path).size()) != nullptr;
}

WorldFile open_build(const std::filesystem::path& path, const OpenOptions& options) {
    const Bytes start = read_file_start(path, kSniffedBytes);
    if (as_text(start).starts_with("PK") && !unsupported_format_of(start, File::open(path).size())) {
        static_cast<void>(FileTree::open(path));  // Says so if it is cut off.
        throw Error(fmt::format("{}: is a zip with no Minecraft save in it", path.string()));
    }
    const WorldReader read = require_reader(start, File::open(path).size(), path.string());
    return read(read_file(path), path.string(), options);
}

WorldFile read_world(ByteSpan bytes, std::string_view file, const OpenOptions& options) {
    const ByteSpan start = bytes.first(std::min(bytes.size(), kSniffedBytes));
    return require_reader(start, bytes.size(), file)(bytes, file, options);
}

void fail_without_blocks(std::string_view file) {
    throw Error(
        fmt::format("{}: not written, since it would hold no blocks; check the world and any bounds", file));
}

}  // namespace voxatlas
