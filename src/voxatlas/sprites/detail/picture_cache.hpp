#pragma once

#include <cstdint>
#include <list>
#include <map>
#include <memory>
#include <string>

#include "voxatlas/image/image.hpp"

namespace voxatlas::detail {

/// Decoded pictures of many libraries. Past the budget, those used longest ago are dropped, unless their
/// library is pinned. Not safe across threads.
class PictureCache {
public:
    using Pixels = std::shared_ptr<const Image>;

    explicit PictureCache(std::size_t budget_bytes) : budget_bytes_(budget_bytes) {}

    [[nodiscard]] bool contains(const std::string& library, std::uint64_t id) const;
    /// Null if it is not here. Counts as a use.
    [[nodiscard]] Pixels find(const std::string& library, std::uint64_t id);
    /// Returns the picture that was here already, if there is one.
    Pixels insert(const std::string& library, std::uint64_t id, Pixels pixels);

    void pin(const std::string& library, bool pinned);
    [[nodiscard]] bool is_pinned(const std::string& library) const;
    /// It stays pinned, if it is.
    void clear(const std::string& library);

    [[nodiscard]] std::size_t bytes() const { return bytes_; }
    [[nodiscard]] std::size_t size() const { return by_last_use_.size() + pinned_.size(); }

private:
    struct Owner;
    struct Resident {
        Owner* owner;
        std::uint64_t id;
        Pixels pixels;
    };
    struct Owner {
        std::map<std::uint64_t, std::list<Resident>::iterator> residents;
        bool pinned = false;
    };

    std::list<Resident>& list_of(const Owner& owner) { return owner.pinned ? pinned_ : by_last_use_; }
    void drop(std::list<Resident>::iterator resident);
    void enforce_budget();

    std::size_t budget_bytes_;
    std::size_t bytes_ = 0;
    std::map<std::string, Owner> owners_;
    std::list<Resident> by_last_use_;  // The newest is last.
    std::list<Resident> pinned_;
};

}  // namespace voxatlas::detail
