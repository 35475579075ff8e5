#pragma once

#include <string_view>

#include "voxatlas/core/bytes.hpp"

namespace voxatlas::test {

/// Builds a binary file field by field.
class ByteWriter {
public:
    ByteWriter& raw(ByteSpan more) {
        for (const std::uint8_t byte : more) bytes_.push_back(byte);
        return *this;
    }
    ByteWriter& text(std::string_view more) { return raw(as_bytes(more)); }

    /// Each of `values` in `size` bytes.
    ByteWriter& little(int size, std::initializer_list<std::int64_t> values) {
        for (const std::int64_t value : values) {
            for (int i = 0; i < size; ++i) bytes_.push_back(static_cast<std::uint8_t>(value >> 8 * i));
        }
        return *this;
    }
    ByteWriter& big(int size, std::initializer_list<std::int64_t> values) {
        for (const std::int64_t value : values) {
            for (int i = size - 1; i >= 0; --i) bytes_.push_back(static_cast<std::uint8_t>(value >> 8 * i));
        }
        return *this;
    }

    [[nodiscard]] const Bytes& bytes() const { return bytes_; }

private:
    Bytes bytes_;
};

}  // namespace voxatlas::test
