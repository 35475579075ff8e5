#include <nanobind/stl/variant.h>

#include <filesystem>
#include <optional>
#include <utility>
#include <variant>
#include <vector>

#include "conversions.hpp"
#include "voxatlas/blocks/texture_pack.hpp"

namespace voxatlas::python {
namespace {

using Tiles = std::variant<Tile, std::array<Tile, 6>>;
using States = std::vector<std::string>;

void init_block_type(BlockType* self, std::string name, const Tiles& tiles, Opacity opacity, int light,
                     std::string shape, std::vector<BlockBox> boxes) {
    const Tile* one = std::get_if<Tile>(&tiles);
    new (self) BlockType{std::move(name),  one != nullptr ? tiles_of(*one) : std::get<1>(tiles),
                         opacity,          light,
                         std::move(shape), std::move(boxes)};
}

}  // namespace

void bind_blocks(nb::module_& module) {
    nb::enum_<Opacity>(module, "Opacity", "Which faces a cube hides, and how its own are drawn.")
        .value("OPAQUE", Opacity::opaque)
        .value("LEAVES", Opacity::leaves)
        .value("GLASS", Opacity::glass)
        .value("BLENDED", Opacity::blended);

    nb::class_<BlockType>(
        module, "BlockType",
        "A block of your own. `tiles` is one (column, row) from (1, 1), or six: east, west, top, "
        "bottom, south and north. `boxes` are in sixteenths of a block.")
        .def("__init__", init_block_type, "name"_a, "tiles"_a, nb::kw_only(), "opacity"_a = Opacity::opaque,
             "light"_a = 0, "shape"_a = "cube", "boxes"_a = std::vector<BlockBox>())
        .def_ro("name", &BlockType::name);

    nb::class_<BlockSet>(module, "BlockSet",
                         "What ids stand for: 0 is air, then come the types, and then `states`.")
        .def(
            "__init__",
            [](BlockSet* self, const std::vector<BlockType>& types, Grid grid, States states) {
                new (self) BlockSet(types, {grid, std::move(states)});
            },
            "types"_a, nb::kw_only(), "grid"_a = Grid(), "states"_a = States(), ReleaseGil())
        .def("__len__", &BlockSet::size)
        .def("id_of", &BlockSet::id_of, "state"_a)
        .def("state_of", &BlockSet::state_of, "id"_a);

    nb::class_<TexturePack>(module, "TexturePack", "One atlas, and the tile of every block's faces in it.")
        .def_static("builtin", &TexturePack::builtin, ReleaseGil())
        .def_static(
            "open",
            [](const std::filesystem::path& path, std::vector<std::filesystem::path> bases) {
                return TexturePack::open(path, TexturePackOptions{std::move(bases), warn});
            },
            "path"_a, nb::kw_only(), "bases"_a = States(), ReleaseGil(),
            "An atlas image or a pack, over any `bases`.")
        .def_static(
            "from_atlas",
            [](nb::handle atlas, const BlockSet& blocks) {
                return TexturePack::from_atlas(image_from(atlas), blocks);
            },
            "atlas"_a, "blocks"_a, "An atlas of your own, for blocks of your own.")
        .def_prop_ro(
            "atlas",
            [](const TexturePack& pack) { return view_of(*without_gil([&] { return &pack.atlas(); })); })
        .def_prop_ro("grid", &TexturePack::grid)
        .def(
            "blocks",
            [](const TexturePack& pack, const std::optional<States>& states) {
                return states ? pack.blocks(*states) : pack.blocks();
            },
            "states"_a = nb::none(), ReleaseGil(),
            "A set in which id i is states[i - 1]; or else the layout's own blocks.");
}

}  // namespace voxatlas::python
