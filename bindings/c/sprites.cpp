#include <optional>

#include "boundary.hpp"
#include "voxatlas/sprites/sprite_library.hpp"
#include "voxatlas/sprites/sprite_writer.hpp"

using namespace voxatlas;
using namespace voxatlas::c;

struct voxatlas_library {
    SpriteLibrary library;
};
struct voxatlas_sprite {
    Sprite sprite;
};
struct voxatlas_animation {
    SpriteAnimation animation;
};
struct voxatlas_library_writer {
    SpriteWriter writer;
};

namespace {

const SpriteLibrary& library_of(const voxatlas_library* library) {
    return required(library, "library")->library;
}
SpriteWriter& writer_of(voxatlas_library_writer* writer) { return required(writer, "writer")->writer; }

}  // namespace

voxatlas_status voxatlas_library_open(const char* path, const voxatlas_warn* warn,
                                      voxatlas_library** library) {
    return guarded([&] {
        required(library, "library");
        *library = new voxatlas_library{SpriteLibrary(required(path, "path"), from_c(warn))};
    });
}

voxatlas_status voxatlas_library_size(const voxatlas_library* library, size_t* frames, size_t* animations) {
    return guarded([&] {
        required(frames, "frames");
        *required(animations, "animations") = library_of(library).animation_count();
        *frames = library_of(library).size();
    });
}

voxatlas_status voxatlas_library_find(const voxatlas_library* library, const char* name, bool* found,
                                      size_t* index) {
    return guarded([&] {
        required(index, "index");
        const std::optional<std::size_t> place = library_of(library).find(required(name, "name"));
        *required(found, "found") = place.has_value();
        *index = place.value_or(0);
    });
}

void voxatlas_library_free(voxatlas_library* library) { delete library; }

voxatlas_status voxatlas_sprite_read(const voxatlas_library* library, size_t index, voxatlas_sprite** sprite,
                                     voxatlas_sprite_data* data) {
    return guarded([&] {
        required(sprite, "sprite");
        required(data, "data");
        *sprite = new voxatlas_sprite{library_of(library).read(index)};
        const auto& [info, pixels] = (*sprite)->sprite;
        const glm::vec2 pivot = info.pivot.value_or(glm::vec2(0));
        *data = {
            info.name.c_str(),      to_c(*pixels),     info.x, info.y, info.frame_width, info.frame_height,
            info.pivot.has_value(), {pivot.x, pivot.y}};
    });
}

void voxatlas_sprite_free(voxatlas_sprite* sprite) { delete sprite; }

voxatlas_status voxatlas_animation_read(const voxatlas_library* library, size_t number,
                                        voxatlas_animation** animation, voxatlas_animation_data* data) {
    return guarded([&] {
        required(animation, "animation");
        required(data, "data");
        *animation = new voxatlas_animation{library_of(library).animation(number)};
        const SpriteAnimation& read = (*animation)->animation;
        *data = {read.name.c_str(), read.frames.size(), read.frames.data(), read.durations_ms.data(),
                 read.plays};
    });
}

voxatlas_status voxatlas_animation_frame_at(const voxatlas_animation* animation, double seconds,
                                            size_t* frame) {
    return guarded(
        [&] { *required(frame, "frame") = required(animation, "animation")->animation.frame_at(seconds); });
}

void voxatlas_animation_free(voxatlas_animation* animation) { delete animation; }

voxatlas_status voxatlas_library_writer_create(const char* path, voxatlas_library_writer** writer) {
    return guarded([&] {
        required(writer, "writer");
        *writer = new voxatlas_library_writer{SpriteWriter::create(required(path, "path"))};
    });
}

voxatlas_status voxatlas_library_writer_open(const char* path, const voxatlas_warn* warn,
                                             voxatlas_library_writer** writer) {
    return guarded([&] {
        required(writer, "writer");
        *writer = new voxatlas_library_writer{SpriteWriter::open(required(path, "path"), from_c(warn))};
    });
}

voxatlas_status voxatlas_library_writer_add(voxatlas_library_writer* writer, voxatlas_pixels picture,
                                            const char* name, const float* pivot, size_t* index) {
    return guarded([&] {
        NewFrameOptions options{.name = name != nullptr ? name : ""};
        if (pivot != nullptr) options.pivot = glm::vec2(pivot[0], pivot[1]);
        const std::size_t added = writer_of(writer).add(from_c(picture), options);
        if (index != nullptr) *index = added;
    });
}

voxatlas_status voxatlas_library_writer_replace(voxatlas_library_writer* writer, size_t index,
                                                voxatlas_pixels picture) {
    return guarded([&] { writer_of(writer).replace(index, from_c(picture)); });
}

voxatlas_status voxatlas_library_writer_remove(voxatlas_library_writer* writer, size_t index) {
    return guarded([&] { writer_of(writer).remove(index); });
}

voxatlas_status voxatlas_library_writer_set_animation(voxatlas_library_writer* writer,
                                                      const voxatlas_animation_data* animation) {
    return guarded([&] {
        required(animation, "animation");
        const std::span frames = array_of(animation->frames, animation->steps, "frames");
        const std::span durations = array_of(animation->durations_ms, animation->steps, "durations_ms");
        writer_of(writer).set_animation({required(animation->name, "name"),
                                         {frames.begin(), frames.end()},
                                         {durations.begin(), durations.end()},
                                         animation->plays});
    });
}

voxatlas_status voxatlas_library_writer_remove_animation(voxatlas_library_writer* writer, const char* name) {
    return guarded([&] { writer_of(writer).remove_animation(required(name, "name")); });
}

voxatlas_status voxatlas_library_writer_commit(voxatlas_library_writer* writer) {
    return guarded([&] { writer_of(writer).commit(); });
}

void voxatlas_library_writer_free(voxatlas_library_writer* writer) { delete writer; }
