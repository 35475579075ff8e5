// Plays a sprite library's first animation once, with only the frames that come next in memory.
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

    const voxatlas::SpriteAnimation animation = library.animation_count() > 0
                                                    ? library.animation(0)
                                                    : voxatlas::SpriteAnimation::in_turn(library.size(), 80);
    glfwSetTime(0);
    while (glfwGetTime() < animation.length_seconds() && glfwWindowShouldClose(window) == 0) {
        const std::size_t step = animation.step_at(glfwGetTime());
        const std::size_t frame = animation.frames[step];
        const voxatlas::FrameIndices needed{frame, animation.frames[(step + 1) % animation.frames.size()]};
        library.load(needed);
        library.keep_only(needed);

        glm::ivec2 size;
        glfwGetFramebufferSize(window, &size.x, &size.y);
        clear_colour(0.49F, 0.53F, 0.57F, 1);
        clear(kColourBuffer);
        const voxatlas::Sprite sprite = library.sprite(frame).value();
        // A frame is placed by its pivot, or by its top left corner if it has none.
        batch.add(sprite, {.position = sprite.info.pivot ? glm::vec2(size) / 2.0F : glm::vec2(0)});
        batch.draw(size);
        glfwSwapBuffers(window);
        glfwWaitEventsTimeout(0.01);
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
