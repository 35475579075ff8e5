#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>

#include "voxatlas/core/bytes.hpp"
#include "voxatlas/world/coordinates.hpp"

struct sqlite3;

namespace voxatlas::detail {

inline constexpr std::uint32_t kSavedFormatVersion = 1;

/// Closing any descriptor of a file drops all the locks that SQLite has on it in this process. So every
/// transaction holds this guard, and so must whoever closes what may be a saved world.
[[nodiscard]] std::unique_lock<std::mutex> guard_sqlite_locks();

/// The format version in the file's header. Nothing if it is no saved world.
[[nodiscard]] std::optional<std::uint32_t> saved_format_of(const std::filesystem::path& path);

/// One transaction on the tables of a saved world; rolled back unless commit() is called.
/// Every failure is an Error that names the file.
class SavedDatabase {
public:
    enum class Access { read, write };

    SavedDatabase(const std::filesystem::path& path, Access access);
    /// A new one with empty tables. `name` is what errors give.
    [[nodiscard]] static SavedDatabase in_memory(std::string name);

    [[nodiscard]] const std::string& name() const { return name_; }

    /// It must exist.
    [[nodiscard]] Bytes record(std::string_view record_name) const;
    void put_record(std::string_view record_name, ByteSpan bytes);

    [[nodiscard]] std::optional<Bytes> chunk(ChunkKey key) const;
    void put_chunk(ChunkKey key, ByteSpan bytes);
    void for_each_chunk(const std::function<void(ChunkKey, ByteSpan)>& visit) const;

    void commit();
    /// As a file would hold it.
    [[nodiscard]] Bytes bytes() const;

private:
    class Statement;
    struct Close {
        void operator()(sqlite3* connection) const;
    };

    explicit SavedDatabase(std::string name) : name_(std::move(name)) {}
    void connect(const char* location);
    void execute(const std::string& sql);
    void check(int status) const;

    std::string name_;
    std::unique_lock<std::mutex> guard_;
    std::unique_ptr<sqlite3, Close> connection_;
};

}  // namespace voxatlas::detail
