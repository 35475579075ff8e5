#include "app/frame_names.hpp"

#include <fmt/format.h>

#include <optional>
#include <string>

namespace voxatlas::app {
namespace {

struct NumberField {
    std::size_t start;
    std::size_t end;
    int digits;
};

std::optional<NumberField> find_number_field(const std::string& name) {
    for (std::size_t start = name.find('%'); start != std::string::npos; start = name.find('%', start + 1)) {
        if (name.compare(start, 2, "%d") == 0) return NumberField{start, start + 2, 1};
        for (int digits = 1; digits <= 9; ++digits) {
            if (name.compare(start, 4, fmt::format("%0{}d", digits)) == 0)
                return NumberField{start, start + 4, digits};
        }
    }
    return std::nullopt;
}

}  // namespace

bool has_frame_number(const std::filesystem::path& pattern) {
    return find_number_field(pattern.filename().string()).has_value();
}

std::filesystem::path frame_name(const std::filesystem::path& pattern, int frame) {
    std::string name = pattern.filename().string();
    const NumberField field = find_number_field(name).value();
    name.replace(field.start, field.end - field.start, fmt::format("{:0{}}", frame, field.digits));
    return pattern.parent_path() / name;
}

}  // namespace voxatlas::app
