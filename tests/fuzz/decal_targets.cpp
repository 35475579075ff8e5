#include <stdexcept>
#include <string>

#include "fuzz/targets.hpp"
#include "voxatlas/decals/banner.hpp"
#include "voxatlas/decals/sign.hpp"
#include "voxatlas/formats/nbt.hpp"

namespace voxatlas::test {
namespace {

void require_on_face(const std::vector<Decal>& decals) {
    for (const Decal& decal : decals) {
        for (int axis = 0; axis < 2; ++axis) {
            if (decal.from[axis] < 0 || decal.from[axis] >= decal.to[axis] || decal.to[axis] > kDecalUnits)
                throw std::logic_error("a decal is empty, or leaves its face");
        }
    }
}

// An input is a block entity. If it is not NBT, it is the first line of an old sign.
bool run_decals(ByteSpan input, const std::filesystem::path& /*scratch*/) {
    BlockEntity entity{};
    if (!accepts([&] { entity.data = nbt::read(input, kFuzzed).root; }))
        entity.data.set("Text1", std::string(as_text(input)));
    Font font;
    for (const int version : {0, 4325}) {
        entity.data_version = version;
        for (const SignSide side : {SignSide::front, SignSide::back})
            require_on_face(sign_decals(read_sign_text(entity, side), 2, font));
        require_on_face(banner_decals(read_banner_layers(entity), kWhite, Face::north));
    }
    return true;
}

std::vector<Bytes> decal_seeds() {
    using Tags = nbt::Compound;
    const auto text = [](const char* words) { return nbt::Tag(std::string(words)); };
    const Tags line =
        Tags()
            .set("text", text("a"))
            .set("color", text("#ff8000"))
            .set("extra", nbt::List{Tags().set("", text("b")), Tags().set("translate", text("c"))});
    const Tags side = Tags()
                          .set("messages", nbt::List{line})
                          .set("color", text("lime"))
                          .set("has_glowing_text", std::int8_t{1});
    const Tags gradient = Tags().set("pattern", text("minecraft:gradient")).set("color", text("red"));
    const Tags stripe = Tags().set("Pattern", text("ts")).set("Color", std::int32_t{4});

    std::vector<Bytes> seeds;
    for (const Tags& entity :
         {Tags().set("front_text", side), Tags().set("patterns", nbt::List{gradient, stripe})})
        seeds.push_back(nbt::write({"", entity}));
    for (const std::string_view old_line :
         {R"(["",{"text":"é","bold":true,"italic":true,"extra":["x",1,{"text":"y","color":"red"}]}])",
          "§c§nПорт§r \xED\xA0\xBD\xED\xB8\x80"})
        seeds.emplace_back(old_line.begin(), old_line.end());
    return seeds;
}

}  // namespace

std::vector<FuzzTarget> decal_targets() { return {{"decals", run_decals, decal_seeds}}; }

}  // namespace voxatlas::test
