#include "support/temp_folder.hpp"

#include <algorithm>
#include <random>
#include <system_error>

#include "voxatlas/core/file.hpp"

namespace voxatlas::test {

TempFolder::TempFolder() {
    std::random_device random;
    do {
        path_ = std::filesystem::temp_directory_path() / ("voxatlas-test-" + std::to_string(random()));
    } while (!std::filesystem::create_directory(path_));
}

TempFolder::~TempFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(path_, ignored);
}

void TempFolder::write(std::string_view name, ByteSpan bytes) const {
    std::filesystem::create_directories((path_ / name).parent_path());
    write_file(path_ / name, bytes);
}

std::string TempFolder::read(std::string_view name) const {
    return std::string(as_text(read_file(path_ / name)));
}

std::vector<std::string> TempFolder::names() const {
    std::vector<std::string> found;
    for (const auto& entry : std::filesystem::directory_iterator(path_))
        found.push_back(entry.path().filename().string());
    std::ranges::sort(found);
    return found;
}

}  // namespace voxatlas::test
