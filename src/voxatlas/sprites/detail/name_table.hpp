#pragma once

#include <algorithm>
#include <cstdint>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "voxatlas/core/error.hpp"
#include "voxatlas/sprites/detail/fields.hpp"

namespace voxatlas::detail {

/// Finds a record by the checksum of its name, so that only the names of likely ones are read.
/// It is built by the first search. Safe from several threads.
class NameTable {
public:
    /// The lowest number below `count` whose name is `name`.
    /// @throws Error if there is none, and a damaged record might have been it.
    template <class ChecksumOf, class NameOf>
    std::optional<std::size_t> find(std::string_view name, std::size_t count, const ChecksumOf& checksum_of,
                                    const NameOf& name_of) {
        build(count, checksum_of);
        const std::uint32_t wanted = short_checksum(as_bytes(name));
        for (auto row = std::ranges::lower_bound(rows_, Row(wanted, 0));
             row != rows_.end() && row->first == wanted; ++row) {
            if (name_of(row->second) == name) return row->second;
        }
        if (!damage_.empty()) throw Error(damage_);
        return std::nullopt;
    }

private:
    using Row = std::pair<std::uint32_t, std::uint32_t>;  // A checksum, and its record's number.

    template <class ChecksumOf>
    void build(std::size_t count, const ChecksumOf& checksum_of) {
        const std::scoped_lock lock(mutex_);
        if (built_) return;
        rows_.reserve(count);
        for (std::uint32_t number = 0; number < count; ++number) {
            try {
                rows_.emplace_back(checksum_of(number), number);
            } catch (const Error& error) {
                if (damage_.empty()) damage_ = error.what();
            }
        }
        std::ranges::sort(rows_);
        built_ = true;
    }

    std::mutex mutex_;
    bool built_ = false;  // The rest is constant from then on.
    std::vector<Row> rows_;
    std::string damage_;
};

}  // namespace voxatlas::detail
