// voxatlas/__init__.pyi has the types of all that these files bind.

#include <filesystem>

#include "conversions.hpp"
#include "voxatlas/image/image_io.hpp"

NB_MODULE(_core, module) {
    using namespace voxatlas;
    using namespace voxatlas::python;
    using Path = std::filesystem::path;

    module.attr("__version__") = PROJECT_VERSION;
    const nb::exception<Error> error(module, "Error");
    error.attr("__doc__") = "Bad input or a failed operation. The message is fit to show a user.";

    module.def(
        "read_image",
        [](const Path& path) { return to_array(without_gil([&] { return read_image(path); })); }, "path"_a,
        "A PNG, JPEG, WebP, GIF, BMP or TGA file, as height x width x RGBA.");
    module.def(
        "write_png",
        [](const Path& path, nb::handle pixels) {
            const Image image = image_from(pixels);
            without_gil([&] { write_png(path, image); });
        },
        "path"_a, "image"_a, "Writes an array of height x width x RGBA.");

    bind_blocks(module);
    bind_mesh(module);
    bind_world(module);
    bind_sprites(module);
}
