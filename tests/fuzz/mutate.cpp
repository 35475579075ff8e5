#include "fuzz/mutate.hpp"

#include <cmath>
#include <limits>

#include "fuzz/targets.hpp"
#include "voxatlas/formats/nbt.hpp"

namespace voxatlas::test {
namespace {

// On or beside a power of two, of either sign.
std::int64_t edge_number(std::mt19937& random) {
    constexpr std::array kBits{0, 0, 1, 2, 4, 5, 7, 8, 14, 15, 16, 29, 29, 30, 31, 31, 32, 63};
    const std::uint64_t power = std::uint64_t{1} << kBits[random() % kBits.size()];
    const std::uint64_t near = power + random() % 3 - 1;
    return static_cast<std::int64_t>(random() % 3 == 0 ? -near : near);
}

struct TagChanger {
    void operator()(std::monostate /*end*/) {}

    template <std::integral Integer>
    void operator()(Integer& number) {
        number = static_cast<Integer>(edge_number(random));
    }

    template <std::floating_point Real>
    void operator()(Real& number) {
        using Limits = std::numeric_limits<Real>;
        const std::array choices{Limits::quiet_NaN(), Limits::infinity(), Limits::lowest(),
                                 static_cast<Real>(edge_number(random))};
        number = choices[random() % choices.size()];
    }

    void operator()(std::string& text) {
        const ByteSpan bytes = as_bytes(text);
        text = as_text(mutate_bytes({bytes.begin(), bytes.end()}, random)).substr(0, UINT16_MAX);
    }

    template <class Element>
    void operator()(std::vector<Element>& elements) {
        if (elements.empty()) return;
        const auto chosen = elements.begin() + random() % elements.size();
        switch (random() % 12) {
            case 0: elements.erase(chosen); break;
            case 1: elements.push_back(Element(*chosen)); break;
            default: (*this)(*chosen);
        }
    }

    void operator()(nbt::Entry& entry) {
        if (!entry.value.integer() || random() % 4 != 0) return (*this)(entry.value);
        entry.value = edge_number(random);
    }

    void operator()(nbt::Compound& compound) { (*this)(compound.entries); }
    void operator()(nbt::PackedList& /*never*/) {}

    void operator()(nbt::Tag& tag) {
        if (const auto* packed = tag.as<nbt::PackedList>()) tag = packed->unpack();
        std::visit(*this, static_cast<nbt::Tag::variant&>(tag));
    }

    std::mt19937& random;
};

}  // namespace

Bytes mutate_bytes(Bytes bytes, std::mt19937& random) {
    for (auto changes = 1 + random() % 3; changes > 0 && !bytes.empty(); --changes) {
        const std::size_t offset = random() % bytes.size();
        const auto at = bytes.begin() + static_cast<std::ptrdiff_t>(offset);
        switch (random() % 6) {
            case 0: bytes.erase(at); break;
            case 1: bytes.insert(at, std::uint8_t{*at}); break;
            case 2: put_little(bytes, offset, 4, edge_number(random)); break;
            case 3: *at = bytes[random() % bytes.size()]; break;
            default: *at ^= 1 << random() % 8;
        }
    }
    return bytes;
}

std::optional<Bytes> mutate_tags(ByteSpan bytes, std::mt19937& random) {
    nbt::Document document;
    if (!as_text(bytes).starts_with('\n') || !accepts([&] { document = nbt::read(bytes, kFuzzed); }))
        return std::nullopt;
    for (auto changes = 1 + random() % 3; changes > 0; --changes) TagChanger{random}(document.root);
    return nbt::write(document);
}

}  // namespace voxatlas::test
