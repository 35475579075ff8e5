// Plays a sprite library once, with only the frames that come next in memory.
//
//     play_sprite run.lib

#include <GLFW/glfw3.h>

#include <iostream>

#include "voxatlas/gl/sprite_batch.hpp"
#include "voxatlas/sprites/sprite_library.hpp"

namespace {

void play(GLFWwindow* window, const char* path) {
    const voxatlas::gl::Context context(glfwGetProcAddress);
    voxatlas::gl::SpriteBatch batch(context);
    voxatlas::SpriteLibrary library(path);  // Reads only the index.

    // In place of the loader that a real program has.
    constexpr unsigned kColourBuffer = 0x4000;
    const auto clear_colour =
        reinterpret_cast<void (*)(float, float, float, float)>(glfwGetProcAddress("glClearColor"));
    const auto clear = reinterpret_cast<void (*)(unsigned)>(glfwGetProcAddress("glClear"));

    for (std::size_t frame = 0; frame < library.size() && glfwWindowShouldClose(window) == 0; ++frame) {
        const voxatlas::FrameIndices needed{frame, (frame + 1) % library.size()};
        library.load(needed);
        library.keep_only(needed);

        glm::ivec2 size;
        glfwGetFramebufferSize(window, &size.x, &size.y);
        clear_colour(0.49F, 0.53F, 0.57F, 1);
        clear(kColourBuffer);
        batch.add(library.sprite(frame).value(), {.position = {0, 0}});  // Its offset keeps it in place.
        batch.draw(size);
        glfwSwapBuffers(window);
        for (const double next = glfwGetTime() + 1.0 / 12; glfwGetTime() < next;) glfwWaitEventsTimeout(0.01);
    }
}

}  // namespace

int main(int argc, char** argv) try {
    if (argc != 2) throw voxatlas::Error("usage: play_sprite FILE.lib");
    glfwInit();
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    GLFWwindow* window = glfwCreateWindow(500, 500, "play_sprite", nullptr, nullptr);
    if (window == nullptr) throw voxatlas::Error("cannot open a window with OpenGL 3.3");
    glfwMakeContextCurrent(window);
    play(window, argv[1]);
    glfwTerminate();
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
