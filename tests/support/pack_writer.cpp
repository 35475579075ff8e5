#include "support/pack_writer.hpp"

#include <zlib.h>

#include "support/byte_writer.hpp"
#include "voxatlas/codec/image_file.hpp"
#include "voxatlas/core/file.hpp"
#include "voxatlas/image/editing.hpp"

namespace voxatlas::test {

Bytes bytes_of(std::string_view text) { return {text.begin(), text.end()}; }

Bytes flat_png(Rgba colour, int width, int height) { return encode_png(Image(width, height, colour)); }

Bytes strip_png(std::initializer_list<Rgba> colours) {
    Image strip(16, 16 * static_cast<int>(colours.size()));
    int y = 0;
    for (const Rgba colour : colours) paste(strip, Image(16, 16, colour), 0, 16 * y++);
    return encode_png(strip);
}

std::filesystem::path write_folder(const std::filesystem::path& path, const FileSet& files) {
    make_folder(path);
    for (const auto& [name, bytes] : files) {
        make_folder((path / name).parent_path());
        write_file(path / name, bytes);
    }
    return path;
}

Bytes zip_of(const FileSet& files) {
    ByteWriter zip, directory;
    for (const auto& [name, bytes] : files) {
        const auto checksum = static_cast<std::int64_t>(crc32_z(0, bytes.data(), bytes.size()));
        ByteWriter facts;
        facts.little(2, {20, 0, 0, 0, 33})
            .little(4, {checksum, std::ssize(bytes), std::ssize(bytes)})
            .little(2, {std::ssize(name), 0});
        directory.text("PK\1\2")
            .little(2, {20})
            .raw(facts.bytes())
            .little(2, {0, 0, 0})
            .little(4, {0, std::ssize(zip.bytes())})
            .text(name);
        zip.text("PK\3\4").raw(facts.bytes()).text(name).raw(bytes);
    }
    const std::int64_t directory_start = std::ssize(zip.bytes());
    zip.raw(directory.bytes()).text("PK\5\6").little(2, {0, 0, std::ssize(files), std::ssize(files)});
    return zip.little(4, {std::ssize(directory.bytes()), directory_start}).little(2, {0}).bytes();
}

std::filesystem::path write_zip(const std::filesystem::path& path, const FileSet& files) {
    write_file(path, zip_of(files));
    return path;
}

}  // namespace voxatlas::test
