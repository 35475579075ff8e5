#include "voxatlas/sprites/detail/unique_names.hpp"

#include <fmt/format.h>

#include <unordered_map>
#include <unordered_set>
#include <utility>

namespace voxatlas::detail {
namespace {

void prefix_clashing_groups(std::vector<WantedName>& wanted, std::string WantedName::*group,
                            const IsTaken& is_taken) {
    std::unordered_map<std::string, std::string> first_groups;
    std::unordered_set<std::string> clashing;
    for (const WantedName& next : wanted) {
        const std::string& first = first_groups.emplace(next.name, next.*group).first->second;
        if (first != next.*group) clashing.insert(first);
        if (first != next.*group || is_taken(next.name)) clashing.insert(next.*group);
    }
    for (WantedName& next : wanted) {
        const std::string& prefix = next.*group;
        if (!prefix.empty() && prefix != next.name && clashing.contains(prefix))
            next.name = fmt::format("{}/{}", prefix, next.name);
    }
}

}  // namespace

std::vector<std::string> make_unique_names(std::vector<WantedName> wanted, const IsTaken& is_taken) {
    prefix_clashing_groups(wanted, &WantedName::sheet, is_taken);
    prefix_clashing_groups(wanted, &WantedName::source, is_taken);

    std::vector<std::string> names;
    std::unordered_set<std::string> given;
    const auto claim = [&](const std::string& name) { return !is_taken(name) && given.insert(name).second; };
    std::vector<std::size_t> clashing;
    for (WantedName& next : wanted) {
        if (!claim(next.name)) clashing.push_back(names.size());
        names.push_back(std::move(next.name));
    }
    // Afterwards, so that a name made here never takes one that a later frame has by right.
    std::unordered_map<std::string, std::size_t> last_numbers;
    for (const std::size_t index : clashing) {
        const std::string stem = names[index];
        std::size_t& number = last_numbers.emplace(stem, 1).first->second;
        do names[index] = fmt::format("{}-{}", stem, ++number);
        while (!claim(names[index]));
    }
    return names;
}

}  // namespace voxatlas::detail
