#include "voxatlas/formats/nbt_writer.hpp"

#include <fmt/format.h>

#include <bit>
#include <type_traits>
#include <utility>
#include <variant>

#include "voxatlas/core/error.hpp"
#include "voxatlas/core/limits.hpp"

namespace voxatlas::nbt {
namespace {

int type_of_tag(const Tag& tag) {
    return tag.as<PackedList>() != nullptr ? int{kList} : static_cast<int>(tag.index());
}

}  // namespace

Writer::Writer(std::string_view root_name, Sink sink, std::string_view file)
    : sink_(std::move(sink)), file_(file) {
    put(std::uint8_t{kCompound});
    put_text(root_name);
}

void Writer::add(std::string_view name, const Tag& value) {
    put_head(type_of_tag(value), name);
    put_value(value, depth_ + 1);
}

void Writer::add_all(const Compound& compound) {
    for (const Entry& entry : compound.entries) add(entry.name, entry.value);
}

void Writer::open_compound(std::string_view name) {
    put_head(kCompound, name);
    ++depth_;
}

void Writer::close_compound() {
    put(std::uint8_t{kEnd});
    --depth_;
}

void Writer::open_list(std::string_view name, std::uint64_t count) {
    put_head(kList, name);
    list_stays_packed_ = stays_packed(name, depth_ + 1);
    if (!list_stays_packed_) count_tags(count);
    put(std::uint8_t{count == 0 ? kEnd : kCompound});
    put_length(count);
}

void Writer::add_element(const Compound& element) {
    const std::uint64_t tags_before = tags_;
    put_compound(element, depth_ + 2);
    if (list_stays_packed_) tags_ = tags_before;
}

void Writer::open_bytes(std::string_view name, std::uint64_t count) {
    put_head(kBytes, name);
    put_length(count);
}

void Writer::open_longs(std::string_view name, std::uint64_t count) {
    put_head(kLongs, name);
    put_length(count);
}

void Writer::finish() {
    close_compound();
    flush();
}

void Writer::put_head(int type, std::string_view name) {
    count_tags(1);
    put(static_cast<std::uint8_t>(type));
    put_text(name);
}

void Writer::put_text(std::string_view text) {
    if (text.size() > UINT16_MAX) fail("a name is longer than NBT can hold");
    put(static_cast<std::uint16_t>(text.size()));
    put_bytes(as_bytes(text));
}

void Writer::put_length(std::uint64_t length) {
    if (length > INT32_MAX) fail("an array is longer than NBT can hold; write a part of the world");
    put(static_cast<std::int32_t>(length));
}

void Writer::put_bytes(ByteSpan bytes) {
    buffer_.insert(buffer_.end(), bytes.begin(), bytes.end());
    if (buffer_.size() >= kBufferBytes) flush();
}

void Writer::put_value(const Tag& tag, int depth) {
    require_depth(depth);
    const auto put_any = [this, depth]<class Value>(const Value& value) {
        if constexpr (std::is_integral_v<Value>) {
            this->put(value);
        } else if constexpr (std::is_same_v<Value, float>) {
            this->put(std::bit_cast<std::uint32_t>(value));
        } else if constexpr (std::is_same_v<Value, double>) {
            this->put(std::bit_cast<std::uint64_t>(value));
        } else if constexpr (std::is_same_v<Value, std::string>) {
            this->put_text(value);
        } else if constexpr (std::is_same_v<Value, List>) {
            this->put_list(value, depth);
        } else if constexpr (std::is_same_v<Value, Compound>) {
            this->put_compound(value, depth);
        } else if constexpr (std::is_same_v<Value, PackedList>) {
            this->require_depth(depth + value.levels);
            this->put_bytes(*value.bytes);
        } else if constexpr (!std::is_same_v<Value, std::monostate>) {
            this->put_length(value.size());
            for (const auto number : value) this->put(number);
        }
    };
    std::visit(put_any, static_cast<const Tag::variant&>(tag));
}

void Writer::put_list(const List& list, int depth) {
    count_tags(list.size());
    put(static_cast<std::uint8_t>(list.empty() ? int{kEnd} : type_of_tag(list.front())));
    put_length(list.size());
    for (const Tag& element : list) put_value(element, depth + 1);
}

void Writer::put_compound(const Compound& compound, int depth) {
    for (const Entry& entry : compound.entries) {
        put_head(type_of_tag(entry.value), entry.name);
        const std::uint64_t tags_before = tags_;
        put_value(entry.value, depth + 1);
        if (entry.value.as<List>() != nullptr && stays_packed(entry.name, depth + 1)) tags_ = tags_before;
    }
    put(std::uint8_t{kEnd});
}

void Writer::count_tags(std::uint64_t count) {
    tags_ += count;
    if (tags_ > limits::kNbtTags)
        fail(fmt::format("would hold more than the limit of {} tags; write a part of it", limits::kNbtTags));
}

void Writer::require_depth(int depth) const {
    if (depth > limits::kNesting)
        fail(fmt::format("would nest deeper than the limit of {}", limits::kNesting));
}

void Writer::flush() {
    flushed_ += buffer_.size();
    if (flushed_ > limits::kUnpackedBytes) {
        fail(fmt::format("would unpack to more than the limit of {} bytes; write a part of it",
                         limits::kUnpackedBytes));
    }
    sink_(buffer_);
    buffer_.clear();
}

void Writer::fail(std::string_view cause) const { throw Error(fmt::format("{}: {}", file_, cause)); }

Bytes write(const Document& document, std::string_view file) {
    Bytes bytes;
    const auto append = [&](ByteSpan piece) { bytes.insert(bytes.end(), piece.begin(), piece.end()); };
    Writer writer(document.name, append, file);
    writer.add_all(document.root);
    writer.finish();
    return bytes;
}

}  // namespace voxatlas::nbt
