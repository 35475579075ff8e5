#include <filesystem>
#include <mutex>
#include <optional>
#include <utility>
#include <vector>

#include "conversions.hpp"
#include "voxatlas/sprites/sprite_library.hpp"
#include "voxatlas/sprites/sprite_writer.hpp"

namespace voxatlas::python {
namespace {

/// A SpriteWriter that can be closed before it is collected, and that threads may share.
class SharedWriter {
public:
    explicit SharedWriter(SpriteWriter writer) : writer_(std::move(writer)) {}

    template <class Work>
    auto use(Work work) {
        const nb::gil_scoped_release released;
        const std::scoped_lock lock(mutex_);
        if (!writer_) throw Error("the sprite writer is closed");
        return work(*writer_);
    }

    void close(bool commit) {
        const nb::gil_scoped_release released;
        const std::scoped_lock lock(mutex_);
        std::optional<SpriteWriter> closing = std::exchange(writer_, std::nullopt);
        if (closing && commit) closing->commit();
    }

private:
    std::mutex mutex_;
    std::optional<SpriteWriter> writer_;
};

/// A member of SpriteWriter as a method.
template <class... Arguments>
auto writer_method(void (SpriteWriter::*member)(Arguments...)) {
    return [member](SharedWriter& self, Arguments... arguments) {
        self.use([&](SpriteWriter& writer) { (writer.*member)(arguments...); });
    };
}

Sprite sprite_at(const SpriteLibrary& library, std::ptrdiff_t index) {
    const std::ptrdiff_t size = std::ssize(library);
    if (index < -size || index >= size) throw nb::index_error("the library has no such frame");
    return library.read(index < 0 ? index + size : index);
}

std::vector<SpriteAnimation> animations_of(const SpriteLibrary& library) {
    std::vector<SpriteAnimation> animations;
    for (std::size_t number = 0; number < library.animation_count(); ++number)
        animations.push_back(library.animation(number));
    return animations;
}

void bind_writer(nb::module_& module) {
    using Path = std::filesystem::path;
    nb::class_<SharedWriter>(
        module, "SpriteWriter",
        "Makes or changes a sprite library. Nothing shows until commit(). A `with` block commits "
        "unless it ends in an exception, and closes.")
        .def_static(
            "create", [](const Path& path) { return new SharedWriter(SpriteWriter::create(path)); }, "path"_a,
            ReleaseGil())
        .def_static(
            "open", [](const Path& path) { return new SharedWriter(SpriteWriter::open(path, warn)); },
            "path"_a, ReleaseGil())
        .def(
            "add",
            [](SharedWriter& self, nb::handle picture, std::string name, std::optional<glm::vec2> pivot) {
                const Image image = image_from(picture);
                return self.use([&](SpriteWriter& writer) {
                    return writer.add(image, {std::move(name), pivot});
                });
            },
            "picture"_a, nb::kw_only(), "name"_a = "", "pivot"_a = nb::none(),
            "Trims a whole frame and appends it. Returns its index.")
        .def(
            "replace",
            [](SharedWriter& self, std::size_t index, nb::handle picture) {
                const Image image = image_from(picture);
                self.use([&](SpriteWriter& writer) { writer.replace(index, image); });
            },
            "index"_a, "picture"_a)
        .def("remove", writer_method(&SpriteWriter::remove), "index"_a,
             "The frame becomes empty, and other indices stay.")
        .def("set_animation", writer_method(&SpriteWriter::set_animation), "animation"_a)
        .def("remove_animation", writer_method(&SpriteWriter::remove_animation), "name"_a)
        .def("commit", writer_method(&SpriteWriter::commit))
        .def(
            "close", [](SharedWriter& self) { self.close(false); }, "Drops what was not committed.")
        .def("__enter__", [](nb::object self) { return self; })
        .def("__exit__", [](SharedWriter& self, const nb::args& exception) {
            self.close(exception.size() > 0 && exception[0].is_none());
        });
}

}  // namespace

void bind_sprites(nb::module_& module) {
    nb::class_<Sprite>(module, "Sprite",
                       "A frame, trimmed. Its pixels lay at `offset` in a picture of `frame_size`.")
        .def_prop_ro("name", [](const Sprite& sprite) { return sprite.info.name; })
        .def_prop_ro("pixels", [](const Sprite& sprite) { return view_of(*sprite.pixels); })
        .def_prop_ro("offset", [](const Sprite& sprite) { return glm::ivec2(sprite.info.x, sprite.info.y); })
        .def_prop_ro("frame_size",
                     [](const Sprite& sprite) {
                         return glm::ivec2(sprite.info.frame_width, sprite.info.frame_height);
                     })
        .def_prop_ro("pivot", [](const Sprite& sprite) { return sprite.info.pivot; });

    nb::class_<SpriteAnimation>(module, "SpriteAnimation",
                                "Frames in playing order. With 0 `plays` it loops for ever.")
        .def(nb::init<std::string, std::vector<std::size_t>, std::vector<std::uint32_t>, std::uint32_t>(),
             "name"_a, "frames"_a, "durations_ms"_a, "plays"_a = 0)
        .def_ro("name", &SpriteAnimation::name)
        .def_ro("frames", &SpriteAnimation::frames)
        .def_ro("durations_ms", &SpriteAnimation::durations_ms)
        .def_ro("plays", &SpriteAnimation::plays)
        .def("frame_at", &SpriteAnimation::frame_at, "seconds"_a);

    nb::class_<SpriteLibrary>(module, "SpriteLibrary",
                              "A sequence of frames. Each is decoded when it is asked for.")
        .def(
            "__init__",
            [](SpriteLibrary* self, const std::filesystem::path& path) {
                new (self) SpriteLibrary(path, warn);
            },
            "path"_a, ReleaseGil())
        .def("__len__", &SpriteLibrary::size)
        .def("__getitem__", sprite_at, "index"_a, ReleaseGil())
        .def("__iter__", [](nb::handle self) { return nb::steal(PySeqIter_New(self.ptr())); })
        .def("find", &SpriteLibrary::find, "name"_a, ReleaseGil(),
             "The index of the first frame of that name, or None.")
        .def_prop_ro("animations", animations_of);

    bind_writer(module);
}

}  // namespace voxatlas::python
