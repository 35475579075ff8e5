#include "voxatlas/core/byte_reader.hpp"

#include <fmt/format.h>

#include "voxatlas/core/error.hpp"

namespace voxatlas {

void ByteReader::fail(std::string_view cause) const {
    throw Error(fmt::format("{}: {} (near byte {})", file_, cause, offset()));
}

void ByteReader::fail_truncated(std::uint64_t size, std::string_view what) const {
    throw Error(fmt::format("{}: truncated or damaged: the {} at byte {} needs {} bytes and {} are left",
                            file_, what, offset(), size, remaining()));
}

}  // namespace voxatlas
