// Draws a bouncing ball, and stores it in a sprite library as an animation.
//
//     write_sprites ball.lib

#include <cmath>
#include <iostream>

#include "voxatlas/sprites/sprite_writer.hpp"

namespace {

voxatlas::Image ball_at(int height) {
    voxatlas::Image picture(32, 64);
    for (int y = 0; y < picture.height; ++y) {
        for (int x = 0; x < picture.width; ++x) {
            if (std::hypot(x - 15.5, y + height - 51.5) < 12) picture.at(x, y) = {230, 90, 60, 255};
        }
    }
    return picture;
}

}  // namespace

int main(int argc, char** argv) try {
    if (argc != 2) throw voxatlas::Error("usage: write_sprites FILE.lib");
    voxatlas::SpriteWriter writer = voxatlas::SpriteWriter::create(argv[1]);
    voxatlas::SpriteAnimation bounce{.name = "bounce"};
    for (const int height : {0, 18, 32, 38, 32, 18}) {
        // The pivot is where it meets the ground.
        bounce.frames.push_back(writer.add(ball_at(height), {.pivot = glm::vec2(16, 64)}));
        bounce.durations_ms.push_back(50 + 2 * height);  // It is slowest at the top.
    }
    writer.set_animation(bounce);
    writer.commit();
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
