#include "voxatlas/sprites/detail/library_catalog.hpp"

#include <fmt/format.h>

#include <set>
#include <utility>

#include "voxatlas/archive/file_tree.hpp"
#include "voxatlas/core/file.hpp"
#include "voxatlas/core/text.hpp"

namespace voxatlas::detail {
namespace {

constexpr std::size_t kMostOpenLibraries = 16;

std::uint64_t library_stamp(const std::filesystem::path& path) {
    return file_status(path).value_or(FileStatus{}).stamp;
}

}  // namespace

LibraryCatalog::LibraryCatalog(std::filesystem::path resources, Warn warn,
                               std::function<void(const std::string&)> on_outdated)
    : resources_(std::move(resources)), warn_(std::move(warn)), on_outdated_(std::move(on_outdated)) {}

std::vector<LibraryCatalog::Listed> LibraryCatalog::list(const std::filesystem::path& resources) {
    if (std::error_code error; !std::filesystem::is_directory(resources, error))
        return {{resources.stem().string(), resources, library_stamp(resources)}};
    std::vector<Listed> files;
    const std::unique_ptr<FileTree> tree = FileTree::open(resources);
    for (const FileTree::Entry& file : tree->entries()) {
        if (file.extension() == ".lib")
            files.push_back({file.path.substr(0, file.path.rfind('.')), file.full_name, file.stamp});
    }
    return files;
}

bool LibraryCatalog::update(const Listed& file) {
    if (const auto known = libraries_.find(file.name); known != libraries_.end()) {
        if (known->second.file.path != file.path)
            throw Error(
                fmt::format("{}: another library is called \"{}\" too", file.path.string(), file.name));
        if (known->second.file.stamp == file.stamp) return false;
    }
    load(file);
    return true;
}

// The stamp is from before the file is opened, so a change in between only causes one more reload.
void LibraryCatalog::load(const Listed& file) {
    const std::shared_ptr<const LibraryReader> opened = LibraryReader::open(file.path, warn_);
    if (contains(file.name)) on_outdated_(file.name);
    Library& library = libraries_[file.name];
    library = {file, opened->size(), opened->version(), opened};
    mark_used(library);
}

void LibraryCatalog::keep_only(const std::vector<Listed>& files) {
    std::set<std::filesystem::path> present;
    for (const Listed& file : files) present.insert(file.path);
    std::vector<std::string> gone;
    for (const auto& [name, library] : libraries_) {
        if (!present.contains(library.file.path)) gone.push_back(name);
    }
    for (const std::string& name : gone) {
        on_outdated_(name);
        open_.remove(&libraries_.at(name));
        libraries_.erase(name);
    }
}

LibraryCatalog::Library& LibraryCatalog::at(const std::string& name) {
    if (const auto found = libraries_.find(name); found != libraries_.end()) return found->second;
    std::vector<std::string> names;
    names.reserve(libraries_.size());
    for (const auto& [known, library] : libraries_) names.push_back(known);
    const std::optional<std::string> meant = near_miss(name, names);
    throw Error(fmt::format("{}: holds no readable library called \"{}\"{}", resources_.string(), name,
                            meant ? fmt::format("; did you mean \"{}\"?", *meant) : ""));
}

void LibraryCatalog::mark_used(Library& library) {
    if (!open_.empty() && open_.back() == &library) return;
    open_.remove(&library);
    open_.push_back(&library);
    if (open_.size() <= kMostOpenLibraries) return;
    open_.front()->reader.reset();
    open_.pop_front();
}

std::shared_ptr<const LibraryReader> LibraryCatalog::reader(const std::string& name) {
    Library& library = at(name);
    if (!library.reader) {
        std::unique_ptr<LibraryReader> opened = LibraryReader::open(library.file.path);
        // Compared after opening: what is remembered must never be mixed with a newer file.
        const std::uint64_t stamp = library_stamp(library.file.path);
        if (stamp == library.file.stamp) {
            library.reader = std::move(opened);
        } else {
            load({name, library.file.path, stamp});
        }
    }
    mark_used(library);
    return library.reader;
}

LibraryCatalog::Entry LibraryCatalog::entry(const std::string& name, std::size_t index) {
    Library& library = at(name);
    if (const auto known = library.entries.find(index); known != library.entries.end()) return known->second;
    const std::shared_ptr<const LibraryReader> file = reader(name);
    return library.entries.emplace(index, Entry{file->info(index), file->picture_id(index)}).first->second;
}

const SpriteAnimation* LibraryCatalog::find_animation(const std::string& name, const std::string& animation) {
    Library& library = at(name);
    if (const auto known = library.animations.find(animation); known != library.animations.end())
        return &known->second;
    const std::shared_ptr<const LibraryReader> file = reader(name);
    const std::optional<std::size_t> number = file->find_animation(animation);
    if (!number) return nullptr;
    return &library.animations.emplace(animation, file->animation(*number)).first->second;
}

}  // namespace voxatlas::detail
