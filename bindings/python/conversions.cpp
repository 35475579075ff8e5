#include "conversions.hpp"

#include <algorithm>
#include <climits>
#include <cstring>
#include <memory>
#include <utility>

namespace voxatlas::python {
namespace {

nb::object numpy_function(const char* name) { return nb::module_::import_("numpy").attr(name); }

std::string describe(nb::handle array) {
    return nb::str("an array of shape {} and type {}")
        .format(array.attr("shape"), array.attr("dtype"))
        .c_str();
}

// A side past the range of an int is past every limit too, and the library says so.
int side_of(std::size_t length) { return static_cast<int>(std::min<std::size_t>(length, INT_MAX)); }

std::array<std::size_t, 3> shape_of(const Image& image) {
    return {static_cast<std::size_t>(image.height), static_cast<std::size_t>(image.width), sizeof(Rgba)};
}

}  // namespace

void warn(const std::string& message) {
    const nb::gil_scoped_acquire acquired;
    // A filter may turn it into an exception, which nothing on a worker thread could catch.
    if (PyErr_WarnFormat(PyExc_UserWarning, 1, "%s", message.c_str()) != 0) PyErr_WriteUnraisable(nullptr);
}

VolumeArgument::VolumeArgument(nb::handle given) {
    const nb::object array = numpy_function("asarray")(given);
    const auto kind = nb::cast<std::string>(array.attr("dtype").attr("kind"));
    if (kind != "i" && kind != "u" && kind != "b")
        throw nb::type_error(("a volume holds integers; this is " + describe(array)).c_str());
    if (nb::cast<int>(array.attr("ndim")) != 3)
        throw nb::value_error(("a volume is indexed [x, y, z]; this is " + describe(array)).c_str());

    const nb::object native = array.attr("dtype").attr("newbyteorder")("=");
    array_ = nb::cast<decltype(array_)>(numpy_function("require")(array, native, "A"));
    volume_.ids = array_.data();
    volume_.id_bytes = static_cast<int>(array_.itemsize());
    volume_.is_signed = kind == "i";
    for (int axis = 0; axis < 3; ++axis) {
        volume_.size[axis] = side_of(array_.shape(axis));
        volume_.strides[axis] = array_.stride(axis);
    }
}

Image image_from(nb::handle given) {
    const nb::object array = numpy_function("asarray")(given);
    nb::ndarray<const std::uint8_t, nb::shape<-1, -1, 4>, nb::c_contig, nb::device::cpu> bytes;
    if (!nb::try_cast(numpy_function("ascontiguousarray")(array), bytes, false) || bytes.size() == 0)
        throw nb::value_error(
            ("an image is height x width x 4 of uint8, and not empty; this is " + describe(array)).c_str());
    Image image(side_of(bytes.shape(1)), side_of(bytes.shape(0)));
    std::memcpy(static_cast<void*>(image.pixels.data()), bytes.data(), image.bytes().size());
    return image;
}

nb::ndarray<nb::numpy, std::uint8_t> to_array(Image image) {
    auto kept = std::make_unique<Image>(std::move(image));
    const nb::capsule owner(kept.get(), [](void* pointer) noexcept { delete static_cast<Image*>(pointer); });
    Image& owned = *kept.release();
    return {owned.pixels.data(), 3, shape_of(owned).data(), owner};
}

nb::ndarray<nb::numpy, const std::uint8_t> view_of(const Image& image) {
    return {image.pixels.data(), 3, shape_of(image).data()};
}

}  // namespace voxatlas::python
