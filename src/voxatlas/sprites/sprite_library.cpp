#include "voxatlas/sprites/sprite_library.hpp"

#include <numeric>
#include <unordered_set>

#include "voxatlas/core/memory.hpp"
#include "voxatlas/core/parallel.hpp"
#include "voxatlas/sprites/library_reader.hpp"

namespace voxatlas {

SpriteLibrary::SpriteLibrary(const std::filesystem::path& path, const Warn& warn)
    : reader_(LibraryReader::open(path, warn)) {}

SpriteLibrary::~SpriteLibrary() = default;

std::size_t SpriteLibrary::size() const { return reader_->size(); }

FrameInfo SpriteLibrary::info(std::size_t index) const { return reader_->info(index); }

std::optional<std::size_t> SpriteLibrary::find(std::string_view name) const { return reader_->find(name); }

std::size_t SpriteLibrary::animation_count() const { return reader_->animation_count(); }

SpriteAnimation SpriteLibrary::animation(std::size_t number) const { return reader_->animation(number); }

std::optional<SpriteAnimation> SpriteLibrary::find_animation(std::string_view name) const {
    const std::optional<std::size_t> number = reader_->find_animation(name);
    if (!number) return std::nullopt;
    return animation(*number);
}

// The reader words the error, with the file's name.
void SpriteLibrary::require_valid(const FrameIndices& indices) const {
    for (const std::size_t index : indices) {
        if (index >= size()) static_cast<void>(info(index));
    }
}

void SpriteLibrary::load(const FrameIndices& indices, int threads) {
    std::vector<std::uint64_t> ids;
    for (const std::size_t index : indices) ids.push_back(reader_->picture_id(index));

    // Decoding holds no lock, so pictures that are loaded now are held here in case another thread unloads
    // them.
    std::unordered_map<std::uint64_t, std::shared_ptr<const Image>> held;
    std::vector<std::size_t> to_decode;
    std::unique_lock lock(mutex_);
    for (std::size_t i = 0; i < ids.size(); ++i) {
        const auto loaded = pictures_.find(ids[i]);
        const bool is_new =
            held.emplace(ids[i], loaded == pictures_.end() ? nullptr : loaded->second.pixels).second;
        if (is_new && loaded == pictures_.end()) to_decode.push_back(i);
    }
    lock.unlock();
    parallel_for(to_decode.size(), threads, [&](std::size_t job, int /*worker*/) {
        held.at(ids[to_decode[job]]) =
            std::make_shared<const Image>(reader_->decode(indices[to_decode[job]]));
    });

    lock.lock();
    for (std::size_t i = 0; i < ids.size(); ++i) {
        if (!picture_of_loaded_.emplace(indices[i], ids[i]).second) continue;
        Picture& picture = pictures_[ids[i]];
        if (picture.users++ > 0) continue;
        picture.pixels = held.at(ids[i]);
        bytes_ += picture.pixels->bytes().size();
    }
}

void SpriteLibrary::load_all(int threads) {
    FrameIndices all(size());
    std::iota(all.begin(), all.end(), 0);
    load(all, threads);
}

void SpriteLibrary::release(const FrameIndices& indices) {
    const std::size_t before = bytes_;
    for (const std::size_t index : indices) {
        const auto loaded = picture_of_loaded_.extract(index);
        if (!loaded || --pictures_.at(loaded.mapped()).users > 0) continue;
        bytes_ -= pictures_.extract(loaded.mapped()).mapped().pixels->bytes().size();
    }
    note_freed(before - bytes_);
}

void SpriteLibrary::unload(const FrameIndices& indices) {
    require_valid(indices);
    const std::scoped_lock lock(mutex_);
    release(indices);
}

void SpriteLibrary::keep_only(const FrameIndices& indices) {
    require_valid(indices);
    const std::unordered_set<std::size_t> kept(indices.begin(), indices.end());
    const std::scoped_lock lock(mutex_);
    FrameIndices others;
    for (const auto& [index, picture] : picture_of_loaded_) {
        if (!kept.contains(index)) others.push_back(index);
    }
    release(others);
}

Sprite SpriteLibrary::read(std::size_t index) const {
    return {info(index), std::make_shared<const Image>(reader_->decode(index))};
}

std::optional<Sprite> SpriteLibrary::sprite(std::size_t index) const {
    FrameInfo facts = info(index);
    const std::scoped_lock lock(mutex_);
    const auto loaded = picture_of_loaded_.find(index);
    if (loaded == picture_of_loaded_.end()) return std::nullopt;
    return Sprite{std::move(facts), pictures_.at(loaded->second).pixels};
}

std::size_t SpriteLibrary::loaded_count() const {
    const std::scoped_lock lock(mutex_);
    return picture_of_loaded_.size();
}

std::size_t SpriteLibrary::loaded_bytes() const {
    const std::scoped_lock lock(mutex_);
    return bytes_;
}

}  // namespace voxatlas
