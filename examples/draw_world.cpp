// Draws a world in a GLFW window of its own. Hold W to fly, and A or D to turn.
//
//     draw_world [WORLD]

#include <GLFW/glfw3.h>

#include <iostream>

#include "voxatlas/gl/world_view.hpp"

namespace {

void fly(GLFWwindow* window, const voxatlas::VoxelWorld& world) {
    const voxatlas::gl::Context context(glfwGetProcAddress);
    voxatlas::gl::WorldView view(context, world, world.own_pack().value_or(voxatlas::TexturePack::builtin()));
    voxatlas::Camera camera = world.opening_camera(16.0 / 9);

    for (double then = glfwGetTime(); glfwWindowShouldClose(window) == 0; glfwPollEvents()) {
        const double now = glfwGetTime();
        const auto held = [&](int key) { return glfwGetKey(window, key) == GLFW_PRESS ? now - then : 0; };
        camera.yaw += 90 * (held(GLFW_KEY_D) - held(GLFW_KEY_A));
        camera.position += 24 * held(GLFW_KEY_W) * camera.forward();
        then = now;

        glm::ivec2 size;
        glfwGetFramebufferSize(window, &size.x, &size.y);
        view.draw(camera, {.size = size, .seconds = now});
        glfwSwapBuffers(window);
    }
}

}  // namespace

int main(int argc, char** argv) try {
    const auto world = argc > 1 ? voxatlas::VoxelWorld::open(argv[1]) : voxatlas::VoxelWorld::terrain(1);
    glfwInit();
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
    GLFWwindow* window = glfwCreateWindow(960, 540, "draw_world", nullptr, nullptr);
    if (window == nullptr) throw voxatlas::Error("cannot open a window with OpenGL 3.3");
    glfwMakeContextCurrent(window);
    glfwSwapInterval(1);
    fly(window, world);
    glfwTerminate();
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
