#include "voxatlas/formats/nbt.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <new>

#include "voxatlas/archive/compression.hpp"
#include "voxatlas/blocks/block_state.hpp"
#include "voxatlas/core/byte_reader.hpp"
#include "voxatlas/core/error.hpp"

namespace voxatlas::nbt {
namespace {

enum Type : std::uint8_t {
    kEnd,
    kByte,
    kShort,
    kInt,
    kLong,
    kFloat,
    kDouble,
    kBytes,
    kString,
    kList,
    kCompound,
    kInts,
    kLongs
};

class TagReader {
public:
    TagReader(ByteSpan bytes, std::string_view file) : in_(bytes, file) {}

    Document document() {
        if (in_.byte("tag type") != kCompound) in_.fail("is not NBT");
        std::string name = string();
        return {std::move(name), compound(0)};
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

    Compound compound(int depth) {
        Compound result;
        for (int type = in_.byte("tag type"); type != kEnd; type = in_.byte("tag type")) {
            account_for(1);
            std::string name = string();
            result.entries.push_back({std::move(name), value(type, depth + 1)});
        }
        return result;
    }

    Tag value(int type, int depth) {
        if (depth > limits::kNesting)
            in_.fail(fmt::format("nests deeper than the limit of {}", limits::kNesting));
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

    ByteReader in_;
    std::size_t tags_ = 0;
};

struct TagWriter {
    void operator()(std::monostate /*end*/) {}
    void operator()(std::integral auto number) {
        for (int shift = 8 * sizeof number - 8; shift >= 0; shift -= 8)
            out.push_back(static_cast<std::uint8_t>(number >> shift));
    }
    void operator()(float number) { (*this)(std::bit_cast<std::uint32_t>(number)); }
    void operator()(double number) { (*this)(std::bit_cast<std::uint64_t>(number)); }

    void operator()(const std::string& text) {
        if (text.size() > UINT16_MAX) throw Error("a name is longer than NBT can hold");
        (*this)(static_cast<std::uint16_t>(text.size()));
        out.insert(out.end(), text.begin(), text.end());
    }

    template <class Element>
    void operator()(const std::vector<Element>& elements) {
        if (elements.size() > INT32_MAX) throw Error("an array is longer than NBT can hold");
        if constexpr (std::is_same_v<Element, Tag>) out.push_back(elements.empty() ? 0 : elements[0].index());
        (*this)(static_cast<std::int32_t>(elements.size()));
        if constexpr (std::is_same_v<Element, std::uint8_t>) {
            out.insert(out.end(), elements.begin(), elements.end());
        } else {
            for (const Element& element : elements) (*this)(element);
        }
    }

    void operator()(const Compound& compound) {
        for (const Entry& entry : compound.entries) {
            out.push_back(entry.value.index());
            (*this)(entry.name);
            (*this)(entry.value);
        }
        out.push_back(kEnd);
    }

    void operator()(const Tag& tag) { std::visit(*this, static_cast<const Tag::variant&>(tag)); }

    Bytes& out;
};

}  // namespace

const Tag* Compound::find_tag(std::string_view name) const {
    const auto found = std::ranges::find(entries, name, &Entry::name);
    return found == entries.end() ? nullptr : &found->value;
}

std::optional<std::int64_t> Compound::find_integer(std::string_view name) const {
    const Tag* tag = find_tag(name);
    return tag == nullptr ? std::nullopt : tag->integer();
}

Compound& Compound::set(std::string name, Tag value) {
    erase(name);
    entries.push_back({std::move(name), std::move(value)});
    return *this;
}

void Compound::erase(std::string_view name) {
    std::erase_if(entries, [&](const Entry& entry) { return entry.name == name; });
}

// Whatever their order.
bool Compound::operator==(const Compound& other) const {
    return entries.size() == other.entries.size() && std::ranges::all_of(entries, [&](const Entry& entry) {
               const Tag* twin = other.find_tag(entry.name);
               return twin != nullptr && *twin == entry.value;
           });
}

std::optional<std::int64_t> Tag::integer() const {
    if (const auto* value = as<std::int8_t>()) return *value;
    if (const auto* value = as<std::int16_t>()) return *value;
    if (const auto* value = as<std::int32_t>()) return *value;
    if (const auto* value = as<std::int64_t>()) return *value;
    return std::nullopt;
}

bool looks_like_nbt(ByteSpan start) {
    const Bytes unpacked = is_compressed(start) ? decompress_start(start, 2) : Bytes();
    const ByteSpan plain = is_compressed(start) ? ByteSpan(unpacked) : start;
    return plain.size() >= 2 && plain[0] == kCompound && plain[1] == 0;
}

Document read(ByteSpan bytes, std::string_view file) {
    try {
        if (!is_compressed(bytes)) return TagReader(bytes, file).document();
        return TagReader(decompress(bytes, file), file).document();
    } catch (const std::bad_alloc&) {
        throw Error(fmt::format("{}: its tags take more memory than there is", file));
    }
}

Bytes write(const Document& document) {
    Bytes bytes{kCompound};
    TagWriter writer{bytes};
    writer(document.name);
    writer(document.root);
    return bytes;
}

std::int64_t Fields::integer(std::string_view name) const {
    const std::optional<std::int64_t> value = compound_->find_integer(name);
    if (!value) fail_missing(name);
    return *value;
}

Fields Fields::element(const Tag& element, std::string_view list_name) const {
    if (element.as<Compound>() == nullptr) fail_missing(list_name);
    return {*element.as<Compound>(), file_};
}

void Fields::fail(std::string_view cause) const { throw Error(fmt::format("{}: {}", file_, cause)); }

void Fields::fail_missing(std::string_view name) const {
    fail(fmt::format("damaged: its {} tag is missing or of the wrong type", name));
}

std::string state_of(const Fields& palette_entry) {
    BlockState state = BlockState::parse(palette_entry.get<std::string>("Name"));
    if (const auto* properties = palette_entry->find<Compound>("Properties")) {
        for (const auto& [key, value] : properties->entries) {
            state.properties[key] = value.as<std::string>() != nullptr
                                        ? *value.as<std::string>()
                                        : std::to_string(value.integer().value_or(0));
        }
    }
    return state.text();
}

Compound palette_entry_of(std::string_view state) {
    const BlockState parsed = BlockState::parse(state);
    Compound entry, properties;
    for (const auto& [key, value] : parsed.properties) properties.set(key, value);
    entry.set("Name", parsed.name);
    if (!parsed.properties.empty()) entry.set("Properties", std::move(properties));
    return entry;
}

}  // namespace voxatlas::nbt
