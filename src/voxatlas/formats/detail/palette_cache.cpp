#include "voxatlas/formats/detail/palette_cache.hpp"

#include <mutex>

namespace voxatlas::detail {

std::vector<BlockId> PaletteCache::read(std::span<const nbt::TagView> entries,
                                        std::optional<int> data_version, std::string_view file) const {
    constexpr std::size_t kMostBytes = 16 << 20;
    constexpr std::size_t kBookkeeping = 64;
    const Form form(data_version, entries.front().type);
    std::vector<BlockId> blocks(entries.size());
    std::vector<std::size_t> unknown;
    {
        const std::shared_lock lock(mutex_);
        static const Entries kNoEntries;
        const auto of_form = known_.find(form);
        const Entries& known = of_form == known_.end() ? kNoEntries : of_form->second;
        for (std::size_t index = 0; index < entries.size(); ++index) {
            if (const auto found = known.find(as_text(entries[index].payload)); found != known.end()) {
                blocks[index] = found->second;
            } else {
                unknown.push_back(index);
            }
        }
    }
    for (const std::size_t index : unknown) {
        const nbt::Compound no_tags;
        const nbt::TagView entry = entries[index];
        blocks[index] = reader_->read(nbt::state_of({no_tags, file}, entry.decode()), data_version);
        const std::scoped_lock lock(mutex_);
        if (known_bytes_ > kMostBytes) continue;
        known_bytes_ += entry.payload.size() + kBookkeeping;
        known_[form].emplace(as_text(entry.payload), blocks[index]);
    }
    return blocks;
}

}  // namespace voxatlas::detail
