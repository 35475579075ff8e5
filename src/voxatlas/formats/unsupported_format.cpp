#include "voxatlas/formats/unsupported_format.hpp"

#include <fmt/format.h>

#include <array>
#include <span>
#include <string>

#include "voxatlas/archive/compression.hpp"
#include "voxatlas/core/byte_reader.hpp"
#include "voxatlas/core/error.hpp"
#include "voxatlas/core/text.hpp"

namespace voxatlas {
namespace {

using namespace std::string_view_literals;

struct FormatMark {
    std::string_view mark;
    std::string_view format;
};

constexpr std::string_view kBedrockStructure = "a Minecraft Bedrock structure";
constexpr std::string_view kBedrockWorld = "a Minecraft Bedrock world";
constexpr std::string_view kLuantiWorldEdit = "a schematic of WorldEdit for Luanti";
constexpr std::string_view kLuantiMap = "the map of a Luanti world";
constexpr std::string_view kQubicleModel = "a Qubicle model";
constexpr std::string_view kTriangleMesh = "a mesh of triangles";

constexpr auto kForeignSignatures = std::to_array<FormatMark>({
    {"\x01\x01\0\0\0\0\0\0"sv, kQubicleModel},  // Its version, then RGBA or BGRA.
    {"\x01\x01\0\0\x01\0\0\0"sv, kQubicleModel},
    {"QB 2", kQubicleModel},
    {"QBCL", kQubicleModel},
    {"Qubicle Exchange Format", kQubicleModel},
    {"#binvox", "a binvox model"},
    {"GOX ", "a Goxel model"},
    {"Kvxl", "a Voxlap KV6 model"},
    {"\0\x20\x07\x09"sv, "a Voxlap VXL map"},
    {"Voxel Animation", "a Command & Conquer VXL model"},
    {"VXM", "a VoxEdit model"},
    {"VXR", "a VoxEdit model"},
    {"VENG", "a vengi scene"},
    {"4:return", kLuantiWorldEdit},
    {"5:return", kLuantiWorldEdit},
    {"5:local", kLuantiWorldEdit},
    {"\x0A\xE5\xBB\x36", "an Axiom blueprint"},
    {"constrct", "an Amulet construction"},
    {"\xC3\xFF\x13\x18\x3C\xCA\x9D\x9A", "a region in the Linear format"},
    {"\x40\xAF\xC2\x0F", "an fCraft map"},
    {"glTF", kTriangleMesh},
});

// Of what a gzip stream unpacks to.
constexpr auto kForeignPackedSignatures = std::to_array<FormatMark>({
    {"\x27\x1B\xB7\x88", "a Minecraft Classic level"},
    {"\x52\x07", "an MCSharp or MCGalaxy level"},
});

constexpr auto kForeignExtensions = std::to_array<FormatMark>({
    {".mcstructure", kBedrockStructure},
    {".mcworld", kBedrockWorld},
    {".mctemplate", kBedrockWorld},
    {".we", kLuantiWorldEdit},
    {"map.sqlite", kLuantiMap},
    {"world.mt", "the settings of a Luanti world"},
    {".vxl", "an Ace of Spades VXL map"},
    {".kvx", "a Build engine KVX model"},
    {".snbt", "NBT written as text"},
    {".obj", kTriangleMesh},
    {".gltf", kTriangleMesh},
    {".stl", kTriangleMesh},
    {".fbx", kTriangleMesh},
});

std::optional<std::string_view> format_by_signature(ByteSpan start, std::span<const FormatMark> signatures) {
    for (const FormatMark& signature : signatures) {
        if (as_text(start).starts_with(signature.mark)) return signature.format;
    }
    return std::nullopt;
}

// Bedrock's NBT is little-endian. In Java's, the first tag would have a name of 256 bytes or more.
bool is_bedrock_nbt(ByteSpan start) {
    constexpr std::string_view kUnnamedCompound = "\x0A\0\0"sv;
    if (start.size() < 7 || !as_text(start).starts_with(kUnnamedCompound)) return false;
    const bool has_first_tag = start[3] != 0;
    const bool has_short_name = start[4] != 0 && start[5] == 0;
    return has_first_tag && has_short_name;
}

// A version and a length come before the tags.
bool is_bedrock_level(ByteSpan start, std::uint64_t file_size) {
    constexpr std::size_t kHeaderBytes = 8;
    if (start.size() < kHeaderBytes || !is_bedrock_nbt(start.subspan(kHeaderBytes))) return false;
    ByteReader in(start, "");
    in.bytes(4, "version");
    return in.little<std::uint32_t>("length") == file_size - kHeaderBytes;
}

// Three sizes, a byte a cell and a palette. It shares the extension .vox with MagicaVoxel.
bool is_slab6_model(ByteSpan start, std::uint64_t file_size) {
    constexpr std::size_t kHeaderBytes = 12;
    constexpr std::size_t kPaletteBytes = 768;
    constexpr std::uint32_t kLongestSide = 1024;
    if (start.size() < kHeaderBytes) return false;
    ByteReader in(start, "");
    std::uint64_t cells = 1;
    for (int axis = 0; axis < 3; ++axis) {
        const auto side = in.little<std::uint32_t>("size");
        if (side == 0 || side > kLongestSide) return false;
        cells *= side;
    }
    return file_size == kHeaderBytes + cells + kPaletteBytes;
}

// An archive or a database, by a name that only one program puts in it.
std::optional<std::string_view> format_of_container(std::string_view start) {
    const auto holds = [&](std::string_view name) { return start.find(name) != std::string_view::npos; };
    if (start.starts_with("PK\x03\x04") && (holds("levelname.txt") || holds("db/CURRENT")))
        return kBedrockWorld;
    if (start.starts_with("SQLite format 3") && holds("`blocks`")) return kLuantiMap;
    return std::nullopt;
}

}  // namespace

std::optional<std::string_view> unsupported_format_of(ByteSpan start, std::uint64_t file_size) {
    constexpr std::size_t kPackedSignatureBytes = 4;
    if (is_compressed(start))
        return format_by_signature(decompress_start(start, kPackedSignatureBytes), kForeignPackedSignatures);
    if (is_bedrock_nbt(start)) return kBedrockStructure;
    if (is_bedrock_level(start, file_size)) return "the level.dat of a Minecraft Bedrock world";
    if (is_slab6_model(start, file_size)) return "a SLAB6 model";
    if (const auto format = format_of_container(as_text(start))) return format;
    return format_by_signature(start, kForeignSignatures);
}

std::optional<std::string_view> unsupported_format_of(const nbt::Document& document) {
    if (document.name == "MinecraftLevel") return "a Minecraft Indev level";
    if (document.root.find_tag("Level") != nullptr) return "a single chunk of a Minecraft save";
    return std::nullopt;
}

std::optional<std::string_view> unsupported_format_named(std::string_view file) {
    const std::string name = lower_case(std::string(file));
    for (const FormatMark& extension : kForeignExtensions) {
        if (name.ends_with(extension.mark)) return extension.format;
    }
    return std::nullopt;
}

void fail_unsupported_format(std::string_view file, std::string_view format) {
    throw Error(fmt::format("{}: is {}, which voxatlas does not read; convert it to .schem or .vox first",
                            file, format));
}

}  // namespace voxatlas
