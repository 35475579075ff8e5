#pragma once

#include <functional>
#include <string>
#include <vector>

namespace voxatlas::detail {

/// A name, and what could tell it from an equal one. Either may be empty.
struct WantedName {
    std::string name;
    std::string sheet;
    std::string source;
};

using IsTaken = std::function<bool(const std::string&)>;

/// Names that differ from each other and from those that are taken. A name stays as it is unless it clashes.
/// Then every name of its sheet gets "SHEET/" before it; failing that, every name of its source gets
/// "SOURCE/"; failing that, the later name gets "-2", "-3" and so on.
[[nodiscard]] std::vector<std::string> make_unique_names(std::vector<WantedName> wanted,
                                                         const IsTaken& is_taken);

}  // namespace voxatlas::detail
