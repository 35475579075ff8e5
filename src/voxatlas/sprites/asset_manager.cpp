#include "voxatlas/sprites/asset_manager.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <optional>

#include "voxatlas/archive/file_tree.hpp"
#include "voxatlas/core/memory.hpp"
#include "voxatlas/core/text.hpp"
#include "voxatlas/sprites/library_reader.hpp"

namespace voxatlas {

AssetManager::AssetManager(const std::filesystem::path& resources, const AssetOptions& options)
    : resources_(resources), budget_bytes_(options.budget_bytes) {
    const Warn note = [this](const std::string& problem) { problems_.push_back(problem); };
    const auto add = [&](const std::string& name, const std::filesystem::path& path) {
        if (shelves_.contains(name))
            throw Error(fmt::format("{}: another library is called \"{}\" too", path.string(), name));
        shelves_.emplace(name, std::make_unique<Shelf>(Shelf{LibraryReader::open(path, note)}));
        names_.push_back(name);
    };
    if (std::error_code error; !std::filesystem::is_directory(resources, error)) {
        add(resources.stem().string(), resources);
    } else {
        std::vector<FileTree::Entry> files = FileTree::open(resources)->entries();
        std::erase_if(files, [](const FileTree::Entry& file) { return file.extension() != ".lib"; });
        for (std::size_t done = 0; done < files.size(); ++done) {
            try {
                add(files[done].path.substr(0, files[done].path.rfind('.')), files[done].full_name);
            } catch (const Error& damage) {
                note(damage.what());
            }
            if (options.on_indexed) options.on_indexed(done + 1, files.size());
        }
    }
    loader_ = std::jthread([this](const std::stop_token& stop) { work(stop); });
}

AssetManager::~AssetManager() = default;

AssetManager::Shelf& AssetManager::shelf(const std::string& name) const {
    if (const auto found = shelves_.find(name); found != shelves_.end()) return *found->second;
    const std::optional<std::string> meant = near_miss(name, names_);
    throw Error(fmt::format("{}: holds no readable library called \"{}\"{}", resources_.string(), name,
                            meant ? fmt::format("; did you mean \"{}\"?", *meant) : ""));
}

std::size_t AssetManager::size(const std::string& name) const { return shelf(name).reader->size(); }

FrameInfo AssetManager::info(const std::string& name, std::size_t index) const {
    return shelf(name).reader->info(index);
}

int AssetManager::format_version(const std::string& name) const { return shelf(name).reader->version(); }

std::vector<std::string> AssetManager::problems() const {
    const std::scoped_lock lock(mutex_);
    return problems_;
}

std::shared_ptr<const Image> AssetManager::fetch(Shelf& owner, std::size_t index) {
    const std::uint64_t id = owner.reader->picture_id(index);
    std::unique_lock lock(mutex_);
    if (!owner.residents.contains(id)) {
        lock.unlock();
        auto decoded = std::make_shared<const Image>(owner.reader->decode(index));
        lock.lock();
        if (!owner.residents.contains(id)) {  // Or another thread was quicker.
            stats_.loaded_bytes += decoded->bytes().size();
            ++stats_.loaded_pictures;
            owner.residents[id] =
                list_of(owner).insert(list_of(owner).end(), {&owner, id, std::move(decoded)});
        }
    }
    const auto resident = owner.residents.at(id);
    std::shared_ptr<const Image> pixels = resident->pixels;
    list_of(owner).splice(list_of(owner).end(), list_of(owner), resident);
    enforce_budget();
    return pixels;
}

void AssetManager::drop(std::list<Resident>::iterator resident) {
    Shelf& owner = *resident->shelf;
    stats_.loaded_bytes -= resident->pixels->bytes().size();
    --stats_.loaded_pictures;
    owner.residents.erase(resident->picture_id);
    list_of(owner).erase(resident);
}

void AssetManager::enforce_budget() {
    while (stats_.loaded_bytes > budget_bytes_ && !by_last_use_.empty()) drop(by_last_use_.begin());
}

Sprite AssetManager::get(const std::string& name, std::size_t index) {
    Shelf& owner = shelf(name);
    return {owner.reader->info(index), fetch(owner, index)};
}

bool AssetManager::is_loaded(const std::string& name, std::size_t index) const {
    const Shelf& owner = shelf(name);
    const std::uint64_t id = owner.reader->picture_id(index);
    const std::scoped_lock lock(mutex_);
    return owner.residents.contains(id);
}

void AssetManager::prefetch(const std::string& name, const FrameIndices& indices) {
    Shelf& owner = shelf(name);
    for (const std::size_t index : indices) {
        if (index >= owner.reader->size()) static_cast<void>(owner.reader->info(index));
    }
    const std::scoped_lock lock(mutex_);
    if (stats_.prefetched == stats_.requested) stats_.prefetched = stats_.requested = 0;
    for (const std::size_t index : indices) queue_.emplace_back(&owner, index);
    stats_.requested += indices.size();
    queue_changed_.notify_all();
}

void AssetManager::prefetch(const std::string& name) {
    FrameIndices all(size(name));
    std::iota(all.begin(), all.end(), 0);
    prefetch(name, all);
}

void AssetManager::work(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    while (queue_changed_.wait(lock, stop, [&] { return !queue_.empty(); }) && !stop.stop_requested()) {
        const auto [owner, index] = queue_.front();
        queue_.pop_front();
        lock.unlock();
        std::string problem;
        try {
            fetch(*owner, index);
        } catch (const std::exception& error) {
            problem = error.what();
        }
        lock.lock();
        if (!problem.empty() && std::ranges::count(problems_, problem) == 0) problems_.push_back(problem);
        if (++stats_.prefetched == stats_.requested) queue_changed_.notify_all();
    }
}

void AssetManager::wait() {
    std::unique_lock lock(mutex_);
    queue_changed_.wait(lock, [&] { return stats_.prefetched == stats_.requested; });
}

void AssetManager::pin(const std::string& name, bool pinned) {
    Shelf& owner = shelf(name);
    const std::scoped_lock lock(mutex_);
    std::list<Resident>& from = list_of(owner);
    owner.pinned = pinned;
    for (const auto& [id, resident] : owner.residents)
        list_of(owner).splice(list_of(owner).end(), from, resident);
    enforce_budget();
}

void AssetManager::clear(Shelf& owner) {
    const std::size_t before = stats_.loaded_bytes;
    stats_.requested -= std::erase_if(queue_, [&](const auto& job) { return job.first == &owner; });
    while (!owner.residents.empty()) drop(owner.residents.begin()->second);
    note_freed(before - stats_.loaded_bytes);
    queue_changed_.notify_all();
}

void AssetManager::unload(const std::string& name) {
    Shelf& owner = shelf(name);
    const std::scoped_lock lock(mutex_);
    clear(owner);
}

void AssetManager::unload_unpinned() {
    const std::scoped_lock lock(mutex_);
    for (const auto& [name, owner] : shelves_) {
        if (!owner->pinned) clear(*owner);
    }
}

AssetStats AssetManager::stats() const {
    const std::scoped_lock lock(mutex_);
    return stats_;
}

}  // namespace voxatlas
