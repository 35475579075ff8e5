#include "voxatlas/sprites/detail/v2_animations.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <string>
#include <utility>
#include <vector>

#include "voxatlas/core/byte_reader.hpp"
#include "voxatlas/sprites/detail/fields.hpp"

namespace voxatlas::detail {
namespace {

constexpr std::uint32_t kAnimationBlockVersion = 1;
constexpr std::uint64_t kPivotBytes = 12;
constexpr std::uint64_t kStepBytes = 8;
constexpr std::uint64_t kAnimationRecordBytes = 28;
constexpr std::uint64_t kFooterBytes = 20;
constexpr std::uint32_t kNoPivot = 0xFFFFFFFF;

// Pivots, records and the footer are each a few 32-bit fields and a checksum that is seeded with their
// position.
void append_checked(Bytes& block, std::uint64_t block_position, std::initializer_list<std::uint64_t> fields) {
    const std::size_t start = block.size();
    for (const std::uint64_t field : fields) append_little(block, static_cast<std::uint32_t>(field));
    append_little(block, short_checksum(ByteSpan(block).subspan(start), block_position + start));
}

/// The fields, or nothing if they fail their checksum.
std::optional<std::vector<std::uint32_t>> read_checked(const File& file, std::uint64_t position,
                                                       std::uint64_t size) {
    const Bytes bytes = read_bytes(file, position, size);
    ByteReader in(bytes, {});
    std::vector<std::uint32_t> fields(size / sizeof(std::uint32_t) - 1);
    for (std::uint32_t& field : fields) field = in.little<std::uint32_t>("field");
    const std::uint32_t expected = short_checksum(ByteSpan(bytes).first(in.offset()), position);
    if (in.little<std::uint32_t>("checksum") != expected) return std::nullopt;
    return fields;
}

Bytes body_bytes(const SpriteAnimation& animation) {
    Bytes body(animation.name.begin(), animation.name.end());
    for (std::size_t step = 0; step < animation.frames.size(); ++step) {
        append_little(body, static_cast<std::uint32_t>(animation.frames[step]));
        append_little(body, animation.durations_ms[step]);
    }
    return body;
}

std::string numbered_animation_label(const File& file, std::size_t number) {
    return fmt::format("{}: animation {}", file.path().string(), number);
}

}  // namespace

struct V2AnimationBlock::Record {
    std::uint32_t body_offset;
    std::uint32_t name_length;
    std::uint32_t steps;
    std::uint32_t plays;
    std::uint32_t name_checksum;
    std::uint32_t body_checksum;
};

V2AnimationBlock::Footer V2AnimationBlock::footer() const {
    const std::scoped_lock lock(mutex_);
    if (!footer_) footer_ = read_footer();
    return *footer_;
}

V2AnimationBlock::Footer V2AnimationBlock::read_footer() const {
    const std::string name = file_->path().string();
    const std::optional<std::uint64_t> names_length = index_->names_length();
    if (names_length == state_.name_bytes) return {};
    const std::uint64_t position = state_.end() - kFooterBytes;
    const auto fields = read_checked(*file_, position, kFooterBytes);
    if (!fields && !names_length) return {};  // The last record is damaged, and fails its own entry.
    if (!fields)
        throw Error(fmt::format("{}: its table of animations is damaged; restore it from a copy", name));

    const std::uint32_t version = (*fields)[0];
    const std::uint64_t length = (*fields)[1];
    const std::uint32_t pivots = (*fields)[2];
    const std::uint32_t animations = (*fields)[3];
    if (version != kAnimationBlockVersion)
        throw Error(fmt::format("{}: its animations are of version {}; use a newer voxatlas", name, version));
    if (length > state_.name_bytes || (pivots != 0 && pivots != state_.count) ||
        animations > limits::kLibraryEntries ||
        pivots * kPivotBytes + animations * kAnimationRecordBytes + kFooterBytes > length)
        throw Error(fmt::format("{}: its table of animations has an impossible size", name));
    return {state_.end() - length, position - animations * kAnimationRecordBytes, pivots, animations};
}

std::optional<glm::vec2> V2AnimationBlock::pivot(std::size_t entry) const {
    const Footer found = footer();
    if (entry >= found.pivots) return std::nullopt;
    if (const auto fields = read_checked(*file_, found.block_position + entry * kPivotBytes, kPivotBytes)) {
        if ((*fields)[0] == kNoPivot) return std::nullopt;
        const glm::vec2 point(std::bit_cast<float>((*fields)[0]), std::bit_cast<float>((*fields)[1]));
        if (is_sound_pivot(point)) return point;
    }
    throw Error(fmt::format("{}: its pivot is damaged", entry_label(file_->path(), entry)));
}

V2AnimationBlock::Record V2AnimationBlock::record(std::size_t number) const {
    const Footer found = footer();
    require_animation(file_->path(), number, found.animations);
    const auto fields =
        read_checked(*file_, found.records_position + number * kAnimationRecordBytes, kAnimationRecordBytes);
    if (!fields)
        throw Error(fmt::format("{}: its record is damaged", numbered_animation_label(*file_, number)));
    const std::vector<std::uint32_t>& field = *fields;
    return {field[0], field[1], field[2], field[3], field[4], field[5]};
}

SpriteAnimation V2AnimationBlock::animation(std::size_t number) const {
    const Record stored = record(number);
    const Footer found = footer();
    const std::string label = numbered_animation_label(*file_, number);
    const std::uint64_t position = found.block_position + stored.body_offset;
    const std::uint64_t length = stored.name_length + stored.steps * kStepBytes;
    if (stored.name_length > limits::kFrameNameBytes || stored.steps > limits::kLibraryEntries ||
        position + length > found.records_position)
        throw Error(fmt::format("{}: has an impossible size or position", label));
    const Bytes body = read_bytes(*file_, position, length);
    if (short_checksum(body) != stored.body_checksum)
        throw Error(fmt::format("{}: is damaged and fails its checksum", label));

    ByteReader in(body, label);
    SpriteAnimation result{.name = std::string(in.text(stored.name_length, "name")), .plays = stored.plays};
    while (!in.at_end()) {
        result.frames.push_back(in.little<std::uint32_t>("frame"));
        result.durations_ms.push_back(in.little<std::uint32_t>("duration"));
    }
    require_sound_animation(file_->path(), result, state_.count);
    return result;
}

std::optional<std::size_t> V2AnimationBlock::find(std::string_view name) const {
    return names_.find(
        name, size(), [&](std::size_t number) { return record(number).name_checksum; },
        [&](std::size_t number) { return animation(number).name; });
}

Bytes v2_animation_block_bytes(std::uint64_t position, std::span<const V2Entry> entries,
                               std::span<const SpriteAnimation> animations) {
    const bool has_pivots =
        std::ranges::any_of(entries, [](const V2Entry& entry) { return entry.info.pivot.has_value(); });
    if (!has_pivots && animations.empty()) return {};

    Bytes block;
    const std::span<const V2Entry> with_pivots = entries.first(has_pivots ? entries.size() : 0);
    for (const V2Entry& entry : with_pivots) {
        const std::optional<glm::vec2>& pivot = entry.info.pivot;
        append_checked(block, position,
                       {pivot ? std::bit_cast<std::uint32_t>(pivot->x) : kNoPivot,
                        pivot ? std::bit_cast<std::uint32_t>(pivot->y) : kNoPivot});
    }
    std::vector<std::pair<std::size_t, std::uint32_t>> offsets_and_checksums;
    for (const SpriteAnimation& animation : animations) {
        const Bytes body = body_bytes(animation);
        offsets_and_checksums.emplace_back(block.size(), short_checksum(body));
        append_bytes(block, body);
    }
    for (std::size_t number = 0; number < animations.size(); ++number) {
        const SpriteAnimation& animation = animations[number];
        const auto [offset, body_checksum] = offsets_and_checksums[number];
        append_checked(block, position,
                       {offset, animation.name.size(), animation.frames.size(), animation.plays,
                        short_checksum(as_bytes(animation.name)), body_checksum});
    }
    append_checked(
        block, position,
        {kAnimationBlockVersion, block.size() + kFooterBytes, with_pivots.size(), animations.size()});
    return block;
}

}  // namespace voxatlas::detail
