#include "voxatlas/core/byte_reader.hpp"

#include "support/errors.hpp"

namespace voxatlas::test {
namespace {

TEST(ByteReader, ReadsBothByteOrders) {
    const Bytes bytes{1, 2, 1, 2, 0xFE, 0xFF, 0xFF, 0xFF};
    ByteReader in(bytes, "file");
    EXPECT_EQ(in.little<std::uint16_t>("field"), 0x0201);
    EXPECT_EQ(in.big<std::uint16_t>("field"), 0x0102);
    EXPECT_EQ(in.little<std::int32_t>("field"), -2);
    EXPECT_TRUE(in.at_end());
}

TEST(ByteReader, StopsAtTheEndOfASectionAndSaysWhere) {
    const Bytes bytes(10);
    ByteReader in(bytes, "cut.vox");
    in.bytes(3, "header");
    ByteReader section = in.section(2, "chunk");
    EXPECT_THAT([&] { section.bytes(3, "palette"); }, fails_with("cut.vox: truncated", "palette at byte 3"));
    EXPECT_THAT([&] { in.bytes(~std::uint64_t{0}, "list"); }, fails_with("5 are left"));
}

}  // namespace
}  // namespace voxatlas::test
