#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <utility>

#include "voxatlas/core/byte_reader.hpp"
#include "voxatlas/core/limits.hpp"
#include "voxatlas/core/nbt_tags.hpp"

namespace voxatlas::nbt {
namespace {

class TagReader {
public:
    TagReader(ByteSpan bytes, std::string_view file) : bytes_(bytes), in_(bytes, file) {}

    Document document() {
        if (in_.byte("tag type") != kCompound) in_.fail("is not NBT");
        std::string name = string();
        return {std::move(name), compound(0)};
    }

    // Its depth was checked when it was packed. It starts at 1, so that no "blocks" in it is the root's.
    void for_each_element(const std::function<void(Tag)>& visit) {
        const int type = in_.byte("list type");
        for (std::size_t left = count(1); left > 0; --left) {
            tags_ = 0;
            visit(value(type, 1));
        }
    }

private:
    std::string string() { return std::string(in_.text(in_.big<std::uint16_t>("string length"), "string")); }

    std::size_t count(std::size_t bytes_each) {
        const auto length = in_.big<std::int32_t>("length");
        if (length < 0) in_.fail("damaged: a length is negative");
        in_.require(length * bytes_each, "array or list");
        return length;
    }

    // A tag of one byte in the file takes forty in memory.
    void account_for(std::size_t tags) {
        if ((tags_ += tags) > limits::kNbtTags)
            in_.fail(fmt::format("holds more than the limit of {} tags", limits::kNbtTags));
    }

    template <class Integer>
    std::vector<Integer> array() {
        std::vector<Integer> values(count(sizeof(Integer)));
        for (Integer& value : values) value = in_.big<Integer>("array");
        return values;
    }

    List list(int depth) {
        const int type = in_.byte("list type");
        const std::size_t length = count(1);
        account_for(length);
        List elements;
        elements.reserve(length);
        while (elements.size() < length) elements.push_back(value(type, depth + 1));
        return elements;
    }

    void require_depth(int depth) const {
        if (depth > limits::kNesting)
            in_.fail(fmt::format("nests deeper than the limit of {}", limits::kNesting));
    }

    // Checks a value without keeping it, and returns the greatest depth in it.
    int skip(int type, int depth) {
        require_depth(depth);
        account_for(1);
        int deepest = depth;
        if (type == kList) {
            const int inner = in_.byte("list type");
            for (std::size_t left = count(1); left > 0; --left)
                deepest = std::max(deepest, skip(inner, depth + 1));
        } else if (type == kCompound) {
            for (int inner = in_.byte("tag type"); inner != kEnd; inner = in_.byte("tag type")) {
                skip_string();
                deepest = std::max(deepest, skip(inner, depth + 1));
            }
        } else if (type == kString) {
            skip_string();
        } else {
            value(type, depth);
        }
        return deepest;
    }

    void skip_string() { in_.bytes(in_.big<std::uint16_t>("string length"), "string"); }

    // Only one element is ever tags, so the limit holds for each and not for their sum.
    PackedList packed_list(int depth) {
        require_depth(depth);
        const std::size_t start = in_.offset();
        const std::size_t tags_before = tags_;
        const int type = in_.byte("list type");
        int deepest = depth;
        for (std::size_t left = count(1); left > 0; --left) {
            tags_ = 0;
            deepest = std::max(deepest, skip(type, depth + 1));
        }
        tags_ = tags_before;
        const ByteSpan encoded = bytes_.subspan(start, in_.offset() - start);
        return {std::make_shared<const Bytes>(encoded.begin(), encoded.end()), deepest - depth};
    }

    Compound compound(int depth) {
        Compound result;
        for (int type = in_.byte("tag type"); type != kEnd; type = in_.byte("tag type")) {
            account_for(1);
            std::string name = string();
            const bool packed = type == kList && stays_packed(name, depth + 1);
            Tag tag = packed ? Tag(packed_list(depth + 1)) : value(type, depth + 1);
            result.entries.push_back({std::move(name), std::move(tag)});
        }
        return result;
    }

    Tag value(int type, int depth) {
        require_depth(depth);
        switch (type) {
            case kByte: return in_.big<std::int8_t>("byte");
            case kShort: return in_.big<std::int16_t>("short");
            case kInt: return in_.big<std::int32_t>("int");
            case kLong: return in_.big<std::int64_t>("long");
            case kFloat: return std::bit_cast<float>(in_.big<std::uint32_t>("float"));
            case kDouble: return std::bit_cast<double>(in_.big<std::uint64_t>("double"));
            case kBytes: {
                const ByteSpan bytes = in_.bytes(count(1), "byte array");
                return Bytes(bytes.begin(), bytes.end());
            }
            case kString: return string();
            case kList: return list(depth);
            case kCompound: return compound(depth);
            case kInts: return array<std::int32_t>();
            case kLongs: return array<std::int64_t>();
            default: in_.fail(fmt::format("damaged: {} is no type of tag", type));
        }
    }

    ByteSpan bytes_;
    ByteReader in_;
    std::size_t tags_ = 0;
};

}  // namespace

Document read_plain(ByteSpan bytes, std::string_view file) { return TagReader(bytes, file).document(); }

void PackedList::for_each(const std::function<void(Tag)>& visit) const {
    TagReader(*bytes, "a list").for_each_element(visit);
}

List PackedList::unpack() const {
    List elements;
    for_each([&](Tag element) { elements.push_back(std::move(element)); });
    return elements;
}

}  // namespace voxatlas::nbt
