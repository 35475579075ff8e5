#include "voxatlas/formats/nbt_view.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "voxatlas/core/error.hpp"
#include "voxatlas/core/limits.hpp"

namespace voxatlas::nbt {
namespace {

inline std::string_view scan_string(ByteReader& in) {
    return in.text(in.big<std::uint16_t>("string length"), "string");
}

std::size_t scan_count(ByteReader& in, std::uint64_t bytes_each) {
    const auto length = in.big<std::int32_t>("length");
    if (length < 0) in.fail("damaged: a length is negative");
    in.require(length * bytes_each, "array or list");
    return length;
}

void skip_array(ByteReader& in, std::size_t bytes_each) {
    in.bytes(scan_count(in, bytes_each) * bytes_each, "array");
}

void skip_value(ByteReader& in, int type, int depth);

void skip_list(ByteReader& in, int depth) {
    const int type = in.byte("list type");
    for (std::size_t left = scan_count(in, 1); left > 0; --left) skip_value(in, type, depth + 1);
}

void skip_compound(ByteReader& in, int depth) {
    for (int type = in.byte("tag type"); type != kEnd; type = in.byte("tag type")) {
        scan_string(in);
        // Most tags of a chunk are strings, and this saves a call for each.
        if (type == kString && depth < limits::kNesting) {
            scan_string(in);
        } else {
            skip_value(in, type, depth + 1);
        }
    }
}

void skip_value(ByteReader& in, int type, int depth) {
    if (depth > limits::kNesting) in.fail(fmt::format("nests deeper than the limit of {}", limits::kNesting));
    switch (type) {
        case kByte: in.bytes(1, "byte"); break;
        case kShort: in.bytes(2, "short"); break;
        case kInt: in.bytes(4, "int"); break;
        case kLong: in.bytes(8, "long"); break;
        case kFloat: in.bytes(4, "float"); break;
        case kDouble: in.bytes(8, "double"); break;
        case kBytes: skip_array(in, 1); break;
        case kString: scan_string(in); break;
        case kList: skip_list(in, depth); break;
        case kCompound: skip_compound(in, depth); break;
        case kInts: skip_array(in, 4); break;
        case kLongs: skip_array(in, 8); break;
        default: in.fail(fmt::format("damaged: {} is no type of tag", type));
    }
}

// `in` reads `bytes`. A tag below the root has had its depth checked already.
TagView scan_tag(ByteReader& in, ByteSpan bytes, int type) {
    const std::size_t start = in.offset();
    skip_value(in, type, 1);
    return {static_cast<Type>(type), bytes.subspan(start, in.offset() - start)};
}

void require_few_tags(const ByteReader& in, std::size_t tags) {
    if (tags > limits::kNbtTags)
        in.fail(fmt::format("holds more than the limit of {} tags", limits::kNbtTags));
}

struct ListHead {
    int type;
    std::size_t length;
};

ListHead scan_list_head(ByteReader& in) {
    const int type = in.byte("list type");
    const std::size_t length = scan_count(in, 1);
    require_few_tags(in, length);
    return {type, length};
}

}  // namespace

Tag TagView::decode() const {
    // The one tag of a root. Neither has a name.
    Bytes document{kCompound, 0, 0, type, 0, 0};
    const std::size_t head = document.size();
    document.resize(head + payload.size() + 1, kEnd);
    std::ranges::copy(payload, &document[head]);
    return std::move(read_plain(document, "a tag").root.entries.front().value);
}

CompoundView CompoundView::root_of(ByteSpan document, std::string_view file) {
    ByteReader in(document, file);
    if (in.byte("tag type") != kCompound) in.fail("is not NBT");
    scan_string(in);
    return {in, document, file};
}

CompoundView::CompoundView(ByteReader& in, ByteSpan bytes, std::string_view file) : file_(file) {
    constexpr std::size_t kUsualTags = 8;
    tags_.reserve(kUsualTags);
    for (int type = in.byte("tag type"); type != kEnd; type = in.byte("tag type")) {
        require_few_tags(in, tags_.size() + 1);
        const std::string_view name = scan_string(in);
        tags_.push_back({name, scan_tag(in, bytes, type)});
    }
}

const TagView* CompoundView::find(std::string_view name) const {
    const auto found = std::ranges::find(tags_, name, &NamedTag::name);
    return found == tags_.end() ? nullptr : &found->tag;
}

bool CompoundView::has(std::string_view name, Type type) const {
    const TagView* tag = find(name);
    return tag != nullptr && tag->type == type;
}

std::optional<std::int64_t> CompoundView::find_integer(std::string_view name) const {
    const TagView* tag = find(name);
    if (tag == nullptr) return std::nullopt;
    ByteReader in(tag->payload, file_);
    switch (tag->type) {
        case kByte: return in.big<std::int8_t>("byte");
        case kShort: return in.big<std::int16_t>("short");
        case kInt: return in.big<std::int32_t>("int");
        case kLong: return in.big<std::int64_t>("long");
        default: return std::nullopt;
    }
}

TagView CompoundView::get(std::string_view name, Type type) const {
    const TagView* tag = find(name);
    if (tag == nullptr || tag->type != type) fail_missing(name);
    return *tag;
}

std::int64_t CompoundView::integer(std::string_view name) const {
    const std::optional<std::int64_t> value = find_integer(name);
    if (!value) fail_missing(name);
    return *value;
}

ByteSpan CompoundView::array(std::string_view name, Type type) const {
    return get(name, type).payload.subspan(sizeof(std::int32_t));
}

std::vector<TagView> CompoundView::list(std::string_view name) const {
    const ByteSpan bytes = get(name, kList).payload;
    ByteReader in(bytes, file_);
    const auto [type, length] = scan_list_head(in);
    std::vector<TagView> elements;
    elements.reserve(length);
    while (elements.size() < length) elements.push_back(scan_tag(in, bytes, type));
    return elements;
}

CompoundView CompoundView::child(std::string_view name) const {
    const ByteSpan bytes = get(name, kCompound).payload;
    ByteReader in(bytes, file_);
    return {in, bytes, file_};
}

void CompoundView::for_each_child(std::string_view list_name,
                                  const std::function<void(CompoundView)>& visit) const {
    const ByteSpan bytes = get(list_name, kList).payload;
    ByteReader in(bytes, file_);
    const auto [type, length] = scan_list_head(in);
    if (length > 0 && type != kCompound) fail_missing(list_name);
    for (std::size_t left = length; left > 0; --left) visit({in, bytes, file_});
}

void CompoundView::fail(std::string_view cause) const { throw Error(fmt::format("{}: {}", file_, cause)); }

void CompoundView::fail_missing(std::string_view name) const {
    fail(fmt::format("damaged: its {} tag is missing or of the wrong type", name));
}

}  // namespace voxatlas::nbt
