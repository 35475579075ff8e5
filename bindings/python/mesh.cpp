#include <optional>
#include <utility>
#include <vector>

#include "conversions.hpp"
#include "voxatlas/mesh/volume_mesh.hpp"

namespace voxatlas::python {
namespace {

/// A view of a buffer as rows of `width` numbers, for a property of its owner.
template <class Number, class Element>
nb::ndarray<nb::numpy, Number> rows_of(std::vector<Element>& buffer, std::size_t width) {
    return {buffer.data(), {buffer.size() * sizeof(Element) / sizeof(Number) / width, width}};
}

}  // namespace

void bind_mesh(nb::module_& module) {
    nb::class_<VolumeMesh>(module, "Mesh",
                           "Four vertices and six indices for each face. The arrays are views of it.")
        .def_prop_ro("positions", [](VolumeMesh& mesh) { return rows_of<float>(mesh.buffers.positions, 3); })
        .def_prop_ro("normals", [](VolumeMesh& mesh) { return rows_of<float>(mesh.buffers.normals, 3); })
        .def_prop_ro(
            "uvs", [](VolumeMesh& mesh) { return rows_of<float>(mesh.buffers.uvs, 2); },
            "From the atlas's bottom left.")
        .def_prop_ro(
            "colours", [](VolumeMesh& mesh) { return rows_of<std::uint8_t>(mesh.buffers.colours, 4); },
            "RGBA to multiply the texel by, in linear light.")
        .def_prop_ro(
            "indices",
            [](VolumeMesh& mesh) {
                return nb::ndarray<nb::numpy, std::uint32_t>(mesh.buffers.indices.data(),
                                                             {mesh.buffers.indices.size()});
            },
            "Three for each counter-clockwise triangle.")
        .def_ro("pass_starts", &VolumeMesh::pass_starts,
                "The first opaque, cut-out and blended face, and the end.");

    module.def(
        "mesh",
        [](nb::handle volume, std::optional<BlockSet> blocks, bool occlusion) {
            const VolumeArgument ids(volume);
            return without_gil([&] { return mesh_volume(ids.volume(), {std::move(blocks), occlusion}); });
        },
        "volume"_a, "blocks"_a = nb::none(), nb::kw_only(), "occlusion"_a = true,
        "Every visible face of an array of ids indexed [x, y, z], with 0 for air. Without `blocks`, id i is "
        "an opaque cube that shows the i-th tile of a 16 x 16 atlas.");
}

}  // namespace voxatlas::python
