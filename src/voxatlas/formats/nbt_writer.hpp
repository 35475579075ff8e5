#pragma once

#include <concepts>
#include <cstdint>
#include <functional>
#include <string_view>

#include "voxatlas/formats/nbt.hpp"

namespace voxatlas::nbt {

/// Writes one document tag by tag, so that a large one is never in memory.
/// Every member throws Error rather than write what read() would refuse.
class Writer {
public:
    using Sink = std::function<void(ByteSpan)>;

    /// Opens the root compound. Borrows `file`, which is the name that errors give.
    Writer(std::string_view root_name, Sink sink, std::string_view file);

    void add(std::string_view name, const Tag& value);
    void add_all(const Compound& compound);

    void open_compound(std::string_view name);
    void close_compound();

    /// `count` calls of add_element() must follow.
    void open_list(std::string_view name, std::uint64_t count);
    void add_element(const Compound& element);

    /// `count` calls of put() must follow, each with a byte or each with a long.
    void open_bytes(std::string_view name, std::uint64_t count);
    void open_longs(std::string_view name, std::uint64_t count);
    void put(std::integral auto number) {
        for (int shift = 8 * sizeof number - 8; shift >= 0; shift -= 8)
            buffer_.push_back(static_cast<std::uint8_t>(number >> shift));
        if (buffer_.size() >= kBufferBytes) flush();
    }

    /// Closes the root compound. Call it once.
    void finish();

private:
    static constexpr std::size_t kBufferBytes = 1 << 16;

    void put_head(int type, std::string_view name);
    void put_text(std::string_view text);
    void put_length(std::uint64_t length);
    void put_bytes(ByteSpan bytes);
    void put_value(const Tag& tag, int depth);
    void put_list(const List& list, int depth);
    void put_compound(const Compound& compound, int depth);
    void count_tags(std::uint64_t count);
    void require_depth(int depth) const;
    void flush();
    [[noreturn]] void fail(std::string_view cause) const;

    Sink sink_;
    std::string_view file_;
    Bytes buffer_;
    std::uint64_t flushed_ = 0;
    std::uint64_t tags_ = 0;
    int depth_ = 0;
    bool list_stays_packed_ = false;
};

}  // namespace voxatlas::nbt
