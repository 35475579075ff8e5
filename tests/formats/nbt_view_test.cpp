#include "voxatlas/formats/nbt_view.hpp"

#include <gmock/gmock.h>

#include <string>

#include "support/errors.hpp"
#include "support/nbt_samples.hpp"

namespace voxatlas::test {
namespace {

nbt::Compound tags_of_every_type() {
    return tags({{"byte", std::int8_t{-1}},
                 {"short", std::int16_t{-300}},
                 {"int", 70000},
                 {"long", std::int64_t{1} << 40},
                 {"float", 1.5F},
                 {"double", 2.5},
                 {"bytes", Bytes{1, 2}},
                 {"text", std::string("stone")},
                 {"list", compounds({tags({{"a", 1}}), tags({{"a", 2}})})},
                 {"child", tags({{"ints", nbt::IntArray{3}}, {"longs", nbt::LongArray{4, 5}}})}});
}

template <class Read>
std::string complaint_of(Read read, ByteSpan bytes) {
    try {
        static_cast<void>(read(bytes, "file"));
        return {};
    } catch (const Error& error) {
        return error.what();
    }
}

TEST(NbtView, FindsEachTagWhereItLies) {
    const nbt::Compound written = tags_of_every_type();
    const Bytes bytes = nbt::write({"name", written});
    const nbt::CompoundView root = nbt::CompoundView::root_of(bytes, "file");
    nbt::Compound read;
    for (const nbt::Entry& entry : written.entries) read.set(entry.name, root.find(entry.name)->decode());
    EXPECT_EQ(read, written);
    EXPECT_EQ(root.integer("short"), -300);
    EXPECT_EQ(root.get("text", nbt::kString).text(), "stone");
    std::vector<std::int64_t> numbers;
    root.for_each_child("list",
                        [&](const nbt::CompoundView& child) { numbers.push_back(child.integer("a")); });
    EXPECT_THAT(numbers, testing::ElementsAre(1, 2));
    EXPECT_THAT(root.child("child").array("ints", nbt::kInts), testing::ElementsAre(0, 0, 0, 3));
    EXPECT_THAT([&] { return root.integer("float"); },
                fails_with("file", "its float tag is missing or of the wrong"));
}

TEST(NbtView, RefusesEveryCutAndChangedByteAsTheTreeDoes) {
    const Bytes whole = nbt::write({"", tags_of_every_type()});
    for (std::ptrdiff_t at = 0; at < std::ssize(whole); ++at) {
        const Bytes cut(whole.begin(), whole.begin() + at);
        EXPECT_THAT(complaint_of(nbt::CompoundView::root_of, cut), testing::HasSubstr("file: truncated"));
        EXPECT_EQ(complaint_of(nbt::CompoundView::root_of, cut), complaint_of(nbt::read_plain, cut));
        for (const std::uint8_t value : {0, 9, 13, 255}) {
            Bytes changed = whole;
            changed[at] = value;
            EXPECT_EQ(complaint_of(nbt::CompoundView::root_of, changed),
                      complaint_of(nbt::read_plain, changed));
        }
    }
}

TEST(NbtView, NestsAsDeepAsTheLimit) {
    for (const int depth : {limits::kNesting, limits::kNesting + 1}) {
        Bytes bytes;
        for (int level = 0; level < depth; ++level) bytes.insert(bytes.end(), {nbt::kCompound, 0, 0});
        bytes.insert(bytes.end(), {nbt::kString, 0, 0, 0, 0});
        bytes.resize(bytes.size() + depth, nbt::kEnd);
        EXPECT_EQ(complaint_of(nbt::CompoundView::root_of, bytes).empty(), depth == limits::kNesting);
    }
}

}  // namespace
}  // namespace voxatlas::test
