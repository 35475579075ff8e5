#include <algorithm>
#include <filesystem>
#include <optional>
#include <utility>
#include <vector>

#include "conversions.hpp"
#include "voxatlas/gl/headless.hpp"

namespace voxatlas::python {
namespace {

VoxelWorld open_world(const std::filesystem::path& path, std::optional<BlockSet> blocks,
                      std::string dimension) {
    return VoxelWorld::open(
        path, OpenWorldOptions{.blocks = std::move(blocks), .dimension = std::move(dimension), .warn = warn});
}

void save_world(const VoxelWorld& world, const std::filesystem::path& path, const std::optional<Box>& bounds,
                const std::optional<Camera>& camera, std::optional<TexturePack> pack) {
    world.save(path, {bounds, camera, std::move(pack), warn});
}

std::vector<std::string> states_of(const VoxelWorld& world) {
    std::vector<std::string> states(world.id_count());
    for (std::size_t id = 0; id < states.size(); ++id) states[id] = world.state_of(static_cast<BlockId>(id));
    return states;
}

nb::dict materials_of(const VoxelWorld& world, const std::optional<Box>& bounds) {
    nb::dict counts;
    for (const MaterialCount& material : without_gil([&] { return world.materials(bounds); }))
        counts[material.item.c_str()] = material.count;
    return counts;
}

nb::object to_numpy(const VoxelWorld& world, std::optional<Box> bounds) {
    if (!bounds) bounds = world.bounds();
    if (!bounds) throw Error("the world has no end; give the bounds of a part");
    const auto shape = glm::max(
        glm::vec<3, std::int64_t>(bounds->max) - glm::vec<3, std::int64_t>(bounds->min), std::int64_t{0});
    nb::object array = nb::module_::import_("numpy").attr("empty")(shape, "uint16", "F");
    const auto ids = nb::cast<nb::ndarray<BlockId>>(array);
    without_gil([&] { world.read_blocks(*bounds, {ids.data(), ids.size()}); });
    return array;
}

void set_blocks(VoxelWorld& world, glm::ivec3 corner, nb::handle volume) {
    const VolumeArgument ids(volume);
    without_gil([&] { world.set_blocks(corner, ids.volume()); });
}

auto render(const VoxelWorld& world, glm::ivec2 size, const std::optional<Camera>& camera,
            std::optional<TexturePack> pack, double time_of_day, bool shadows, std::optional<Rgba> background,
            std::optional<double> distance, int threads) {
    const gl::RenderOptions options{
        camera,
        {.distance = distance, .threads = threads},
        {.size = size, .time_of_day = time_of_day, .background = background, .shadows = shadows}};
    return to_array(without_gil([&] {
        if (!pack) pack = world.own_pack();
        return gl::render(world, pack ? *pack : TexturePack::builtin(), options);
    }));
}

}  // namespace

void bind_world(nb::module_& module) {
    nb::class_<Camera>(module, "Camera",
                       "Angles are in degrees: yaw 0 looks north (-Z) and 90 east; pitch 90 looks up.")
        .def(nb::init<glm::dvec3, double, double, double, std::optional<double>>(), "position"_a,
             "yaw"_a = 0.0, "pitch"_a = 0.0, "fov"_a = Camera().fov, "ortho_height"_a = nb::none())
        .def_rw("position", &Camera::position)
        .def_rw("yaw", &Camera::yaw)
        .def_rw("pitch", &Camera::pitch)
        .def_rw("fov", &Camera::fov)
        .def_rw("ortho_height", &Camera::ortho_height, nb::for_setter(nb::arg("value").none()));

    nb::class_<RayHit>(module, "RayHit", "Where a ray met a block.")
        .def_ro("position", &RayHit::position)
        .def_prop_ro("normal", [](const RayHit& hit) { return normal_of(hit.face); })
        .def_ro("block", &RayHit::block)
        .def_ro("point", &RayHit::point);

    nb::class_<VoxelWorld>(module, "World",
                           "Blocks, read as they are needed. A box is (lowest corner, one past the highest).")
        .def_static("empty", &VoxelWorld::empty, "blocks"_a = nb::none(), ReleaseGil())
        .def_static("terrain", &VoxelWorld::terrain, "seed"_a, ReleaseGil(), "Endless land and sea.")
        .def_static("open", open_world, "path"_a, nb::kw_only(), "blocks"_a = nb::none(), "dimension"_a = "",
                    ReleaseGil(),
                    "A build of any format that voxatlas reads, or the folder of a Minecraft save.")
        .def("save", save_world, "path"_a, nb::kw_only(), "bounds"_a = nb::none(), "camera"_a = nb::none(),
             "pack"_a = nb::none(), ReleaseGil(),
             "The extension names the format: .voxatlas, .schem, .litematic, .nbt, .mts, .vox, .glb or .obj.")
        .def_prop_ro("bounds", &VoxelWorld::bounds,
                     "A box outside which all is air. None for an endless world.")
        .def_prop_ro("states", states_of, "What each id stands for.")
        .def("materials", materials_of, "bounds"_a = nb::none(), "How many of each item it takes to build.")
        .def("id_of", &VoxelWorld::id_of, "state"_a, ReleaseGil(), "Gives out a new id if need be.")
        .def("block", &VoxelWorld::block, "position"_a, ReleaseGil())
        .def("to_numpy", to_numpy, "bounds"_a = nb::none(),
             "Ids indexed [x, y, z], from the lowest corner of the bounds.")
        .def("set_block", nb::overload_cast<glm::ivec3, BlockId>(&VoxelWorld::set_block), "position"_a,
             "block"_a, ReleaseGil())
        .def("set_block", nb::overload_cast<glm::ivec3, std::string_view>(&VoxelWorld::set_block),
             "position"_a, "block"_a, ReleaseGil())
        .def("fill", &VoxelWorld::fill, "box"_a, "block"_a, ReleaseGil())
        .def(
            "fill",
            [](VoxelWorld& world, const Box& box, std::string_view state) {
                world.fill(box, world.id_of(state));
            },
            "box"_a, "block"_a, ReleaseGil())
        .def("set_blocks", set_blocks, "corner"_a, "volume"_a,
             "Puts volume[0, 0, 0] at `corner`. Its air replaces blocks too.")
        .def("cast_ray", &VoxelWorld::cast_ray, "origin"_a, "direction"_a, "reach"_a, ReleaseGil())
        .def("collides", &VoxelWorld::collides, "body"_a, ReleaseGil())
        .def("sweep", &VoxelWorld::sweep, "body"_a, "motion"_a, ReleaseGil(),
             "How much of `motion` the body can make.")
        .def("opening_camera", &VoxelWorld::opening_camera, "aspect"_a, ReleaseGil())
        .def("render", render, "size"_a = gl::FrameOptions().size, nb::kw_only(), "camera"_a = nb::none(),
             "pack"_a = nb::none(), "time_of_day"_a = gl::FrameOptions().time_of_day, "shadows"_a = true,
             "background"_a = nb::none(), "distance"_a = nb::none(), "threads"_a = 0,
             "A picture of (width, height), as height x width x RGBA. It needs no display.");
}

}  // namespace voxatlas::python
