#include <gtest/gtest.h>

#include <string>

#include "support/sources.hpp"
#include "support/vox_writer.hpp"
#include "voxatlas/formats/vox.hpp"

namespace voxatlas::test {
namespace {

WorldFile dot_made_of(const VoxWriter::Attributes& material) {
    return read_vox(VoxWriter().model({1, 1, 1}, {{0, 0, 0, 7}}).material(7, material).bytes(), "dot.vox");
}

std::string state_of_dot(const WorldFile& file) { return list_blocks(*file.source).begin()->second; }

TEST(VoxMaterials, BecomePropertiesThatSurviveWriting) {
    const std::vector<std::pair<VoxWriter::Attributes, std::string>> cases{
        {{{"_type", "_glass"}, {"_alpha", "0.55"}}, "vox:7[clear=55]"},
        {{{"_type", "_glass"}, {"_weight", "1"}}, "vox:7[clear=85]"},
        {{{"_type", "_blend"}, {"_trans", "0.3"}, {"_alpha", "0.9"}}, "vox:7[clear=30]"},
        {{{"_type", "_emit"}, {"_emit", "0.5"}}, "vox:7[light=11]"},
        {{{"_type", "_emit"}, {"_weight", "0.5"}, {"_flux", "4"}}, "vox:7[light=15]"},
        {{{"_type", "_emit"}, {"_emit", "nan"}}, "vox:7"},
        {{{"_type", "_diffuse"}, {"_alpha", "0.5"}, {"_emit", "1"}}, "vox:7"},
        {{{"_type", "_metal"}, {"_weight", "1"}}, "vox:7"}};
    for (const auto& [attributes, state] : cases) {
        const WorldFile file = dot_made_of(attributes);
        EXPECT_EQ(state_of_dot(file), state);
        EXPECT_EQ(state_of_dot(read_vox(write_vox(file, {}), "again.vox")), state);
    }
}

}  // namespace
}  // namespace voxatlas::test
