#include <xxhash.h>

#include <algorithm>
#include <stdexcept>

#include "formats/anvil_fixture.hpp"
#include "fuzz/targets.hpp"
#include "support/nbt_samples.hpp"
#include "support/pack_writer.hpp"
#include "support/registry.hpp"
#include "support/sample_files.hpp"
#include "voxatlas/core/file.hpp"
#include "voxatlas/core/text.hpp"
#include "voxatlas/formats/detail/coarse_region.hpp"
#include "voxatlas/formats/detail/entity_upgrade.hpp"
#include "voxatlas/formats/litematic.hpp"
#include "voxatlas/formats/mts.hpp"
#include "voxatlas/formats/nbt_view.hpp"
#include "voxatlas/formats/sponge.hpp"
#include "voxatlas/formats/structure.hpp"
#include "voxatlas/saves/detail/saved_chunk.hpp"
#include "voxatlas/saves/detail/saved_database.hpp"
#include "voxatlas/saves/detail/saved_records.hpp"
#include "voxatlas/saves/open_world.hpp"
#include "voxatlas/world/coarse_column.hpp"

namespace voxatlas::test {
namespace {

namespace fs = std::filesystem;

void ignore_warning(const std::string& /*message*/) {}

void load_last_column(const WorldFile& world) {
    const auto columns = world.source->columns_in(world.source->bounds().value_or(Box{}));
    if (columns.empty()) return;
    static_cast<void>(world.source->load(columns.back()));
    static_cast<void>(world.source->block_entities(columns.back()));
    if (!world.source->streams()) return;
    CoarseColumn coarse(LodKey{columns.back()}.at_level(1), world.source->blocks());
    world.source->downsample(coarse);
    while (!coarse.is_finished()) coarse.read_next_column();
}

// Some are written again, since the writers trust what the readers let through.
bool run_world(ByteSpan input, const fs::path& /*scratch*/) {
    return accepts([&] {
        constexpr std::array kWriters{write_sponge, write_litematic, write_structure, write_mts};
        const WorldFile world =
            read_world(input, kFuzzed, {.blocks = {shared_registry()}, .warn = ignore_warning});
        load_last_column(world);
        const std::size_t writer = XXH32(input.data(), input.size(), 0) % 32;
        if (writer < kWriters.size() && world.source->bounds().value_or(kWholeWorld).cells() < 4096)
            kWriters[writer](world, {.warn = ignore_warning, .threads = 1, .file = std::string(kFuzzed)});
    });
}

template <std::vector<nbt::Compound> (*samples)()>
std::vector<Bytes> plain_nbt() {
    std::vector<Bytes> files;
    for (const nbt::Compound& root : samples()) files.push_back(nbt::write({"", root}));
    return files;
}

// What follows this in an input is compressed before the parser sees it.
constexpr std::string_view kPackFromHere = "<zlib>";

Bytes with_packed_tail(ByteSpan input) {
    const std::size_t mark = as_text(input).find(kPackFromHere);
    if (mark == std::string_view::npos) return {input.begin(), input.end()};
    return ByteWriter()
        .raw(input.first(mark))
        .raw(compress(input.subspan(mark + kPackFromHere.size()), Wrapper::zlib))
        .bytes();
}

bool run_mts(ByteSpan input, const fs::path& scratch) { return run_world(with_packed_tail(input), scratch); }

std::vector<Bytes> mts_seeds() {
    std::vector<Bytes> seeds;
    for (const auto& [header, nodes] : mts_samples())
        seeds.push_back(ByteWriter().raw(header).text(kPackFromHere).raw(nodes).bytes());
    return seeds;
}

bool run_anvil_chunk(ByteSpan input, const fs::path& scratch) {
    constexpr int kPlain = 3;
    return run_world(RegionWriter().raw(0, kPlain, input).bytes(), scratch);
}

void look_at_every_tag(const nbt::CompoundView& view, const nbt::Compound& tree) {
    for (const auto& [name, ignored] : tree.entries) {
        const nbt::Tag& tag = *tree.find_tag(name);
        if (view.find_integer(name) != tag.integer()) throw std::logic_error("a view reads another number");
        if (const auto* child = tag.as<nbt::Compound>()) look_at_every_tag(view.child(name), *child);
        const auto* list = tag.as<nbt::List>();
        if (list == nullptr) continue;
        if (view.list(name).size() != list->size()) throw std::logic_error("a view reads another length");
        if (list->empty() || list->front().as<nbt::Compound>() == nullptr) continue;
        auto element = list->begin();
        view.for_each_child(name, [&](const nbt::CompoundView& child) {
            look_at_every_tag(child, *(element++)->as<nbt::Compound>());
        });
    }
}

// Reading in place must agree with reading into a tree.
bool run_nbt_view(ByteSpan input, const fs::path& /*scratch*/) {
    std::optional<nbt::CompoundView> view;
    nbt::Document tree;
    const bool sound = accepts([&] { view = nbt::CompoundView::root_of(input, kFuzzed); });
    if (accepts([&] { tree = nbt::read_plain(input, kFuzzed); }) != sound)
        throw std::logic_error("only one of the view and the tree takes it");
    if (view) look_at_every_tag(*view, tree.root);
    return sound;
}

bool run_coarse_region(ByteSpan input, const fs::path& /*scratch*/) {
    return accepts([&] {
        const BlockTable blocks({shared_registry()});
        const auto column = detail::decode_coarse_region(input, blocks, kFuzzed).front();
        for (int level = 1; column && level <= kCoarsestLevel; ++level) {
            CoarseColumn coarse({{0, 0}, level}, blocks);
            coarse.queue_levels({0, 0},
                                [&](const BlockTable& /*blocks*/) { return std::shared_ptr(column); });
            coarse.read_next_column();
        }
    });
}

std::vector<Bytes> coarse_region_seeds() {
    const BlockTable blocks({shared_registry()});
    const BlockId water = blocks.intern("water");
    CoarseLevels column{.bottom = -16, .inputs = {{water, Bulk::water}}};
    column.levels.fill({{{kAir, 3}, {water, 90}}, {0, 4}});
    return {detail::encode_coarse_region({std::make_shared<const CoarseLevels>(column)}, blocks)};
}

// An input is a level.dat, or else a region without the empty part of its header.
constexpr std::size_t kFuzzedTableBytes = 8;

bool run_anvil_save(ByteSpan input, const fs::path& scratch) {
    static const Bytes kRegion = RegionWriter().add(anvil_chunk_samples().front()).bytes();
    const bool is_level = !as_text(input).starts_with('\0') || input.size() < kFuzzedTableBytes;
    Bytes region = kRegion;
    if (!is_level) {
        region.assign(input.begin(), input.end());
        region.insert(region.begin() + kFuzzedTableBytes, 8192 - kFuzzedTableBytes, 0);
    }
    const fs::path save = scratch / kFuzzed;
    make_folder(save / "region");
    write_file(save / "level.dat", is_level ? input : ByteSpan());
    write_file(save / "region/r.0.0.mca", region);
    const bool streams = accepts([&] {
        const WorldFile world =
            open_world(save, {.blocks = {shared_registry()}, .warn = ignore_warning, .follow_player = true});
        load_last_column(world);
        static_cast<void>(world.source->first_view());
    });
    return (is_level || run_world(region, scratch)) && streams;
}

// One block of lz4-java's stream, whose LZ4 is a single run of literals.
Bytes lz4_literals(const Bytes& plain) {
    ByteWriter block;
    block.big(1, {0xF0}).raw(Bytes((plain.size() - 15) / 255, 255)).big(1, {(std::ssize(plain) - 15) % 255});
    block.raw(plain);
    return ByteWriter()
        .text("LZ4Block\x20")
        .little(4,
                {std::ssize(block.bytes()), std::ssize(plain), XXH32(plain.data(), plain.size(), 0x9747B28C)})
        .raw(block.bytes())
        .bytes();
}

std::vector<Bytes> anvil_save_seeds() {
    std::vector<Bytes> seeds = plain_nbt<level_dat_samples>();
    seeds.push_back(compress(seeds.front(), Wrapper::gzip));
    const Bytes chunk = plain_nbt<anvil_chunk_samples>().front();
    int packing = 0;
    for (const Bytes& packed :
         {compress(chunk, Wrapper::gzip), compress(chunk, Wrapper::zlib), chunk, lz4_literals(chunk)}) {
        seeds.push_back(
            ByteWriter().big(4, {0x201, 0, std::ssize(packed) + 1}).big(1, {++packing}).raw(packed).bytes());
    }
    return seeds;
}

// An input is the paths in a zip, one a line. Those that end in ".mca" are regions.
bool run_zipped_save(ByteSpan input, const fs::path& scratch) {
    static const Bytes kRegion = RegionWriter().add(anvil_chunk_samples().front()).bytes();
    static const Bytes kLevel = nbt::write({"", level_dat_samples().back()});
    FileSet files;
    for (const std::string_view name :
         split(as_text(input.first(std::min<std::size_t>(input.size(), 1024))), "\n"))
        files[std::string(name)] = name.ends_with(".mca") ? kRegion : kLevel;
    const fs::path zip = write_zip(scratch / kFuzzed, files);
    return accepts(
        [&] { load_last_column(open_world(zip, {.blocks = {shared_registry()}, .warn = ignore_warning})); });
}

std::vector<Bytes> zipped_save_seeds() {
    return {bytes_of("map/level.dat\nmap/region/r.0.0.mca\nmap/DIM-1/region/r.0.-1.mca\nmap/db/CURRENT"),
            bytes_of("level.dat\ndimensions/mod/deep/sea/region/r.1.0.mca\nregion/r.0.0.mcr")};
}

// An input is one block entity or entity, which is brought from and to each of several versions.
bool run_entity_upgrade(ByteSpan input, const fs::path& /*scratch*/) {
    return accepts([&] {
        const nbt::Compound data = nbt::read(input, kFuzzed).root;
        for (const int to : {1631, 3700, 5023}) {
            for (const auto upgrade : {detail::upgrade_block_entity, detail::upgrade_entity}) {
                nbt::Document upgraded{"", data};
                upgrade(upgraded.root, 0, to);
                static_cast<void>(nbt::write(upgraded, kFuzzed));
            }
        }
    });
}

// Makes a saved world of NBT that holds its three records and one chunk, and puts its checksums right.
Bytes saved_world_of(ByteSpan input) {
    const nbt::Document document = nbt::read(input, kFuzzed);
    const nbt::Fields root(document.root, kFuzzed);
    const ChunkKey key(root.integer("x"), root.integer("y"), root.integer("z"));
    const Bytes place = ByteWriter().little(4, {key.x, key.y, key.z}).bytes();
    const auto& chunk = root.get<Bytes>("chunk");
    const auto checksum =
        static_cast<std::int64_t>(XXH64(chunk.data(), chunk.size(), XXH64(place.data(), place.size(), 0)));

    auto database = detail::SavedDatabase::in_memory(std::string(kFuzzed));
    database.put_chunk(key, ByteWriter().little(8, {checksum}).raw(chunk).bytes());
    for (const std::string_view name :
         {detail::kWorldRecord, detail::kContentsRecord, detail::kCameraRecord}) {
        nbt::Compound record = root.get<nbt::Compound>(name);
        if (name == detail::kContentsRecord) record.set("Digest", checksum);
        record.erase("MinecraftSave");  // It could name any folder.
        database.put_record(name, compress(nbt::write({"", record}), Wrapper::gzip));
    }
    database.commit();
    return database.bytes();
}

bool run_saved_world(ByteSpan input, const fs::path& scratch) {
    return accepts([&] {
        const fs::path path = scratch / "fuzzed.voxatlas";
        write_file(path, as_text(input).starts_with("SQLite") ? input : ByteSpan(saved_world_of(input)));
        load_last_column(open_world(path, {.blocks = {shared_registry()}}));
    });
}

std::vector<Bytes> saved_world_seeds() {
    WorldFile world = read_tags(structure_samples().front());
    world.spawn = {1, 2, 3};
    const auto record = [](const Bytes& packed) { return nbt::read(packed, kFuzzed).root; };
    const std::vector<std::uint16_t> numbers{0, 1, 2, 3};
    const Bytes chunk = detail::encode_saved_chunk({0, 0, 0}, *world.source->load({0, 0}).at(0), numbers);
    const Bytes parts = nbt::write(
        {"", tags({{"x", 0},
                   {"y", 0},
                   {"z", 0},
                   {"chunk", Bytes(chunk.begin() + sizeof(std::uint64_t), chunk.end())},
                   {"world", record(detail::world_record(world, {}, kFuzzed, 1, {{{0, 0}, {1, 2}}}))},
                   {"contents", record(detail::contents_record({{"air", "stone", "oak_stairs", "chest"}}))},
                   {"camera", record(detail::camera_record(Pose{{1, 2, 3}, 45, -10}))}})});
    return {parts, saved_world_of(parts)};
}

}  // namespace

std::vector<FuzzTarget> world_targets() {
    return {{"vox", run_world, vox_samples},
            {"mts", run_mts, mts_seeds},
            {"sponge", run_world, plain_nbt<sponge_samples>},
            {"legacy_schematic", run_world, plain_nbt<legacy_schematic_samples>},
            {"litematic", run_world, plain_nbt<litematic_samples>},
            {"structure", run_world, plain_nbt<structure_samples>},
            {"classic_world", run_world, plain_nbt<classic_world_samples>},
            {"anvil_chunk", run_anvil_chunk, plain_nbt<anvil_chunk_samples>},
            {"nbt_view", run_nbt_view, plain_nbt<anvil_chunk_samples>},
            {"coarse_region", run_coarse_region, coarse_region_seeds},
            {"anvil_save", run_anvil_save, anvil_save_seeds},
            {"zipped_save", run_zipped_save, zipped_save_seeds},
            {"entity_upgrade", run_entity_upgrade, plain_nbt<old_entity_samples>},
            {"saved_world", run_saved_world, saved_world_seeds}};
}

}  // namespace voxatlas::test
