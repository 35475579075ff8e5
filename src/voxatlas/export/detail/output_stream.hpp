#pragma once

#include <fmt/format.h>

#include <cstdint>
#include <filesystem>
#include <utility>

#include "voxatlas/core/file.hpp"

namespace voxatlas::detail {

/// A ReplacementFile that is written from start to end, in pieces of any size.
class OutputStream {
public:
    explicit OutputStream(const std::filesystem::path& target) : file_(target) {}

    void write(ByteSpan bytes) {
        if (bytes.size() >= kBufferBytes) {
            flush();
            write_through(bytes);
        } else {
            buffer_.append(as_text(bytes));
            flush_if_full();
        }
    }

    /// Numbers never follow the locale.
    template <class... Values>
    void print(fmt::format_string<Values...> format, Values&&... values) {
        fmt::format_to(fmt::appender(buffer_), format, std::forward<Values>(values)...);
        flush_if_full();
    }

    void flush() {
        write_through(as_bytes({buffer_.data(), buffer_.size()}));
        buffer_.clear();
    }

    void commit() {
        flush();
        file_.commit();
    }

private:
    static constexpr std::size_t kBufferBytes = 1 << 18;

    void flush_if_full() {
        if (buffer_.size() >= kBufferBytes) flush();
    }

    void write_through(ByteSpan bytes) {
        file_.file().write(written_, bytes);
        written_ += bytes.size();
    }

    ReplacementFile file_;
    fmt::memory_buffer buffer_;
    std::uint64_t written_ = 0;
};

}  // namespace voxatlas::detail
