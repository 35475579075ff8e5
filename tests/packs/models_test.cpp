#include <string>
#include <vector>

#include "packs/pack_kit.hpp"
#include "voxatlas/codec/image_file.hpp"
#include "voxatlas/core/limits.hpp"
#include "voxatlas/image/editing.hpp"

namespace voxatlas::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using PackModels = PackKitTest;

PackKit kit_with_empty_models(std::initializer_list<std::string_view> names) {
    PackKit kit;
    for (const std::string_view name : names) kit.model(name, R"({"elements": []})");
    return kit;
}

// A model of one top face.
std::string lid_of(std::string_view texture, std::string_view face = "", std::string_view more = "") {
    return fmt::format(R"({{"textures": {{"t": {}}}, {} "elements": [{{"from": [0, 0, 0], "to": [16, 8, 16],
                           "faces": {{"up": {{{} "texture": "#t"}}}}}}]}})",
                       texture, more, face);
}

std::string joined(int count, std::string_view entry) {
    std::string list(entry);
    while (--count > 0) list.append(",").append(entry);
    return list;
}

TEST_F(PackModels, LeaveTheRegistryOutIfThereAreNone) {
    open({PackKit().texture("minecraft:block/stone", flat_png(kRed))});
    EXPECT_EQ(loaded_.theme.registry, nullptr);
}

TEST_F(PackModels, MakeAModsCubeAKnownOpaqueBlock) {
    open({PackKit().block("marble", cube_of("kit:any/where")).texture("any/where", flat_png(kGreen))});
    const Block marble = loaded_.theme.registry->resolve("kit:marble");
    EXPECT_TRUE(marble.known);
    EXPECT_EQ(marble.fill, Fill::opaque);
    EXPECT_EQ(marble.model, "kit:marble");
    EXPECT_EQ(colour_in(loaded_.theme, "kit:marble"), kGreen);
}

TEST_F(PackModels, ResolveVariablesAfterTheChildHasItsSay) {
    open({PackKit()
              .model("root", lid_of(R"("#paint")", R"("tintindex": 0,)", R"("ambientocclusion": false,)"))
              .model("middle", R"({"parent": "kit:root", "textures": {"paint": "block/stone"}})")
              .block("child", R"({"parent": "kit:middle", "textures": {"paint": "block/dirt"}})")});
    const ModelFace face = faces_of("kit:child").at(0);
    EXPECT_EQ(face.material, (Material{"minecraft:block/dirt", Face::top, true}));
    EXPECT_FALSE(face.occluded);
    EXPECT_TRUE(loaded_.theme.textures.at("minecraft:block/dirt").stand_in);
    EXPECT_THAT(warnings_, IsEmpty());
}

TEST_F(PackModels, TurnAVariantWithItsCullface) {
    open({PackKit()
              .model("lid", lid_of(R"("block/stone")", R"("cullface": "up",)"))
              .states("lid", R"({"variants": {"": {"model": "kit:lid", "x": 90, "y": -270}}})")});
    const ModelFace face = faces_of("kit:lid").at(0);
    EXPECT_EQ(face.cull, Face::east);
    EXPECT_EQ(normal_of(face), glm::vec3(1, 0, 0));
}

TEST_F(PackModels, DrawEveryPartThatHolds) {
    open({kit_with_empty_models({"a", "b", "c"}).states("parts", R"({"multipart": [
        {"when": {"lit": true, "age": "1|2"}, "apply": {"model": "kit:a"}},
        {"when": {"OR": [{"age": 0}, {"AND": [{"lit": "!true"}]}]}, "apply": {"model": "kit:b"}},
        {"apply": [{"model": "kit:c", "weight": 3}, {"model": "kit:c"}]}]})")});
    EXPECT_EQ(name_of("kit:parts[age=2,lit=true]"), "kit:a, kit:c");
    EXPECT_EQ(name_of("kit:parts[age=2,lit=false]"), "kit:b, kit:c");
    EXPECT_EQ(name_of("kit:parts[age=3,lit=true]"), "kit:c");
    EXPECT_EQ(model_of("kit:parts[age=3,lit=true]")->parts.at(0).at(0).weight, 3);
}

TEST_F(PackModels, GiveAModsMissingPropertiesTheUsualDefaults) {
    open({kit_with_empty_models({"usual", "other"}).states("stove", R"({"variants": {
        "facing=east,lit=false,level=2": {"model": "kit:other"}, "facing=north,lit=true,level=2": {"model": "kit:other"},
        "facing=north,lit=false,level=10": {"model": "kit:other"}, "level=2,lit=false,facing=north": {"model": "kit:usual"}}})")});
    EXPECT_EQ(name_of("kit:stove"), "kit:usual");
    EXPECT_EQ(name_of("kit:stove[facing=east]"), "kit:other");
}

TEST_F(PackModels, LetAStateThatTheTopFileLacksFallToTheNext) {
    open(
        {kit_with_empty_models({"top"}).states("lamp", R"({"variants": {"lit=true": {"model": "kit:top"}}})"),
         kit_with_empty_models({"low"}).states("lamp", R"({"variants": {"": {"model": "kit:low"}}})")});
    EXPECT_EQ(name_of("kit:lamp[lit=true]"), "kit:top");
    EXPECT_EQ(name_of("kit:lamp[lit=false]"), "kit:low");
}

TEST_F(PackModels, TakeEachFacesPassFromTheTexelsUnderIt) {
    Image image(16, 16, kRed);
    image.at(8, 0).a = 0;
    image.at(0, 8).a = 128;
    open({PackKit()
              .texture("mixed", encode_png(image))
              .block("solid", lid_of(R"("kit:mixed")", R"("uv": [8, 8, 0, 0],)"))
              .block("holed", lid_of(R"("kit:mixed")", R"("uv": [0, 0, 8.5, 8],)"))
              .block("whole", lid_of(R"("kit:mixed")"))
              .block("forced", lid_of(R"({"sprite": "block/stone", "force_translucent": true})"))
              .block("typed", lid_of(R"("kit:mixed")", "", R"("render_type": "minecraft:cutout_mipped",)"))});
    EXPECT_EQ(faces_of("kit:solid").at(0).pass, Pass::opaque);
    EXPECT_EQ(faces_of("kit:holed").at(0).pass, Pass::cutout);
    EXPECT_EQ(faces_of("kit:whole").at(0).pass, Pass::blended);
    EXPECT_EQ(faces_of("kit:forced").at(0).pass, Pass::blended);
    EXPECT_EQ(faces_of("kit:typed").at(0).pass, Pass::cutout);
}

TEST_F(PackModels, ReadThePacksOfBeforeVersion1Point13) {
    open({PackKit()
              .file("pack.mcmeta", R"({"pack": {"pack_format": 3}})")
              .states("minecraft:web", R"({"variants": {"normal": {"model": "web"}}})")
              .model("minecraft:block/web", cube_of("blocks/planks_oak"))
              .states("minecraft:oak_slab", R"({"variants": {"half=bottom": {"model": "web"}}})")});
    EXPECT_EQ(faces_of("cobweb").at(0).material.texture, "minecraft:block/oak_planks");
    EXPECT_FALSE(model_of("oak_slab[type=top]"));
}

TEST_F(PackModels, WarnOnceOfABrokenFileAndOnlyWhenABlockNeedsIt) {
    const std::vector<std::pair<std::string, std::string>> broken{
        {"{\"parent\": ", "is not JSON"},
        {R"({"parent": "kit:bad"})", "is its own ancestor"},
        {R"({"parent": "kit:nowhere"})", "needs the model kit:nowhere"},
        {R"({"loader": "forge:obj"})", "only a mod's code"},
        {R"({"elements": [{"from": [0, 0], "to": [1, 1, 1]}]})",
         "\"from\" of an element must be a list of 3"},
        {R"({"elements": [{"from": [0, 0, 0], "to": [1, 1, 33]}]})", "from -16 to 32"},
        {lid_of(R"("#t")"), "#t leads to no texture"},
        {lid_of(R"("kit:absent")"), "needs the texture kit:absent"},
        {lid_of(R"("block/stone")", R"("rotation": 45,)"), "a multiple of 90"}};
    for (const auto& [json, cause] : broken) {
        warnings_.clear();
        open({PackKit().block("bad", json).block("good", cube_of("block/stone"))});
        EXPECT_TRUE(model_of("kit:good"));
        EXPECT_THAT(warnings_, IsEmpty());
        EXPECT_FALSE(model_of("kit:bad"));
        EXPECT_FALSE(model_of("kit:bad[again=true]"));
        EXPECT_THAT(warnings_, ElementsAre(testing::AllOf(HasSubstr("models/bad.json: "), HasSubstr(cause))));
    }
}

TEST_F(PackModels, LeaveOutFacesThatAnEditorLeftBare) {
    open({PackKit().block("bare", lid_of(R"("#missing")"))});
    EXPECT_THAT(faces_of("kit:bare"), IsEmpty());
    EXPECT_THAT(loaded_.problems, IsEmpty());
}

TEST_F(PackModels, ListABrokenModelThatNothingUsesOnlyInAReview) {
    const PackKit pack = PackKit().block("good", cube_of("block/stone")).model("spare", "{");
    open({pack});
    EXPECT_THAT(loaded_.problems, IsEmpty());
    open({pack}, {.review = true});
    EXPECT_THAT(loaded_.problems, ElementsAre(is_problem("spare.json", "is not JSON")));
}

TEST_F(PackModels, AreLostArtAtOnceIfNobodyListensLater) {
    const LoadedTheme loaded = load(PackKit().block("bad", R"({"parent": "block/nowhere"})").files);
    static_cast<void>(
        with_warnings(loaded, [&](const std::string& warning) { warnings_.push_back(warning); }));
    EXPECT_THAT(warnings_, ElementsAre(HasSubstr("bad.json: needs the model minecraft:block/nowhere")));
}

TEST_F(PackModels, KeepToTheirLimits) {
    const auto elements = [](int count) {
        return fmt::format(R"({{"elements": [{}]}})", joined(count, R"({"from": [0,0,0], "to": [1,1,1]})"));
    };
    const auto listing = [](int count, std::string_view variant) {
        return fmt::format(R"({{"variants": {{"": [{}]}}}})", joined(count, variant));
    };
    PackKit pack;
    pack.block("most", elements(limits::kModelElements)).block("more", elements(limits::kModelElements + 1));
    pack.states("heavy", listing(2, R"({"model": "block/air", "weight": 32768})"));
    pack.states("heavier", listing(2, R"({"model": "block/air", "weight": 32769})"));
    pack.model("cube", cube_of("block/stone"));
    pack.states("crowded", listing(limits::kStateFaces / 6 + 1, R"({"model": "kit:cube"})"));
    pack.block("p0", "{}");
    for (int depth = 1; depth <= limits::kModelParents + 1; ++depth)
        pack.block(fmt::format("p{}", depth), fmt::format(R"({{"parent": "kit:p{}"}})", depth - 1));
    open({pack});
    for (const char* block : {"kit:most", "kit:heavy", "kit:p64"}) EXPECT_TRUE(model_of(block)) << block;
    for (const char* block : {"kit:more", "kit:heavier", "kit:crowded", "kit:p65"})
        EXPECT_FALSE(model_of(block));
    EXPECT_THAT(warnings_, ElementsAre(HasSubstr("more.json: has 8193 elements"), HasSubstr("limit of 65536"),
                                       HasSubstr("65538 faces"), HasSubstr("limit of 64 parents")));
}

}  // namespace
}  // namespace voxatlas::test
