#include "voxatlas/saves/saved_world_writer.hpp"

#include <fmt/format.h>

#include <atomic>
#include <mutex>
#include <string>
#include <system_error>
#include <utility>
#include <vector>

#include "voxatlas/core/file.hpp"
#include "voxatlas/core/parallel.hpp"
#include "voxatlas/saves/detail/saved_chunk.hpp"
#include "voxatlas/saves/detail/saved_database.hpp"
#include "voxatlas/saves/detail/saved_records.hpp"

namespace voxatlas {
namespace {

using detail::SavedDatabase;

// Puts chunks into a database, from any thread, and keeps its record of states and digest in step.
class SavedChunkStore {
public:
    SavedChunkStore(SavedDatabase& database, detail::SavedContents contents, const BlockTable& blocks)
        : database_(database), contents_(std::move(contents)), blocks_(blocks) {
        for (std::size_t i = 0; i < contents_.states.size(); ++i) numbers_.emplace(contents_.states[i], i);
    }

    void put(ChunkKey key, const Chunk& chunk) {
        const Bytes bytes = detail::encode_saved_chunk(key, chunk, number_states(chunk));
        const std::scoped_lock lock(mutex_);
        if (const auto old = database_.chunk(key))
            contents_.digest -= detail::saved_chunk_checksum(*old, database_.name());
        contents_.digest += detail::saved_chunk_checksum(bytes, database_.name());
        database_.put_chunk(key, bytes);
    }

    void finish() { database_.put_record(detail::kContentsRecord, detail::contents_record(contents_)); }

    [[nodiscard]] std::uint64_t digest() const { return contents_.digest; }

private:
    std::vector<std::uint16_t> number_states(const Chunk& chunk) {
        const std::scoped_lock lock(mutex_);
        std::vector<std::uint16_t> by_id(blocks_.size());
        for (const BlockId id : chunk.palette()) {
            const auto [entry, added] = numbers_.emplace(blocks_[id].state, contents_.states.size());
            if (entry->second > limits::kBlockStates) {
                throw Error(fmt::format("{}: would hold more than {} block states", database_.name(),
                                        limits::kBlockStates));
            }
            if (added) contents_.states.push_back(entry->first);
            by_id[id] = static_cast<std::uint16_t>(entry->second);
        }
        return by_id;
    }

    SavedDatabase& database_;
    detail::SavedContents contents_;
    const BlockTable& blocks_;
    std::unordered_map<std::string, std::size_t> numbers_;
    std::mutex mutex_;
};

detail::SavedContents contents_of(const SavedDatabase& database) {
    return detail::read_contents_record(database.record(detail::kContentsRecord), database.name());
}

// Returns whether there was any.
bool store_every_chunk(const ChunkSource& source, SavedChunkStore& store, detail::SavedBiomes& biomes,
                       const NewSaveOptions& options) {
    const std::vector<ColumnKey> keys = source.columns_in(source.bounds().value());
    std::atomic<bool> any = false;
    std::mutex biomes_mutex;
    const auto store_column = [&](std::size_t index, int /*worker*/) {
        const ChunkColumn column = source.load(keys[index]);
        for (const auto& [y, chunk] : column) {
            store.put({keys[index].x, y, keys[index].y}, *chunk);
            any = true;
        }
        const std::scoped_lock lock(biomes_mutex);
        if (column.biomes != BiomeCells{}) biomes[{keys[index].y, keys[index].x}] = column.biomes;
    };
    parallel_for(keys.size(), options.threads, store_column, options.progress);
    return any;
}

Bytes new_saved_world(const std::string& file, const WorldFile& world, const NewSaveOptions& options) {
    const ChunkSource& source = *world.source;
    SavedDatabase database = SavedDatabase::in_memory(file);
    SavedChunkStore store(database, {.states = {source.blocks()[kAir].state}}, source.blocks());
    detail::SavedBiomes biomes;
    if (options.facts.underlay.empty()) {
        if (!source.bounds()) throw Error(file + ": a world with no end cannot be stored whole");
        if (!store_every_chunk(source, store, biomes, options) && options.require_blocks)
            fail_without_blocks(file);
    } else if (const auto* saved = dynamic_cast<const SavedSource*>(&source)) {
        for (const ChunkKey key : saved->stored_keys()) store.put(key, *saved->stored_chunk(key));
    }
    for (const auto& [key, chunk] : options.edits) store.put(key, *chunk);
    store.finish();
    database.put_record(detail::kWorldRecord,
                        detail::world_record(world, options.facts, file, options.threads, biomes));
    database.put_record(detail::kCameraRecord, detail::camera_record(options.facts.camera));
    database.commit();
    return database.bytes();
}

// SQLite would play the journal that a killed writer left over whichever file next has the name.
void clear_stale_journal(const std::filesystem::path& path) {
    std::error_code ignored;
    const std::filesystem::path journal = std::filesystem::weakly_canonical(path, ignored) += "-journal";
    if (!file_status(journal)) return;
    try {
        // Reading plays it back, so the old file is whole if the new one never arrives.
        static_cast<void>(SavedDatabase(path, SavedDatabase::Access::read).record(detail::kCameraRecord));
    } catch (const Error&) {
        // Then there is no old world to keep.
    }
    std::filesystem::remove(journal, ignored);
}

}  // namespace

/// The file's advisory lock. It is apart from SQLite's own, so readers are not kept out.
class SavedWorldWriter::Claim {
public:
    /// Windows refuses a second lock even to the handle that has the first.
    explicit Claim(File file, bool is_locked = false) {
        const auto guard = detail::guard_sqlite_locks();
        File ours = std::move(file);
        if (!is_locked && !ours.try_lock()) {
            throw Error(
                fmt::format("{}: is open in another window; close that one first", ours.path().string()));
        }
        file_ = std::move(ours);
    }
    Claim(const Claim&) = delete;
    Claim& operator=(const Claim&) = delete;
    ~Claim() {
        const auto guard = detail::guard_sqlite_locks();
        file_.reset();
    }

    [[nodiscard]] bool holds() const { return file_->is_at_its_path(); }

private:
    std::optional<File> file_;
};

SavedWorldWriter::SavedWorldWriter(const SavedSource& saved)
    : path_(saved.path()), claim_(std::make_unique<Claim>(File::open(path_))) {
    remember_content();
    if (digest_ != saved.digest())
        throw Error(path_.string() + ": was changed while it was being opened; open it again");
}

SavedWorldWriter::SavedWorldWriter(const std::filesystem::path& path, const WorldFile& world,
                                   const NewSaveOptions& options)
    : path_(path) {
    const Bytes bytes = new_saved_world(path.string(), world, options);
    ReplacementFile replacement(path);
    replacement.file().write(0, bytes);
    replacement.file().sync();
    // Locked before it has its name, so that nobody else gets in between.
    const bool is_locked = replacement.file().try_lock();

    std::optional<Claim> replaced;
    if (file_status(path)) replaced.emplace(File::open(path));
    if (replaced && !options.replace)
        throw Error(path.string() + ": already holds something else; choose another name");
    clear_stale_journal(path);
    replacement.commit_and_sync();
    claim_ = std::make_unique<Claim>(std::move(replacement.file()), is_locked);
    remember_content();
}

void SavedWorldWriter::remember_content() {
    const SavedDatabase database(path_, SavedDatabase::Access::read);
    world_record_ = database.record(detail::kWorldRecord);
    digest_ = contents_of(database).digest;
}

SavedWorldWriter::~SavedWorldWriter() = default;

void SavedWorldWriter::write(const ChunksByKey& chunks, const BlockTable& blocks,
                             const std::optional<Pose>& camera) {
    if (!claim_->holds()) throw Error(path_.string() + ": was moved, replaced or deleted");
    require_writable(path_);
    SavedDatabase database(path_, SavedDatabase::Access::write);
    SavedChunkStore store(database, contents_of(database), blocks);
    // Copying a backup over the file keeps its identity, so only its content tells.
    if (store.digest() != digest_ || database.record(detail::kWorldRecord) != world_record_)
        throw Error(path_.string() + ": was overwritten by another program");
    for (const auto& [key, chunk] : chunks) store.put(key, *chunk);
    if (!chunks.empty()) store.finish();
    if (camera) database.put_record(detail::kCameraRecord, detail::camera_record(camera));
    database.commit();
    digest_ = store.digest();
}

}  // namespace voxatlas
