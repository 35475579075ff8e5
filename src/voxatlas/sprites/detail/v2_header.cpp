#include "voxatlas/sprites/detail/v2_header.hpp"

#include <fmt/format.h>

#include <optional>
#include <string>
#include <thread>

#include "voxatlas/core/byte_reader.hpp"
#include "voxatlas/sprites/detail/fields.hpp"

namespace voxatlas::detail {
namespace {

constexpr std::uint64_t kSlotBytes = 32;

constexpr std::uint64_t slot_position(int slot) { return 1 + kV2Signature.size() + slot * kSlotBytes; }
static_assert(slot_position(2) == kV2HeaderBytes);

std::optional<V2State> parse_slot(ByteReader& header) {
    const std::uint64_t position = header.offset();
    const ByteSpan fields = header.bytes(kSlotBytes - sizeof(std::uint64_t), "header slot");
    if (header.little<std::uint64_t>("header slot") != checksum(fields, position)) return std::nullopt;
    ByteReader in(fields, {});
    return V2State{.generation = in.little<std::uint64_t>("generation"),
                   .index_position = in.little<std::uint64_t>("index position"),
                   .count = in.little<std::uint32_t>("entry count"),
                   .name_bytes = in.little<std::uint32_t>("size of the names")};
}

std::optional<V2Header> read_newest_slot(const File& file, std::string_view name) {
    const Bytes header = read_start(file, kV2HeaderBytes);
    ByteReader in(header, name);
    in.bytes(slot_position(0), "signature");
    const std::optional<V2State> first = parse_slot(in);
    const std::optional<V2State> second = parse_slot(in);
    if (second && (!first || second->generation > first->generation)) return V2Header{*second, 1, !first};
    if (first) return V2Header{*first, 0, !second};
    return std::nullopt;
}

}  // namespace

V2Header read_v2_header(const File& file, const Warn& warn) {
    const std::string name = file.path().string();
    std::optional<V2Header> header = read_newest_slot(file, name);
    // A slot that is being written this instant looks damaged too.
    for (int retry = 0; retry < 3 && (!header || header->other_slot_is_damaged); ++retry) {
        std::this_thread::yield();
        header = read_newest_slot(file, name);
    }
    if (!header) throw Error(fmt::format("{}: both header slots are damaged; restore it from a copy", name));

    const V2State& state = header->state;
    require_entry_count(file.path(), state.count);
    if (state.index_position < kV2HeaderBytes || state.index_position > limits::kLibraryBytes)
        throw Error(fmt::format("{}: damaged: its index cannot be at byte {}", name, state.index_position));
    // Measured after the slots were read, since a writer may have committed just before.
    if (const std::uint64_t size = file.size(); state.end() > size)
        throw Error(
            fmt::format("{}: truncated: it has {} of its {} bytes; copy it again", name, size, state.end()));
    if (header->other_slot_is_damaged && warn) {
        warn(
            fmt::format("{}: header slot {} is damaged, and the other has commit {} with {} entries; "
                        "compact the library to repair it",
                        name, header->slot == 0 ? 'B' : 'A', state.generation, state.count));
    }
    return *header;
}

void write_v2_signature(File& file) {
    Bytes out;
    append_little<std::uint8_t>(out, 2);
    append_bytes(out, as_bytes(kV2Signature));
    file.write(0, out);
}

void write_v2_slot(File& file, int slot, const V2State& state) {
    Bytes out;
    append_little(out, state.generation);
    append_little(out, state.index_position);
    append_little(out, state.count);
    append_little(out, state.name_bytes);
    append_little(out, checksum(out, slot_position(slot)));
    file.write(slot_position(slot), out);
}

}  // namespace voxatlas::detail
