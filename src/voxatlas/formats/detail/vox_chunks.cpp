#include "voxatlas/formats/detail/vox_chunks.hpp"

#include <algorithm>
#include <array>
#include <vector>

namespace voxatlas::detail {
namespace {

constexpr std::uint64_t kVoxChunkHeaderBytes = 12;

// MAIN's length may count the file's header and its own. A lost chunk that matters is longer than this.
constexpr std::uint64_t kVoxMainSlack = 8 + kVoxChunkHeaderBytes;

// Whether `in` stands at a whole chunk of a kind that MagicaVoxel writes.
bool is_at_vox_chunk(ByteReader in) {
    constexpr auto kKinds =
        std::to_array<std::string_view>({"PACK", "SIZE", "XYZI", "RGBA", "nTRN", "nGRP", "nSHP", "LAYR",
                                         "MATL", "MATT", "IMAP", "rOBJ", "rCAM", "NOTE"});
    if (in.remaining() < kVoxChunkHeaderBytes) return false;
    if (std::ranges::find(kKinds, in.text(4, "chunk id")) == kKinds.end()) return false;
    const auto length = in.little<std::uint32_t>("chunk length");
    in.bytes(4, "chunk length");
    return length <= in.remaining() + kVoxChunkHeaderBytes;  // Its length may be off too.
}

bool vox_chunk_can_end_after(std::uint64_t length, ByteReader body) {
    if (length > body.remaining()) return false;
    body.bytes(length, "chunk");
    return body.at_end() || is_at_vox_chunk(body);
}

// The lengths that a chunk's own content allows.
std::vector<std::uint64_t> natural_vox_lengths(std::string_view kind, ByteReader body) {
    if (kind == "SIZE") return {12};
    if (kind == "RGBA") return {1024, 1020};  // No index reaches the last colour.
    if (kind == "XYZI" && body.remaining() >= 4)
        return {4 + 4 * std::uint64_t{body.little<std::uint32_t>("voxel count")}};
    return {};
}

std::uint64_t true_vox_length(std::string_view kind, std::uint64_t stated, const ByteReader& body) {
    if (vox_chunk_can_end_after(stated, body)) return stated;
    for (const std::uint64_t natural : natural_vox_lengths(kind, body)) {
        const std::uint64_t error = std::max(natural, stated) - std::min(natural, stated);
        if (error <= kVoxChunkHeaderBytes && vox_chunk_can_end_after(natural, body)) return natural;
    }
    return stated;
}

}  // namespace

VoxChunks::VoxChunks(ByteReader file) : in_(file) {
    if (in_.text(4, "first chunk") != "MAIN") in_.fail("damaged: there is no MAIN chunk");
    const auto own_length = in_.little<std::uint32_t>("chunk length");
    const auto children_length = in_.little<std::uint32_t>("chunk length");
    in_.bytes(own_length, "MAIN chunk");
    if (children_length > in_.remaining() + kVoxMainSlack) in_.require(children_length, "MAIN chunk");
    // Some exporters leave MAIN's length at 0.
    stated_end_ = in_.offset() + (children_length > 0 ? children_length : in_.remaining());
}

std::optional<VoxChunks::Chunk> VoxChunks::next() {
    // Chunks past MAIN's end count, and any other bytes there do not.
    if (in_.at_end() || (in_.offset() >= stated_end_ && !is_at_vox_chunk(in_))) {
        met_wrong_length_ |= in_.offset() != stated_end_;
        return std::nullopt;
    }
    const std::string_view kind = in_.text(4, "chunk id");
    const auto stated = in_.little<std::uint32_t>("chunk length");
    const auto nested_length = in_.little<std::uint32_t>("chunk length");
    const std::uint64_t length = nested_length == 0 ? true_vox_length(kind, stated, in_) : stated;
    met_wrong_length_ |= length != stated;
    const ByteReader body = in_.section(length, "chunk");
    in_.bytes(nested_length, "chunk");
    return Chunk{kind, body};
}

}  // namespace voxatlas::detail
