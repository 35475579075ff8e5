#include <unistd.h>

#include <filesystem>
#include <string>

#include "voxatlas/core/error.hpp"
#include "voxatlas/core/file.hpp"
#include "voxatlas/sprites/detail/stored_picture.hpp"
#include "voxatlas/sprites/library_writer.hpp"

namespace {

void read_as_library(voxatlas::ByteSpan bytes) {
    const auto path =
        std::filesystem::temp_directory_path() / ("fuzzed-" + std::to_string(getpid()) + ".lib");
    voxatlas::write_file(path, bytes);
    try {
        voxatlas::verify_library(path, 1);
    } catch (const voxatlas::Error&) {
        // Refusing is fine. Any other exception, or a sanitizer's report, is a finding.
    }
    std::filesystem::remove(path);
}

// A fuzzer does not get past version 2's checksums, so the decoders behind them are also fed directly.
void read_as_picture(voxatlas::ByteSpan bytes) {
    using namespace voxatlas::detail;
    if (bytes.size() < 3 || bytes[0] > static_cast<int>(kLastEncoding)) return;
    const StoredPicture picture{
        static_cast<Encoding>(bytes[0]), bytes[1] + 1, bytes[2] + 1, {bytes.begin() + 3, bytes.end()}};
    try {
        static_cast<void>(decode_picture(picture, "fuzzed"));
    } catch (const voxatlas::Error&) {
        // As above.
    }
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    read_as_library({data, size});
    read_as_picture({data, size});
    return 0;
}
