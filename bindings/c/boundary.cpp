#include "boundary.hpp"

#include <algorithm>
#include <array>
#include <cstdio>
#include <cstring>
#include <exception>
#include <new>
#include <string>

#include "voxatlas/image/image_io.hpp"

static_assert(std::array{VOXATLAS_VERSION_MAJOR, VOXATLAS_VERSION_MINOR, VOXATLAS_VERSION_PATCH} ==
                  std::array{PROJECT_MAJOR, PROJECT_MINOR, PROJECT_PATCH},
              "voxatlas.h must have the version of CMakeLists.txt");

namespace voxatlas::c {
namespace {

// Of a fixed size, so that keeping a message cannot fail.
thread_local std::array<char, 4096> last_error{};

voxatlas_status fail(voxatlas_status status, const char* message) {
    std::snprintf(last_error.data(), last_error.size(), "%s", message);
    return status;
}

}  // namespace

voxatlas_status report_exception() noexcept {
    try {
        throw;
    } catch (const NullArgument& error) {
        return fail(VOXATLAS_NULL_ARGUMENT, error.what());
    } catch (const std::bad_alloc&) {
        return fail(VOXATLAS_OUT_OF_MEMORY, "out of memory");
    } catch (const std::exception& error) {
        return fail(VOXATLAS_ERROR, error.what());
    } catch (...) {
        return fail(VOXATLAS_ERROR, "a callback threw an exception of an unknown type");
    }
}

Image from_c(const voxatlas_pixels& pixels) {
    if (std::min(pixels.width, pixels.height) < 1) {
        throw Error("an image of " + std::to_string(pixels.width) + "x" + std::to_string(pixels.height) +
                    " pixels: each side must be at least 1");
    }
    required(pixels.rgba, "rgba");
    Image image(pixels.width, pixels.height);
    std::memcpy(static_cast<void*>(image.pixels.data()), pixels.rgba, image.bytes().size());
    return image;
}

Volume from_c(const voxatlas_volume& volume) {
    Volume view;
    view.ids = volume.ids;
    view.size = from_c(volume.size);
    view.strides = std::to_array(volume.strides);
    view.id_bytes = volume.id_bytes;
    view.is_signed = volume.is_signed;
    return view;
}

Camera from_c(const voxatlas_camera& camera) {
    return {from_c(camera.position), camera.yaw, camera.pitch, camera.fov,
            camera.ortho_height != 0 ? std::optional(camera.ortho_height) : std::nullopt};
}

Warn from_c(const voxatlas_warn* warn) {
    if (warn == nullptr || warn->function == nullptr) return {};
    return [copy = *warn](const std::string& message) { copy.function(copy.user, message.c_str()); };
}

}  // namespace voxatlas::c

using namespace voxatlas;
using namespace voxatlas::c;

const char* voxatlas_version() { return PROJECT_VERSION; }

const char* voxatlas_last_error() { return last_error.data(); }

voxatlas_status voxatlas_image_read(const char* path, voxatlas_image** image) {
    return guarded([&] {
        required(image, "image");
        *image = new voxatlas_image{read_image(required(path, "path"))};
    });
}

voxatlas_status voxatlas_image_pixels(const voxatlas_image* image, voxatlas_pixels* pixels) {
    return guarded([&] { *required(pixels, "pixels") = to_c(required(image, "image")->image); });
}

void voxatlas_image_free(voxatlas_image* image) { delete image; }

voxatlas_status voxatlas_write_png(const char* path, voxatlas_pixels pixels) {
    return guarded([&] { write_png(required(path, "path"), from_c(pixels)); });
}
