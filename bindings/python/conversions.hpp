#pragma once

// Between Python's values and ours: vectors and boxes are tuples, and images and volumes are numpy arrays.

#include <nanobind/nanobind.h>
#include <nanobind/ndarray.h>
#include <nanobind/stl/array.h>
#include <nanobind/stl/filesystem.h>
#include <nanobind/stl/optional.h>
#include <nanobind/stl/pair.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/vector.h>

#include <array>
#include <bit>
#include <cstdint>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <string>

#include "voxatlas/atlas/uv.hpp"
#include "voxatlas/blocks/block_set.hpp"
#include "voxatlas/image/image.hpp"
#include "voxatlas/world/box.hpp"
#include "voxatlas/world/collision.hpp"
#include "voxatlas/world/volume.hpp"

namespace nanobind::detail {

/// For a struct that is just `Count` members of one type.
template <class Struct, class Member, std::size_t Count>
struct tuple_like_caster {
    using Members = std::array<Member, Count>;
    NB_TYPE_CASTER(Struct, io_name("collections.abc.Sequence[", "tuple[") + make_caster<Member>::Name +
                               io_name("]", ", ...]"))

    bool from_python(handle source, uint8_t flags, cleanup_list* cleanup) noexcept {
        make_caster<Members> members;
        if (!members.from_python(source, flags, cleanup)) return false;
        value = std::bit_cast<Struct>(members.value);
        return true;
    }

    static handle from_cpp(const Struct& from, rv_policy /*policy*/, cleanup_list* cleanup) noexcept {
        const object items =
            steal(make_caster<Members>::from_cpp(std::bit_cast<Members>(from), rv_policy::copy, cleanup));
        return items.is_valid() ? PyList_AsTuple(items.ptr()) : nullptr;
    }
};

template <glm::length_t Count, class Number>
struct type_caster<glm::vec<Count, Number>> : tuple_like_caster<glm::vec<Count, Number>, Number, Count> {};
template <>
struct type_caster<voxatlas::Tile> : tuple_like_caster<voxatlas::Tile, int, 2> {};
template <>
struct type_caster<voxatlas::Grid> : tuple_like_caster<voxatlas::Grid, int, 2> {};
template <>
struct type_caster<voxatlas::Rgba> : tuple_like_caster<voxatlas::Rgba, std::uint8_t, 4> {};
template <>
struct type_caster<voxatlas::Box> : tuple_like_caster<voxatlas::Box, glm::ivec3, 2> {};
template <>
struct type_caster<voxatlas::BlockBox> : tuple_like_caster<voxatlas::BlockBox, glm::vec3, 2> {};
template <>
struct type_caster<voxatlas::Cuboid> : tuple_like_caster<voxatlas::Cuboid, glm::dvec3, 2> {};

}  // namespace nanobind::detail

namespace voxatlas::python {

namespace nb = nanobind;
using namespace nb::literals;

/// Every call that can wait or work lets the GIL go. A worker thread may need it, to give a warning.
using ReleaseGil = nb::call_guard<nb::gil_scoped_release>;

template <class Work>
auto without_gil(Work work) {
    const nb::gil_scoped_release released;
    return work();
}

/// A UserWarning, from any thread.
void warn(const std::string& message);

/// A view of an array of ids. Only one that is unaligned, or of the other byte order, is copied.
class VolumeArgument {
public:
    explicit VolumeArgument(nb::handle given);

    [[nodiscard]] const Volume& volume() const { return volume_; }

private:
    nb::ndarray<nb::ro, nb::device::cpu> array_;
    Volume volume_;
};

/// Copies an array of height x width x 4 bytes.
[[nodiscard]] Image image_from(nb::handle given);
/// The array takes over the pixels.
[[nodiscard]] nb::ndarray<nb::numpy, std::uint8_t> to_array(Image image);
/// A read-only view, for a property of the image's owner.
[[nodiscard]] nb::ndarray<nb::numpy, const std::uint8_t> view_of(const Image& image);

void bind_blocks(nb::module_& module);
void bind_mesh(nb::module_& module);
void bind_world(nb::module_& module);
void bind_sprites(nb::module_& module);

}  // namespace voxatlas::python
