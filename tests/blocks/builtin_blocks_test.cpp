#include <gmock/gmock.h>

#include <set>
#include <string>
#include <utility>
#include <vector>

#include "support/registry.hpp"
#include "voxatlas/blocks/cube.hpp"
#include "voxatlas/blocks/shape.hpp"
#include "voxatlas/packs/load_theme.hpp"

namespace voxatlas::test {
namespace {

std::vector<BlockState> every_state_of(const std::string& name) {
    std::vector states{BlockState::parse(name)};
    for (const auto& [key, values] : shared_registry()->properties_of(name)) {
        std::vector<BlockState> more;
        for (const BlockState& state : states) {
            for (const std::string& value : values) more.emplace_back(state).properties[key] = value;
        }
        states = std::move(more);
    }
    return states;
}

std::vector<const Material*> materials_of(const Block& block) {
    std::vector<const Material*> materials;
    if (block.shape && !block.is_fluid()) {
        for (const ShapeFace& face : block.shape->faces) materials.push_back(&face.material);
    } else if (block.fill != Fill::none) {
        for (const CubeFace& side : block.cube->variants.at(0)) {
            materials.push_back(&side.material);
            if (side.overlay) materials.push_back(&*side.overlay);
        }
    }
    return materials;
}

TEST(BuiltinBlocks, ResolveInEveryStateToTexturesOfTheDefaultTheme) {
    const Theme theme = builtin_theme();
    std::size_t states = 0;
    for (const std::string& name : BlockRegistry::builtin_names()) {
        const std::set<std::string> listed = BlockRegistry::builtin_textures(name);
        for (const std::string& texture : listed) EXPECT_TRUE(theme.textures.contains(texture)) << texture;
        for (const BlockState& state : every_state_of(name)) {
            const Block block = shared_registry()->resolve(state.text());
            ASSERT_TRUE(block.known) << block.state;
            for (const Material* material : materials_of(block))
                ASSERT_TRUE(listed.contains(material->texture)) << block.state << ": " << material->texture;
            ++states;
        }
    }
    EXPECT_GT(states, 25'000U);
}

TEST(BuiltinBlocks, NearlyAllWearOnlyTheirOwnTextures) {
    const Theme theme = builtin_theme();
    std::set<std::string> borrowers;
    for (const std::string& state : shared_registry()->catalogue()) {
        const Block block = shared_registry()->resolve(state);
        for (const Material* material : materials_of(block)) {
            const NamedTexture& own = theme.textures.at(material->texture);
            if (own.stand_in || theme.look_of(block, *material).area != own.area)
                borrowers.insert(block.name());
        }
    }
    EXPECT_LE(20 * borrowers.size(), BlockRegistry::builtin_names().size())
        << testing::PrintToString(borrowers);
}

}  // namespace
}  // namespace voxatlas::test
