#include <gtest/gtest.h>

#include <set>
#include <string>

#include "voxatlas/blocks/registry.hpp"
#include "voxatlas/blocks/shape.hpp"

namespace voxatlas::test {
namespace {

// The faces of its row that a custom block shows.
std::set<Face> row_faces_shown(const std::string& shape, const std::string& properties) {
    const BlockRegistry registry({.blocks = {{.name = "mygame:thing", .shape = shape}}});
    const Block block = registry.resolve("mygame:thing[" + properties + "]");
    std::set<Face> sides;
    for (const ShapeFace& face : block.shape->faces) sides.insert(face.material.side);
    return sides;
}

TEST(CustomBlockTiles, AnUpperHalfShowsTheTop) {
    EXPECT_EQ(row_faces_shown("door", "half=upper"), std::set{Face::top});
    EXPECT_EQ(row_faces_shown("tall_plant", "half=upper"), std::set{Face::top});
    EXPECT_TRUE(row_faces_shown("door", "half=lower").contains(Face::north));
    EXPECT_FALSE(row_faces_shown("tall_plant", "half=lower").contains(Face::top));
}

TEST(CustomBlockTiles, ARailsCornerShowsTheBottom) {
    EXPECT_EQ(row_faces_shown("rail", "shape=north_west"), std::set{Face::bottom});
    EXPECT_EQ(row_faces_shown("rail", "shape=east_west"), std::set{Face::top});
}

}  // namespace
}  // namespace voxatlas::test
