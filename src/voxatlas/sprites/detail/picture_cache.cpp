#include "voxatlas/sprites/detail/picture_cache.hpp"

#include "voxatlas/core/memory.hpp"

namespace voxatlas::detail {

bool PictureCache::contains(const std::string& library, std::uint64_t id) const {
    const auto owner = owners_.find(library);
    return owner != owners_.end() && owner->second.residents.contains(id);
}

PictureCache::Pixels PictureCache::find(const std::string& library, std::uint64_t id) {
    Owner& owner = owners_[library];
    const auto found = owner.residents.find(id);
    if (found == owner.residents.end()) return nullptr;
    list_of(owner).splice(list_of(owner).end(), list_of(owner), found->second);
    return found->second->pixels;
}

PictureCache::Pixels PictureCache::insert(const std::string& library, std::uint64_t id, Pixels pixels) {
    if (Pixels earlier = find(library, id)) return earlier;
    Owner& owner = owners_[library];
    owner.residents[id] = list_of(owner).insert(list_of(owner).end(), {&owner, id, pixels});
    bytes_ += pixels->bytes().size();
    enforce_budget();
    return pixels;
}

void PictureCache::pin(const std::string& library, bool pinned) {
    Owner& owner = owners_[library];
    std::list<Resident>& from = list_of(owner);
    owner.pinned = pinned;
    for (const auto& [id, resident] : owner.residents)
        list_of(owner).splice(list_of(owner).end(), from, resident);
    enforce_budget();
}

bool PictureCache::is_pinned(const std::string& library) const {
    const auto owner = owners_.find(library);
    return owner != owners_.end() && owner->second.pinned;
}

void PictureCache::clear(const std::string& library) {
    Owner& owner = owners_[library];
    const std::size_t before = bytes_;
    while (!owner.residents.empty()) drop(owner.residents.begin()->second);
    note_freed(before - bytes_);
}

void PictureCache::drop(std::list<Resident>::iterator resident) {
    Owner& owner = *resident->owner;
    bytes_ -= resident->pixels->bytes().size();
    owner.residents.erase(resident->id);
    list_of(owner).erase(resident);
}

void PictureCache::enforce_budget() {
    while (bytes_ > budget_bytes_ && !by_last_use_.empty()) drop(by_last_use_.begin());
}

}  // namespace voxatlas::detail
