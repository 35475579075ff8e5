#pragma once

// What every C function needs: the handles, the conversion of values, and the catching of exceptions.

#include <cstddef>
#include <glm/vec3.hpp>
#include <span>
#include <stdexcept>
#include <string>

#include "voxatlas/scene/voxel_world.hpp"
#include "voxatlas/voxatlas.h"

struct voxatlas_image {
    voxatlas::Image image;
};
struct voxatlas_blocks {
    voxatlas::BlockSet set;
};
struct voxatlas_pack {
    voxatlas::TexturePack pack;
};
struct voxatlas_world {
    voxatlas::VoxelWorld world;
};

namespace voxatlas::c {

struct NullArgument : std::invalid_argument {
    explicit NullArgument(const char* name) : invalid_argument(std::string(name) + " is NULL") {}
};

/// Keeps the message of the exception that is being handled, and returns its code.
voxatlas_status report_exception() noexcept;

template <class Work>
voxatlas_status guarded(Work work) noexcept {
    try {
        work();
        return VOXATLAS_OK;
    } catch (...) {
        return report_exception();
    }
}

/// Check every output before the work, so that a failure neither changes nor leaks anything.
template <class Pointer>
Pointer required(Pointer pointer, const char* name) {
    if (pointer == nullptr) throw NullArgument(name);
    return pointer;
}

template <class Element>
std::span<Element> array_of(Element* first, std::size_t count, const char* name) {
    return {count == 0 ? first : required(first, name), count};
}

inline glm::ivec3 from_c(voxatlas_ivec3 vector) { return {vector.x, vector.y, vector.z}; }
inline glm::dvec3 from_c(voxatlas_dvec3 vector) { return {vector.x, vector.y, vector.z}; }
inline Box from_c(const voxatlas_box& box) { return {from_c(box.min), from_c(box.max)}; }
inline voxatlas_ivec3 to_c(glm::ivec3 vector) { return {vector.x, vector.y, vector.z}; }
inline voxatlas_dvec3 to_c(glm::dvec3 vector) { return {vector.x, vector.y, vector.z}; }
inline voxatlas_pixels to_c(const Image& image) { return {image.bytes().data(), image.width, image.height}; }

Image from_c(const voxatlas_pixels& pixels);
Volume from_c(const voxatlas_volume& volume);
Camera from_c(const voxatlas_camera& camera);
/// `warn` may be null.
Warn from_c(const voxatlas_warn* warn);

}  // namespace voxatlas::c
