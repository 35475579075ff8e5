#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "voxatlas/core/bytes.hpp"

namespace voxatlas::test {

/// A new, empty folder that is deleted with everything in it.
class TempFolder {
public:
    TempFolder();
    TempFolder(const TempFolder&) = delete;
    TempFolder& operator=(const TempFolder&) = delete;
    ~TempFolder();

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }
    std::filesystem::path operator/(std::string_view name) const { return path_ / name; }

    void write(std::string_view name, ByteSpan bytes) const;
    void write(std::string_view name, std::string_view text) const { write(name, as_bytes(text)); }
    [[nodiscard]] std::string read(std::string_view name) const;
    /// Of its files, sorted.
    [[nodiscard]] std::vector<std::string> names() const;

private:
    std::filesystem::path path_;
};

}  // namespace voxatlas::test
