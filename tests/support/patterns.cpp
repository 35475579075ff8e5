#include <regex>
#include <string>

namespace voxatlas::test {

bool has_match(const std::string& text, const std::string& pattern) {
    return std::regex_search(text, std::regex(pattern));
}

}  // namespace voxatlas::test
