#include "voxatlas/archive/compression.hpp"

#include "support/errors.hpp"
#include "support/refusal.hpp"

namespace voxatlas::test {
namespace {

Bytes counting_bytes(std::size_t size) {
    Bytes bytes(size);
    for (std::size_t i = 0; i < size; ++i) bytes[i] = i % 251;
    return bytes;
}

TEST(Compression, BothWrappersGiveTheBytesBack) {
    for (const Wrapper wrapper : {Wrapper::gzip, Wrapper::zlib}) {
        for (const std::size_t size : {0, 1, 300'000}) {
            const Bytes packed = compress(counting_bytes(size), wrapper);
            EXPECT_TRUE(is_compressed(packed));
            EXPECT_EQ(packed[0], wrapper == Wrapper::gzip ? 0x1F : 0x78);
            EXPECT_EQ(decompress(packed, "data"), counting_bytes(size));
        }
    }
    EXPECT_FALSE(is_compressed(Bytes{10, 0, 0}));
}

TEST(Compression, JoinsGzipStreams) {
    Bytes packed = compress(as_bytes("one "), Wrapper::gzip);
    for (const std::uint8_t byte : compress(as_bytes("two"), Wrapper::gzip)) packed.push_back(byte);
    EXPECT_EQ(as_text(decompress(packed, "data")), "one two");
}

TEST(Compression, RefusesCutAndDamagedStreams) {
    Bytes packed = compress(counting_bytes(500), Wrapper::gzip);
    EXPECT_THAT(accepted_truncations(packed, "data", [](ByteSpan cut) { return decompress(cut, "data"); }),
                testing::IsEmpty());
    packed[packed.size() - 5] ^= 1;  // In the checksum.
    EXPECT_THAT([&] { return decompress(packed, "data"); }, fails_with("data: damaged"));
}

TEST(Compression, StopsAtTheLimit) {
    const Bytes packed = compress(Bytes(100'000), Wrapper::zlib);
    EXPECT_EQ(decompress(packed, "data", 100'000).size(), 100'000);
    EXPECT_THAT([&] { return decompress(packed, "data", 99'999); }, fails_with("data: ", "limit of 99999"));
}

TEST(Compression, GivesTheStartOfACutStream) {
    const Bytes packed = compress(counting_bytes(500), Wrapper::gzip);
    EXPECT_EQ(decompress_start(ByteSpan(packed).first(100), 3), (Bytes{0, 1, 2}));
    EXPECT_EQ(decompress_start(as_bytes("plain"), 3), Bytes());
}

TEST(Compression, TakesAFlawedStreamOnlyWhenAskedTo) {
    const Bytes sound = compress(counting_bytes(500), Wrapper::gzip);
    EXPECT_EQ(decompress_leniently(sound, "data").warning, "");
    Bytes wrong_length = sound;
    wrong_length.back() ^= 1;
    for (const Bytes& flawed : {wrong_length, Bytes(sound.begin(), sound.end() - 8)}) {
        const Unpacked unpacked = decompress_leniently(flawed, "data");
        EXPECT_EQ(unpacked.bytes, counting_bytes(500));
        EXPECT_THAT(unpacked.warning, testing::StartsWith("data: its "));
        EXPECT_THAT([&] { return decompress(flawed, "data"); }, fails_with("data: "));
    }
    Bytes wrong_checksum = sound;
    wrong_checksum[sound.size() - 5] ^= 1;
    EXPECT_THAT([&] { return decompress_leniently(wrong_checksum, "data"); }, fails_with("data: damaged"));
}

}  // namespace
}  // namespace voxatlas::test
