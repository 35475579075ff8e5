#include "voxatlas/saves/detail/saved_database.hpp"

#include <fmt/format.h>
#include <sqlite3.h>

#include <system_error>
#include <utility>

#include "voxatlas/core/byte_reader.hpp"
#include "voxatlas/core/error.hpp"
#include "voxatlas/core/file.hpp"

namespace voxatlas::detail {
namespace {

constexpr std::uint32_t kSavedApplicationId = 0x566F7841;  // "VoxA"
constexpr int kBusyMilliseconds = 5000;

std::string sqlite_failure(sqlite3* connection, int status) {
    if (status == SQLITE_READONLY_ROLLBACK) {
        return "its last change was cut short, and it is read-only; copy it and its -journal file to a "
               "folder that can be written";
    }
    const int primary_code = status & 0xFF;  // The higher bits make it an extended result code.
    switch (primary_code) {
        case SQLITE_ERROR:  // Our SQL is valid, so the fault is in the file's tables.
        case SQLITE_CORRUPT:
        case SQLITE_NOTADB: return fmt::format("is damaged or cut off: {}", sqlite3_errmsg(connection));
        case SQLITE_FULL: return "cannot write it: the disk is full";
        case SQLITE_READONLY: return "cannot write it: the file or its folder is read-only";
        case SQLITE_BUSY: return "another program keeps it locked";
        default: break;
    }
    const int system = sqlite3_system_errno(connection);
    return sqlite3_errstr(status) + (system == 0 ? "" : ": " + std::generic_category().message(system));
}

}  // namespace

std::unique_lock<std::mutex> guard_sqlite_locks() {
    static std::mutex mutex;
    return std::unique_lock(mutex);
}

std::optional<std::uint32_t> saved_format_of(const std::filesystem::path& path) {
    constexpr std::size_t kUserVersionAt = 60;
    constexpr std::size_t kHeaderBytes = 72;
    if (!file_status(path)) return std::nullopt;
    const auto guard = guard_sqlite_locks();
    const Bytes header = read_file_start(path, kHeaderBytes);
    if (header.size() < kHeaderBytes || !as_text(header).starts_with("SQLite format 3")) return std::nullopt;
    ByteReader in(ByteSpan(header).subspan(kUserVersionAt), "");
    const auto version = in.big<std::uint32_t>("user version");
    in.big<std::uint32_t>("vacuum mode");
    return in.big<std::uint32_t>("application id") == kSavedApplicationId ? std::optional(version)
                                                                          : std::nullopt;
}

class SavedDatabase::Statement {
public:
    /// Borrows `values`, which fill its parameters in order.
    template <class... Values>
    Statement(const SavedDatabase& database, const char* sql, Values... values) : database_(database) {
        sqlite3_stmt* prepared = nullptr;
        database.check(sqlite3_prepare_v2(database.connection_.get(), sql, -1, &prepared, nullptr));
        statement_.reset(prepared);
        (database.check(bind(values)), ...);
    }

    /// Whether there is a row.
    bool step() {
        const int status = sqlite3_step(statement_.get());
        if (status != SQLITE_ROW && status != SQLITE_DONE) database_.check(status);
        return status == SQLITE_ROW;
    }

    [[nodiscard]] int integer(int column) const { return sqlite3_column_int(statement_.get(), column); }
    /// Valid until the next step.
    [[nodiscard]] ByteSpan blob(int column) const {
        const auto* data = static_cast<const std::uint8_t*>(sqlite3_column_blob(statement_.get(), column));
        return {data, static_cast<std::size_t>(sqlite3_column_bytes(statement_.get(), column))};
    }
    [[nodiscard]] std::optional<Bytes> only_blob() {
        if (!step()) return std::nullopt;
        const ByteSpan bytes = blob(0);
        return Bytes(bytes.begin(), bytes.end());
    }

private:
    int bind(int value) { return sqlite3_bind_int(statement_.get(), ++bound_, value); }
    int bind(std::string_view text) {
        return sqlite3_bind_text64(statement_.get(), ++bound_, text.data(), text.size(), nullptr,
                                   SQLITE_UTF8);
    }
    int bind(ByteSpan bytes) {
        return sqlite3_bind_blob64(statement_.get(), ++bound_, bytes.data(), bytes.size(), nullptr);
    }

    const SavedDatabase& database_;
    std::unique_ptr<sqlite3_stmt, decltype(&sqlite3_finalize)> statement_{nullptr, sqlite3_finalize};
    int bound_ = 0;
};

void SavedDatabase::Close::operator()(sqlite3* connection) const { sqlite3_close(connection); }

SavedDatabase::SavedDatabase(const std::filesystem::path& path, Access access) : name_(path.string()) {
    // Asked before SQLite sees the file, which might otherwise change it by playing a journal back.
    const std::optional<std::uint32_t> version = saved_format_of(path);
    if (version.value_or(0) == 0) throw Error(name_ + ": is not a world that voxatlas saved");
    if (*version > kSavedFormatVersion) {
        throw Error(
            fmt::format("{}: is from a newer voxatlas (format {}, and this one reads {}); update voxatlas",
                        name_, *version, kSavedFormatVersion));
    }
    guard_ = guard_sqlite_locks();
    // With the dot, a name that starts with "file:" is not taken as a URI.
    connect(("." / path).string().c_str());
    execute(access == Access::write ? "BEGIN IMMEDIATE" : "BEGIN");
}

SavedDatabase SavedDatabase::in_memory(std::string name) {
    SavedDatabase database(std::move(name));
    database.connect(":memory:");
    database.execute(fmt::format(
        "PRAGMA application_id = {}; PRAGMA user_version = {}; BEGIN;"
        "CREATE TABLE records (name TEXT PRIMARY KEY, data BLOB NOT NULL);"
        "CREATE TABLE chunks (x INTEGER, y INTEGER, z INTEGER, data BLOB NOT NULL, PRIMARY KEY (x, y, z))",
        kSavedApplicationId, kSavedFormatVersion));
    return database;
}

Bytes SavedDatabase::record(std::string_view record_name) const {
    std::optional<Bytes> bytes =
        Statement(*this, "SELECT data FROM records WHERE name = ?", record_name).only_blob();
    if (!bytes) throw Error(fmt::format("{}: is damaged: its \"{}\" record is missing", name_, record_name));
    return std::move(*bytes);
}

// NOLINTNEXTLINE(readability-make-member-function-const): it changes the file
void SavedDatabase::put_record(std::string_view record_name, ByteSpan bytes) {
    Statement(*this, "REPLACE INTO records VALUES (?, ?)", record_name, bytes).step();
}

std::optional<Bytes> SavedDatabase::chunk(ChunkKey key) const {
    return Statement(*this, "SELECT data FROM chunks WHERE x = ? AND y = ? AND z = ?", key.x, key.y, key.z)
        .only_blob();
}

// NOLINTNEXTLINE(readability-make-member-function-const): it changes the file
void SavedDatabase::put_chunk(ChunkKey key, ByteSpan bytes) {
    Statement(*this, "REPLACE INTO chunks VALUES (?, ?, ?, ?)", key.x, key.y, key.z, bytes).step();
}

void SavedDatabase::for_each_chunk(const std::function<void(ChunkKey, ByteSpan)>& visit) const {
    // In the order of the index that writes depend on, so that damage to it shows here too.
    Statement rows(*this, "SELECT x, y, z, data FROM chunks ORDER BY x, y, z");
    while (rows.step()) visit({rows.integer(0), rows.integer(1), rows.integer(2)}, rows.blob(3));
}

void SavedDatabase::commit() { execute("COMMIT"); }

Bytes SavedDatabase::bytes() const {
    sqlite3_int64 size = 0;
    const std::unique_ptr<std::uint8_t, decltype(&sqlite3_free)> image(
        sqlite3_serialize(connection_.get(), "main", &size, 0), sqlite3_free);
    if (!image) throw Error(name_ + ": the world is too large to store whole; choose a part with --bounds");
    return {image.get(), image.get() + size};
}

void SavedDatabase::connect(const char* location) {
    // Readers ask for write access too, to roll back what a killed writer left half done. SQLite falls back
    // to read-only if the file cannot be written.
    sqlite3* opened = nullptr;
    const int status = sqlite3_open_v2(location, &opened, SQLITE_OPEN_READWRITE, nullptr);
    connection_.reset(opened);
    check(status);
    sqlite3_extended_result_codes(opened, 1);
    sqlite3_busy_timeout(opened, kBusyMilliseconds);
    // The file may come from anyone, and these would let it run SQL of its own.
    for (const int feature :
         {SQLITE_DBCONFIG_ENABLE_VIEW, SQLITE_DBCONFIG_ENABLE_TRIGGER, SQLITE_DBCONFIG_TRUSTED_SCHEMA})
        sqlite3_db_config(opened, feature, 0, nullptr);
    sqlite3_drop_modules(opened, nullptr);
    // Deleting the journal is what commits, and only EXTRA waits for that to reach the disk.
    execute("PRAGMA cell_size_check = ON; PRAGMA synchronous = EXTRA");
}

void SavedDatabase::execute(const std::string& sql) {
    check(sqlite3_exec(connection_.get(), sql.c_str(), nullptr, nullptr, nullptr));
}

void SavedDatabase::check(int status) const {
    if (status != SQLITE_OK) throw Error(name_ + ": " + sqlite_failure(connection_.get(), status));
}

}  // namespace voxatlas::detail
