#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <list>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <unordered_map>
#include <vector>

#include "voxatlas/sprites/library_reader.hpp"

namespace voxatlas::detail {

/// Libraries by name, of which only a few are open at a time. What was read of an index is remembered, so
/// that asking again opens no file. Not safe across threads.
class LibraryCatalog {
public:
    struct Listed {
        std::string name;
        std::filesystem::path path;
        std::uint64_t stamp = 0;
    };
    struct Entry {
        FrameInfo info;
        std::uint64_t picture_id = 0;
    };

    /// `on_outdated` hears of each library that is reloaded or forgotten.
    LibraryCatalog(std::filesystem::path resources, Warn warn,
                   std::function<void(const std::string&)> on_outdated);

    /// The library files under a folder, in natural order; or that one file.
    [[nodiscard]] static std::vector<Listed> list(const std::filesystem::path& resources);

    /// Indexes a file that is new or has changed, and returns whether it did.
    /// @throws Error if it cannot be opened, which leaves any earlier state.
    bool update(const Listed& file);
    /// Forgets the libraries that are not among `files`.
    void keep_only(const std::vector<Listed>& files);

    [[nodiscard]] bool contains(const std::string& name) const { return libraries_.contains(name); }

    // These throw an Error for an unknown name. One that has to open a file again reloads it if it has
    // changed.

    void require(const std::string& name) { at(name); }
    [[nodiscard]] std::size_t size(const std::string& name) { return at(name).size; }
    [[nodiscard]] int version(const std::string& name) { return at(name).version; }
    /// The other calls about this library then reload nothing, until another library is asked about.
    [[nodiscard]] std::shared_ptr<const LibraryReader> reader(const std::string& name);
    [[nodiscard]] Entry entry(const std::string& name, std::size_t index);
    /// Null if there is none. Valid until the next call.
    [[nodiscard]] const SpriteAnimation* find_animation(const std::string& name,
                                                        const std::string& animation);

private:
    struct Library {
        Listed file;
        std::size_t size = 0;
        int version = 0;
        std::shared_ptr<const LibraryReader> reader;  ///< Null while it is closed.
        std::unordered_map<std::size_t, Entry> entries;
        std::unordered_map<std::string, SpriteAnimation> animations;
    };

    Library& at(const std::string& name);
    void load(const Listed& file);
    void mark_used(Library& library);

    std::filesystem::path resources_;
    Warn warn_;
    std::function<void(const std::string&)> on_outdated_;
    std::map<std::string, Library> libraries_;
    std::list<Library*> open_;  // The one used last is last.
};

}  // namespace voxatlas::detail
