#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <type_traits>

#include "voxatlas/core/bytes.hpp"

namespace voxatlas {

/// The one way that binary formats are read. Every read is checked, in release builds too, and every
/// failure is an Error that names the file. `what` names the field for that message.
///
/// Borrows the bytes and the file name.
class ByteReader {
public:
    ByteReader(ByteSpan bytes, std::string_view file) : bytes_(bytes), file_(file) {}

    [[nodiscard]] std::size_t remaining() const { return bytes_.size() - position_; }
    [[nodiscard]] bool at_end() const { return remaining() == 0; }
    /// Counted from the start of the file, also in a section.
    [[nodiscard]] std::size_t offset() const { return base_ + position_; }

    /// Call before allocating from a count that the file gave.
    void require(std::uint64_t size, std::string_view what) const {
        if (size > remaining()) fail_truncated(size, what);
    }

    [[gnu::always_inline]] ByteSpan bytes(std::uint64_t size, std::string_view what) {
        require(size, what);
        position_ += size;
        return bytes_.subspan(position_ - size, size);
    }

    std::string_view text(std::uint64_t size, std::string_view what) { return as_text(bytes(size, what)); }

    /// Takes the next `size` bytes as a reader of their own.
    ByteReader section(std::uint64_t size, std::string_view what) {
        ByteReader inner(bytes(size, what), file_);
        inner.base_ = offset() - size;
        return inner;
    }

    std::uint8_t byte(std::string_view what) { return bytes(1, what)[0]; }

    template <class Integer>
    Integer little(std::string_view what) {
        const ByteSpan field = bytes(sizeof(Integer), what);
        std::uint64_t value = 0;
        for (std::size_t i = 0; i < sizeof(Integer); ++i) value |= std::uint64_t{field[i]} << (8 * i);
        return static_cast<Integer>(value);
    }

    template <class Integer>
    Integer big(std::string_view what) {
        std::uint64_t value = 0;
        for (const std::uint8_t next : bytes(sizeof(Integer), what)) value = value << 8 | next;
        return static_cast<Integer>(value);
    }

    [[noreturn]] void fail(std::string_view cause) const;

private:
    [[noreturn]] void fail_truncated(std::uint64_t size, std::string_view what) const;

    ByteSpan bytes_;
    std::string_view file_;
    std::size_t base_ = 0;
    std::size_t position_ = 0;
};

}  // namespace voxatlas
