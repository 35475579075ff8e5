#pragma once

#include <functional>
#include <map>
#include <optional>
#include <shared_mutex>
#include <span>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

#include "voxatlas/formats/detail/block_reader.hpp"
#include "voxatlas/formats/nbt_view.hpp"

namespace voxatlas::detail {

/// Knows the entries of palettes by their bytes, since a save repeats each in thousands of sections.
/// Safe on any thread.
class PaletteCache {
public:
    /// Borrows `reader`.
    explicit PaletteCache(const BlockReader& reader) : reader_(&reader) {
        // MinGW sets a shared mutex up when it is first locked, and two threads must not do that at once.
        const std::shared_lock first_use(mutex_);
    }

    /// `entries` are the elements of one list, and not empty. `file` is the name that errors give.
    [[nodiscard]] std::vector<BlockId> read(std::span<const nbt::TagView> entries,
                                            std::optional<int> data_version, std::string_view file) const;

private:
    struct TextHash : std::hash<std::string_view> {
        using is_transparent = void;  // NOLINT(readability-identifier-naming): the standard's name
    };
    using Form = std::pair<std::optional<int>, nbt::Type>;
    using Entries = std::unordered_map<std::string, BlockId, TextHash, std::equal_to<>>;

    const BlockReader* reader_;
    mutable std::shared_mutex mutex_;
    mutable std::map<Form, Entries> known_;
    mutable std::size_t known_bytes_ = 0;
};

}  // namespace voxatlas::detail
