#pragma once

#include <gtest/gtest.h>

#include <memory>
#include <string>

#include "support/images.hpp"
#include "support/sources.hpp"
#include "support/temp_folder.hpp"
#include "voxatlas/export/model.hpp"

namespace voxatlas::test {

/// A theme of 4 x 2 tiles that all differ, in which stone, glass and water show the first three.
class ModelTest : public testing::Test {
protected:
    ModelTest() {
        look_of("stone").fill({.area = Tile{1, 1}});
        look_of("glass").fill({.area = Tile{2, 1}});
        look_of("water").fill({.area = Tile{3, 1}, .tint = {255, 128, 0, 255}});
    }

    TypeLook& look_of(const std::string& type) { return theme_.texture_map[type]; }

    static Box cell_at(int x) { return {{x, 0, 0}, {x + 1, 1, 1}}; }

    [[nodiscard]] Model model_of(const std::shared_ptr<const ChunkSource>& source,
                                 const ModelOptions& options = {}) const {
        World world(source);
        return build_model(world, take_census(*source), theme_, options);
    }

    /// One block in each pass, at x = 0, 2 and 4.
    [[nodiscard]] Model three_blocks() const {
        return model_of(build_of({{cell_at(0), "stone"}, {cell_at(2), "glass"}, {cell_at(4), "water"}}));
    }

    Theme theme_{.atlas = {gradient_image(16, 8), {4, 2}}};
    TempFolder folder_;
};

}  // namespace voxatlas::test
