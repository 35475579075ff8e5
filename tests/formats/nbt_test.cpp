#include <string_view>

#include "voxatlas/formats/nbt.hpp"

#include "support/byte_writer.hpp"
#include "support/errors.hpp"
#include "support/nbt_samples.hpp"
#include "support/refusal.hpp"
#include "voxatlas/archive/compression.hpp"
#include "voxatlas/core/limits.hpp"

namespace voxatlas::test {
namespace {

Bytes every_nbt_type() {
    ByteWriter out;
    const auto tag = [&](int type, std::string_view name) -> ByteWriter& {
        return out.big(1, {type}).big(2, {std::ssize(name)}).text(name);
    };
    tag(10, "root");
    tag(1, "byte").big(1, {-2});
    tag(2, "short").big(2, {-300});
    tag(3, "int").big(4, {70'000});
    tag(4, "long").big(8, {-5'000'000'000});
    tag(5, "float").big(4, {0x3FC00000});
    tag(6, "double").big(8, {0x4004000000000000});
    tag(7, "bytes").big(4, {2}).big(1, {1, 255});
    tag(8, "string").big(2, {2}).text("hi");
    tag(9, "list").big(1, {3}).big(4, {2, 7, 8});
    tag(10, "compound").big(1, {0});
    tag(11, "ints").big(4, {2, -1, 9});
    tag(12, "longs").big(4, {1}).big(8, {-3});
    return out.big(1, {0}).bytes();
}

TEST(Nbt, ReadsAndWritesEveryTypePackedOrPlain) {
    const nbt::Compound expected = tags({{"byte", std::int8_t{-2}},
                                         {"short", std::int16_t{-300}},
                                         {"int", 70'000},
                                         {"long", std::int64_t{-5'000'000'000}},
                                         {"float", 1.5F},
                                         {"double", 2.5},
                                         {"bytes", Bytes{1, 255}},
                                         {"string", "hi"},
                                         {"list", nbt::List{7, 8}},
                                         {"compound", nbt::Compound()},
                                         {"ints", nbt::IntArray{-1, 9}},
                                         {"longs", nbt::LongArray{-3}}});
    const Bytes plain = every_nbt_type();
    for (const Bytes& bytes : {plain, compress(plain, Wrapper::gzip), compress(plain, Wrapper::zlib)}) {
        EXPECT_TRUE(nbt::looks_like_nbt(bytes));
        const nbt::Document document = nbt::read(bytes, "tags");
        EXPECT_EQ(document.name, "root");
        EXPECT_EQ(document.root, expected);
        EXPECT_EQ(nbt::write(document), plain);
    }
}

TEST(Nbt, RefusesEveryTruncation) {
    EXPECT_THAT(
        accepted_truncations(every_nbt_type(), "tags", [](ByteSpan cut) { return nbt::read(cut, "tags"); }),
        testing::IsEmpty());
}

TEST(Nbt, RefusesBadLengthsTypesAndDepth) {
    const auto array_of = [](int type, int length) {
        return [=] {
            return nbt::read(ByteWriter().big(1, {10, 0, 0, type, 0, 0}).big(4, {length}).bytes(), "tags");
        };
    };
    EXPECT_THAT(array_of(12, INT32_MAX), fails_with("tags: truncated"));
    EXPECT_THAT(array_of(7, -1), fails_with("tags: ", "negative"));
    EXPECT_THAT(array_of(13, 0), fails_with("tags: ", "13 is no type"));
    ByteWriter deep;
    for (int level = 0; level < 600; ++level) deep.big(1, {10, 0, 0});
    EXPECT_THAT([&] { return nbt::read(deep.bytes(), "tags"); }, fails_with("tags: ", "nests deeper"));
}

TEST(Nbt, NamesAMistypedTag) {
    const nbt::Compound compound = tags({{"Width", "wide"}});
    EXPECT_THAT([&] { return nbt::Fields(compound, "tags").integer("Width"); },
                fails_with("tags: ", "Width"));
}

TEST(Nbt, PaletteEntriesGetANamespaceAndSortedProperties) {
    const nbt::Compound entry =
        tags({{"Name", "lever"}, {"Properties", tags({{"powered", "true"}, {"face", "wall"}})}});
    EXPECT_EQ(nbt::state_of({entry, "tags"}, entry), "minecraft:lever[face=wall,powered=true]");
}

TEST(Nbt, ItemsStayPackedAndEqualTheirTags) {
    const nbt::Compound chest = tags({{"Items", compounds({tags({{"id", "apple"}}), tags({{"Slot", 3}})})}});
    const Bytes bytes = nbt::write({"", chest});
    const nbt::Document read = nbt::read(bytes, "tags");
    ASSERT_NE(read.root.find<nbt::PackedList>("Items"), nullptr);
    EXPECT_EQ(read.root, chest);
    EXPECT_EQ(nbt::write(read), bytes);
    EXPECT_THAT(accepted_truncations(bytes, "tags", [](ByteSpan cut) { return nbt::read(cut, "tags"); }),
                testing::IsEmpty());
}

TEST(Nbt, WritesNothingThatItWouldRefuse) {
    const auto nested = [](int depth, nbt::Compound inner) {
        for (int level = 0; level < depth; ++level) inner = tags({{"in", std::move(inner)}});
        return nbt::Document{"", inner};
    };
    EXPECT_NO_THROW(std::ignore = nbt::read(nbt::write(nested(limits::kNesting, {})), "out"));
    EXPECT_THAT([&] { return nbt::write(nested(limits::kNesting + 1, {}), "out"); },
                fails_with("out: ", "nest"));
    const nbt::Compound packed = nbt::read(nbt::write({"", tags({{"Items", compounds({{}})}})}), "in").root;
    EXPECT_NO_THROW(std::ignore = nbt::read(nbt::write(nested(limits::kNesting - 2, packed)), "out"));
    EXPECT_THAT([&] { return nbt::write(nested(limits::kNesting - 1, packed), "out"); }, fails_with("nest"));
    EXPECT_THAT(
        [] {
            return nbt::write({"", tags({{"long", std::string(70'000, 'a')}})}, "out");
        },
        fails_with("out: ", "longer"));
}

}  // namespace
}  // namespace voxatlas::test
