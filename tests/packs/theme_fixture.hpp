#pragma once

#include <gmock/gmock.h>

#include <string>

#include "support/images.hpp"
#include "support/pack_writer.hpp"
#include "support/registry.hpp"
#include "support/temp_folder.hpp"
#include "voxatlas/packs/load_theme.hpp"

namespace voxatlas::test {

inline constexpr Rgba kRed{200, 30, 30, 255}, kGreen{30, 200, 30, 255}, kBlue{30, 30, 200, 255},
    kGrey{150, 150, 150, 255};

inline FaceLook look_in(const Theme& theme, const std::string& state, Face face = Face::east) {
    return theme.look_of((theme.registry ? theme.registry : shared_registry())->resolve(state), face);
}

inline Image picture_in(const Theme& theme, const std::string& state, Face face = Face::east) {
    return theme.atlas.pixels_of(look_in(theme, state, face).area);
}

inline Rgba colour_in(const Theme& theme, const std::string& state, Face face = Face::east) {
    return picture_in(theme, state, face).at(0, 0);
}

inline auto is_problem(const std::string& file, const std::string& message) {
    return testing::AllOf(testing::Field(&Problem::file, testing::EndsWith(file)),
                          testing::Field(&Problem::message, testing::HasSubstr(message)));
}

class ThemeTest : public testing::Test {
protected:
    LoadedTheme load(const FileSet& files, const ThemeOptions& options = {}) {
        return load_theme(write_zip(folder_ / "pack.zip", files), options);
    }

    TempFolder folder_;
};

}  // namespace voxatlas::test
