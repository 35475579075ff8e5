// A game with its own atlas, blocks and land. WASD walks, Space jumps, and the mouse or the arrows look. The
// left button digs, the right one builds, and 1 to 5 choose a block. Escape saves to game.voxatlas and quits.

#include <GLFW/glfw3.h>

#include <cmath>
#include <iostream>
#include <utility>

#include "voxatlas/gl/sprite_batch.hpp"
#include "voxatlas/gl/world_view.hpp"

namespace {

using namespace voxatlas;

// The ids of make_blocks(). Block i also has the tile in column i, and the side of grass has the last.
enum : BlockId { kBrick = 1, kSlab, kTable, kLamp, kLog, kLeaves, kWater, kSand, kDirt, kGrass, kGrassSide };
constexpr int kHotbar = 5, kTileSide = 16, kSeaLevel = 18;
constexpr const char* kSaveFile = "game.voxatlas";

BlockSet make_blocks() {
    const auto tile = [](int column) { return tiles_of({column, 1}); };
    const std::vector<BlockBox> table{{{0, 13, 0}, {16, 16, 16}}, {{6, 0, 6}, {10, 13, 10}}};
    return BlockSet({{"game:brick", tile(kBrick)},
                     {.name = "game:slab", .tiles = tile(kSlab), .shape = "slab"},
                     {.name = "game:table", .tiles = tile(kTable), .boxes = table},
                     {.name = "game:lamp", .tiles = tile(kLamp), .light = 15},
                     {"game:log", tile(kLog)},
                     {"game:leaves", tile(kLeaves), Opacity::leaves},
                     {"game:water", tile(kWater), Opacity::blended},
                     {"game:sand", tile(kSand)},
                     {"game:dirt", tile(kDirt)},
                     {"game:grass", tiles_of({kGrassSide, 1}, {kGrass, 1}, {kDirt, 1})}},
                    {.grid = {kGrassSide, 1}});
}

unsigned hash(unsigned x, unsigned y) {
    const unsigned mixed = x * 0x9E3779B1U + y * 0x85EBCA77U;
    return (mixed ^ mixed >> 15) * 0x2C1B3C6DU >> 16;
}

Rgba texel(int tile, int x, int y) {
    constexpr std::array<glm::vec3, kGrass> kColours{{{178, 92, 72},
                                                      {168, 170, 176},
                                                      {190, 146, 90},
                                                      {255, 226, 140},
                                                      {116, 84, 54},
                                                      {70, 140, 64},
                                                      {52, 118, 190},
                                                      {226, 208, 156},
                                                      {134, 98, 68},
                                                      {112, 172, 76}}};
    if (tile == kGrassSide) return texel(y < 3 + static_cast<int>(hash(x, 0) % 3) ? kGrass : kDirt, x, y);
    const bool is_mortar = tile == kBrick && (y % 4 == 3 || (x + y / 4 * 4) % 8 == 0);
    const bool is_frame = tile > kBrick && tile < kLog && (x % 15 == 0 || y % 15 == 0);
    const float grain =
        1 - static_cast<float>(hash(x, tile == kLog ? y / 5 : y) % 4) * (tile == kWater ? 0.01F : 0.04F);
    const glm::vec<3, std::uint8_t> colour((is_mortar ? glm::vec3(214, 204, 190) : kColours[tile - 1]) *
                                           (is_frame ? 0.7F : grain));
    const std::uint8_t alpha = tile == kWater ? 190 : tile == kLeaves && hash(y, x) % 5 == 0 ? 0 : 255;
    return {colour.r, colour.g, colour.b, alpha};
}

Image paint_tiles(int first, int count) {
    Image image(count * kTileSide, kTileSide);
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) image.at(x, y) = texel(first + x / kTileSide, x % kTileSide, y);
    }
    return image;
}

int ground_at(glm::dvec2 place) {
    const glm::dvec2 wide = place / 43.0, narrow = place / 13.0;
    return static_cast<int>(25 + 12 * std::sin(wide.x + std::sin(wide.y)) * std::cos(wide.y) +
                            2.5 * std::sin(narrow.x) * std::sin(narrow.y));
}

// Each line of blocks depends only on its place, so the same code makes the far levels of detail.
void make_land(const GeneratedColumn& column) {
    for (int line = 0; line < kChunkSide * kChunkSide; ++line) {
        const int x = line % kChunkSide, z = line / kChunkSide;
        const glm::ivec2 place = column.place(x, z), plot = place >> 4;
        const int ground = ground_at(place);
        column.fill(x, z, 0, kSeaLevel, kWater);
        column.fill(x, z, 0, ground - 1, kDirt);
        column.fill(x, z, ground - 1, ground, ground > kSeaLevel + 1 ? kGrass : kSand);

        const glm::ivec2 tree =
            plot * 16 + 3 + glm::ivec2(hash(plot.x, plot.y) % 10, hash(plot.y, plot.x) % 10);
        const int spread = std::abs(place.x - tree.x) + std::abs(place.y - tree.y), foot = ground_at(tree);
        if (spread > 3 || foot <= kSeaLevel + 2) continue;
        column.fill(x, z, foot + 3 + spread / 3, foot + 8 - spread, kLeaves);
        if (spread == 0) column.fill(x, z, foot, foot + 5, kLog);
    }
}

struct Game {
    GLFWwindow* window;
    VoxelWorld world;
    Camera camera = world.opening_camera(1);
    double rise = 0;  // In blocks a second.
    BlockId held = kBrick;

    [[nodiscard]] Cuboid body() const {
        return {camera.position - glm::dvec3(0.3, 1.6, 0.3), camera.position + glm::dvec3(0.3, 0.2, 0.3)};
    }
    [[nodiscard]] double key(int code) const { return glfwGetKey(window, code) == GLFW_PRESS ? 1 : 0; }

    void walk(double seconds, glm::dvec2 mouse) {
        camera.yaw += 0.15 * mouse.x + 90 * seconds * (key(GLFW_KEY_RIGHT) - key(GLFW_KEY_LEFT));
        camera.pitch += -0.15 * mouse.y + 90 * seconds * (key(GLFW_KEY_UP) - key(GLFW_KEY_DOWN));
        camera.pitch = std::clamp(camera.pitch, -89.0, 89.0);
        const glm::dvec3 right = camera.right(), ahead(right.z, 0, -right.x);
        glm::dvec3 motion =
            4.5 * seconds *
            (ahead * (key(GLFW_KEY_W) - key(GLFW_KEY_S)) + right * (key(GLFW_KEY_D) - key(GLFW_KEY_A)));
        motion.y = (rise - 15 * seconds) * seconds;
        const glm::dvec3 moved = world.sweep(body(), motion);
        camera.position += moved;
        rise = moved.y == motion.y ? std::max(rise - 30 * seconds, -50.0) : 0;
        if (moved.y > motion.y) rise = 9 * key(GLFW_KEY_SPACE);
    }

    void click(int button) {
        const std::optional<RayHit> hit = world.cast_ray(camera.position, camera.forward(), 6);
        if (hit && button == GLFW_MOUSE_BUTTON_LEFT && hit->position.y > 0)
            world.set_block(hit->position, kAir);
        if (!hit || button != GLFW_MOUSE_BUTTON_RIGHT) return;
        const glm::ivec3 target = hit->position + normal_of(hit->face);
        const BlockId old = world.block(target);
        world.set_block(target, held);
        if (world.collides(body())) world.set_block(target, old);
    }
};

void play(GLFWwindow* window) {
    const BlockSet blocks = make_blocks();
    const Generator land{.fill = make_land, .top = 64};
    Game game{window, std::filesystem::exists(kSaveFile)
                          ? VoxelWorld::open(kSaveFile, OpenWorldOptions{blocks, land})
                          : VoxelWorld::generate(blocks, land)};
    glfwSetWindowUserPointer(window, &game);
    glfwSetMouseButtonCallback(window, [](GLFWwindow* from, int button, int action, int /*modifiers*/) {
        if (action == GLFW_PRESS) static_cast<Game*>(glfwGetWindowUserPointer(from))->click(button);
    });
    const gl::Context context(glfwGetProcAddress);
    gl::WorldView view(context, game.world, TexturePack::from_atlas(paint_tiles(1, kGrassSide), blocks));
    gl::SpriteBatch overlay(context);
    std::vector<Sprite> icons{{{.width = 4, .height = 4}, std::make_shared<Image>(4, 4, kWhite)}};
    for (int id = 1; id <= kHotbar; ++id)
        icons.push_back(
            {{.width = kTileSide, .height = kTileSide}, std::make_shared<Image>(paint_tiles(id, 1))});

    glm::dvec2 cursor, old_cursor;
    glfwGetCursorPos(window, &old_cursor.x, &old_cursor.y);
    for (double then = glfwGetTime(); glfwWindowShouldClose(window) == 0 && game.key(GLFW_KEY_ESCAPE) == 0;
         glfwPollEvents()) {
        const double now = glfwGetTime();
        glfwGetCursorPos(window, &cursor.x, &cursor.y);
        game.walk(std::min(now - std::exchange(then, now), 0.1), cursor - std::exchange(old_cursor, cursor));
        glm::ivec2 size;
        glfwGetFramebufferSize(window, &size.x, &size.y);
        view.draw(game.camera, {.size = size, .seconds = now});
        overlay.add(icons[0], {.position = size / 2 - 2});
        for (BlockId id = 1; id <= kHotbar; ++id) {
            if (game.key(GLFW_KEY_0 + id) != 0) game.held = id;
            const glm::vec2 place(size.x / 2 + 56 * (id - 3), size.y - 44);
            if (id == game.held) overlay.add(icons[0], {place, {2, 2}, glm::vec2(14)});
            overlay.add(icons[id], {place, {8, 8}, glm::vec2(3)});
        }
        overlay.draw(size);
        glfwSwapBuffers(window);
    }
    game.world.save(kSaveFile, {.camera = game.camera});
}

}  // namespace

int main() try {
    glfwInit();
    glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
    glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
    glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
    GLFWwindow* window = glfwCreateWindow(960, 540, "small_game", nullptr, nullptr);
    if (window == nullptr) throw voxatlas::Error("cannot open a window with OpenGL 3.3");
    glfwMakeContextCurrent(window);
    glfwSetInputMode(window, GLFW_CURSOR, GLFW_CURSOR_DISABLED);
    glfwSetInputMode(window, GLFW_STICKY_KEYS, GLFW_TRUE);
    play(window);
    glfwTerminate();
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
