#include <glm/gtc/type_ptr.hpp>
#include <string>
#include <vector>

#include "boundary.hpp"

using namespace voxatlas;
using namespace voxatlas::c;

namespace {

std::vector<std::string> strings_of(const char* const* texts, std::size_t count, const char* name) {
    std::vector<std::string> strings;
    for (const char* text : array_of(texts, count, name)) strings.emplace_back(required(text, name));
    return strings;
}

BlockType block_type_of(const voxatlas_block_type& given) {
    BlockType type{.name = required(given.name, "name"),
                   .opacity = static_cast<Opacity>(given.opacity),
                   .light = given.light};
    if (given.shape != nullptr) type.shape = given.shape;
    for (std::size_t face = 0; face < kFaces.size(); ++face)
        type.tiles[face] = {given.tiles[face].column, given.tiles[face].row};
    for (const voxatlas_block_box& box : array_of(given.boxes, given.box_count, "boxes"))
        type.boxes.push_back({glm::make_vec3(box.from), glm::make_vec3(box.to)});
    return type;
}

}  // namespace

voxatlas_status voxatlas_blocks_create(const voxatlas_blocks_desc* desc, voxatlas_blocks** blocks) {
    return guarded([&] {
        required(desc, "desc");
        required(blocks, "blocks");
        std::vector<BlockType> types;
        for (const voxatlas_block_type& type : array_of(desc->types, desc->type_count, "types"))
            types.push_back(block_type_of(type));
        *blocks = new voxatlas_blocks{BlockSet(
            types, {{desc->columns, desc->rows}, strings_of(desc->states, desc->state_count, "states")})};
    });
}

voxatlas_status voxatlas_blocks_of_pack(const voxatlas_pack* pack, const char* const* states, size_t count,
                                        voxatlas_blocks** blocks) {
    return guarded([&] {
        const TexturePack& look = required(pack, "pack")->pack;
        required(blocks, "blocks");
        *blocks = new voxatlas_blocks{states == nullptr ? look.blocks()
                                                        : look.blocks(strings_of(states, count, "states"))};
    });
}

voxatlas_status voxatlas_blocks_id_of(const voxatlas_blocks* blocks, const char* state, uint16_t* id) {
    return guarded(
        [&] { *required(id, "id") = required(blocks, "blocks")->set.id_of(required(state, "state")); });
}

void voxatlas_blocks_free(voxatlas_blocks* blocks) { delete blocks; }

voxatlas_status voxatlas_pack_builtin(voxatlas_pack** pack) {
    return guarded([&] {
        required(pack, "pack");
        *pack = new voxatlas_pack{TexturePack::builtin()};
    });
}

voxatlas_status voxatlas_pack_open(const char* path, const char* const* bases, size_t base_count,
                                   const voxatlas_warn* warn, voxatlas_pack** pack) {
    return guarded([&] {
        required(pack, "pack");
        const std::vector<std::string> paths = strings_of(bases, base_count, "bases");
        const TexturePackOptions options{{paths.begin(), paths.end()}, from_c(warn)};
        *pack = new voxatlas_pack{TexturePack::open(required(path, "path"), options)};
    });
}

voxatlas_status voxatlas_pack_from_atlas(voxatlas_pixels atlas, const voxatlas_blocks* blocks,
                                         voxatlas_pack** pack) {
    return guarded([&] {
        required(pack, "pack");
        *pack = new voxatlas_pack{TexturePack::from_atlas(from_c(atlas), required(blocks, "blocks")->set)};
    });
}

voxatlas_status voxatlas_pack_atlas(const voxatlas_pack* pack, voxatlas_pixels* atlas, int32_t* columns,
                                    int32_t* rows) {
    return guarded([&] {
        required(atlas, "atlas");
        required(columns, "columns");
        required(rows, "rows");
        *atlas = to_c(required(pack, "pack")->pack.atlas());
        *columns = pack->pack.grid().columns;
        *rows = pack->pack.grid().rows;
    });
}

void voxatlas_pack_free(voxatlas_pack* pack) { delete pack; }
