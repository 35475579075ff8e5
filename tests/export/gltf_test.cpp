#include "voxatlas/export/gltf.hpp"

#include <gmock/gmock.h>

#include <cstring>
#include <glm/geometric.hpp>
#include <nlohmann/json.hpp>
#include <string>
#include <utility>
#include <vector>

#include "export/model_fixture.hpp"
#include "voxatlas/codec/image_file.hpp"

namespace voxatlas::test {
namespace {

class Gltf : public ModelTest {
protected:
    void write_and_read(const Model& model) {
        write_glb(folder_ / "out.glb", model);
        const std::string file = folder_.read("out.glb");
        const auto word = [&](std::size_t offset) {
            return items_of<std::uint32_t>(file.substr(offset, 4)).at(0);
        };
        EXPECT_EQ(file.substr(0, 4), "glTF");
        EXPECT_EQ(word(4), 2U);
        EXPECT_EQ(word(8), file.size());
        const std::size_t json_bytes = word(12);
        json_ = nlohmann::json::parse(file.substr(20, json_bytes));
        binary_ = file.substr(28 + json_bytes);
        EXPECT_EQ(word(20 + json_bytes), binary_.size());
        EXPECT_EQ(json_bytes % 4 + binary_.size() % 4, 0U);
    }

    template <class Item>
    static std::vector<Item> items_of(const std::string& bytes) {
        std::vector<Item> items(bytes.size() / sizeof(Item));
        std::memcpy(static_cast<void*>(items.data()), bytes.data(), items.size() * sizeof(Item));
        return items;
    }

    [[nodiscard]] std::string view_of(const nlohmann::json& user) const {
        const nlohmann::json& view = json_.at("bufferViews").at(user.at("bufferView").get<int>());
        return binary_.substr(view.at("byteOffset"), view.at("byteLength"));
    }

    template <class Item>
    std::vector<Item> accessor(const nlohmann::json& index) const {
        const nlohmann::json& entry = json_.at("accessors").at(index.get<int>());
        std::vector<Item> items = items_of<Item>(view_of(entry));
        EXPECT_EQ(entry.at("count"), items.size());
        return items;
    }

    [[nodiscard]] const nlohmann::json& primitives() const {
        return json_.at("meshes").at(0).at("primitives");
    }

    nlohmann::json json_;
    std::string binary_;
};

TEST_F(Gltf, EmbedsTheAtlasWithSharpTexels) {
    write_and_read(three_blocks());
    ASSERT_EQ(json_["images"].size(), 1U);
    EXPECT_EQ(decode_image(as_bytes(view_of(json_["images"][0])), "atlas"), three_blocks().atlas);
    EXPECT_EQ(json_["samplers"][0]["magFilter"], 9728);
    EXPECT_EQ(json_["samplers"][0]["minFilter"], 9728);
}

TEST_F(Gltf, GivesEachPassAMaterial) {
    write_and_read(three_blocks());
    std::vector<std::pair<std::string, bool>> modes;
    for (const nlohmann::json& primitive : primitives()) {
        const nlohmann::json& material = json_["materials"][primitive["material"].get<int>()];
        modes.emplace_back(material["alphaMode"], material["doubleSided"]);
        EXPECT_EQ(material["pbrMetallicRoughness"]["metallicFactor"], 0);
    }
    using testing::Pair;
    EXPECT_THAT(modes, testing::ElementsAre(Pair("OPAQUE", false), Pair("MASK", false), Pair("BLEND", true)));
    EXPECT_THAT(accessor<Rgba>(primitives()[2]["attributes"]["COLOR_0"]),
                testing::Each(Rgba{255, 55, 0, 255}));

    write_and_read(model_of(build_of({{cell_at(0), "water"}})));
    ASSERT_EQ(primitives().size(), 1U);
    EXPECT_EQ(primitives()[0]["material"], 0);
    EXPECT_EQ(json_["materials"][0]["alphaMode"], "BLEND");
}

TEST_F(Gltf, FacesPointOutwardAndTilesStandUpright) {
    write_and_read(three_blocks());
    const nlohmann::json& attributes = primitives()[1]["attributes"];
    const auto positions = accessor<glm::vec3>(attributes["POSITION"]);
    const auto normals = accessor<glm::vec3>(attributes["NORMAL"]);
    const auto uvs = accessor<glm::vec2>(attributes["TEXCOORD_0"]);
    const auto indices = accessor<std::uint32_t>(primitives()[1]["indices"]);
    ASSERT_EQ(indices.size(), 36U);
    for (std::size_t i = 0; i < indices.size(); i += 3) {
        const glm::vec3 a = positions[indices[i]], b = positions[indices[i + 1]],
                        c = positions[indices[i + 2]];
        EXPECT_EQ(glm::cross(b - a, c - a), normals[indices[i]]);
        EXPECT_EQ(glm::dot(normals[indices[i]], a - glm::vec3(2.5, 0.5, 0.5)), 0.5);
    }
    for (std::size_t i = 0; i < positions.size(); ++i) {
        if (normals[i].z != 1) continue;
        EXPECT_EQ(uvs[i], glm::vec2(positions[i].x == 2 ? 10 : 14, positions[i].y == 1 ? 2 : 6) / 16.0F);
    }
    const nlohmann::json& bounded = json_["accessors"][attributes["POSITION"].get<int>()];
    EXPECT_EQ(bounded["min"], nlohmann::json({2, 0, 0}));
    EXPECT_EQ(bounded["max"], nlohmann::json({3, 1, 1}));
}

TEST_F(Gltf, HoldsBuffersOfAnySizeInOrder) {
    const Model model = model_of(build_of({{{{0, 0, 0}, {70, 2, 70}}, "stone"}}));
    write_and_read(model);
    EXPECT_TRUE(accessor<glm::vec3>(primitives()[0]["attributes"]["POSITION"]) == model.passes[0].positions);
    EXPECT_TRUE(accessor<std::uint32_t>(primitives()[0]["indices"]) == model.passes[0].indices);
}

TEST_F(Gltf, PlacesAFarWorldByItsNode) {
    Model model = three_blocks();
    model.origin = {100'000'001, 0, -70'000};
    write_and_read(model);
    EXPECT_EQ(json_["nodes"][0]["translation"], nlohmann::json({100'000'001, 0, -70'000}));
}

TEST_F(Gltf, AnEmptyWorldHasNoEmptyLists) {
    write_and_read({.atlas = theme_.atlas.image});
    for (const char* list : {"meshes", "accessors", "materials"}) EXPECT_FALSE(json_.contains(list)) << list;
    EXPECT_FALSE(json_["nodes"][0].contains("mesh"));
}

}  // namespace
}  // namespace voxatlas::test
