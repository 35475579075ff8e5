#pragma once

#include <cstddef>
#include <glm/mat4x4.hpp>
#include <memory>
#include <optional>
#include <span>
#include <string_view>

#include "voxatlas/gl/context.hpp"
#include "voxatlas/scene/voxel_world.hpp"
#include "voxatlas/sprites/sprite.hpp"

namespace voxatlas::gl {

struct WorldViewOptions {
    /// The view's radius in blocks, from 1 to 16,384.
    /// Left out: 256 for terrain and saves, and all of a build.
    std::optional<double> distance = std::nullopt;
    /// How many pixels wide a far, coarse cell may be; 0 is full detail at every distance. Left out: what
    /// suits the world and the driver.
    std::optional<double> lod_pixels = std::nullopt;
    int threads = 0;     ///< That load and mesh; 0 is one for each core.
    bool still = false;  ///< For pictures and not for play: there is time for finer cells far away.
    bool workers =
        true;  ///< Without them no thread is started, and each update() or draw() does some of the work.
};

struct FrameOptions {
    glm::ivec2 size{1280, 720};  ///< Of the framebuffer, in pixels. With a side of 0, nothing is drawn.
    double time_of_day = 10;     ///< Hours.
    double seconds = 0;          ///< How long water, clouds and animated tiles have run.
    float brightness = 0.5F;     ///< From 0 to 1: how much is seen where no light reaches.
    std::optional<Rgba> background = std::nullopt;  ///< In place of the sky and the fog.
    bool wait = false;  ///< For every chunk in view. Otherwise they appear as they are ready.
    std::span<const Billboard> billboards{};
    /// From the sun or moon. Left out: on, except in draw() on a software renderer, where they are slow.
    std::optional<bool> shadows = std::nullopt;
    /// The layers outside these are drawn as air, with the cut faces closed and lit. The world stays as it
    /// is.
    std::optional<int> lowest_layer = std::nullopt;
    std::optional<int> highest_layer = std::nullopt;
    std::span<const BlockId> highlighted{};  ///< If there are any, they stand out and all others are dimmed.
    bool wireframe = false;
};

/// Draws a world into your OpenGL context, and keeps the meshes round the camera on threads of its own.
///
///     gl::WorldView view(context, VoxelWorld::terrain(1), TexturePack::builtin());
///     while (running) view.draw(camera, {.size = framebuffer_size, .seconds = now});
///
/// Use it only on the thread where the context is current, and destroy it before the Context. It changes the
/// state that Context lists, and turns the scissor test off.
class WorldView {
public:
    /// @throws Error if an option is out of range, or the atlas is larger than the driver allows.
    WorldView(const Context& context, const VoxelWorld& world, const TexturePack& pack,
              const WorldViewOptions& options = {});
    WorldView(WorldView&& other) noexcept;
    WorldView& operator=(WorldView&& other) noexcept;
    ~WorldView();

    /// Clears the bound framebuffer, which needs a depth buffer of 24 bits, and draws into it: sRGB values,
    /// with premultiplied alpha.
    /// @throws Error if the camera is not finite or sees nothing, or if the world cannot be read.
    void draw(const Camera& camera, const FrameOptions& frame = {});

    /// The loading that draw() does, without the drawing. Returns how many columns of chunks are still
    /// missing.
    std::size_t update(const Camera& camera, const FrameOptions& frame = {});

    /// As draw(), into an image of `frame.size`, with straight alpha and 4 samples a pixel. It always waits
    /// for every chunk. It uses a framebuffer of its own, and yours stays bound.
    /// @throws Error also unless each side is from 1 to 16,384.
    [[nodiscard]] Image draw_image(const Camera& camera, const FrameOptions& frame = {});

    /// Of the last draw(), from positions relative to its camera: for drawing your own things against its
    /// depth. Its near and far planes are fitted to the blocks and billboards in view, so enable
    /// GL_DEPTH_CLAMP for what may lie outside them.
    [[nodiscard]] glm::mat4 view_projection() const;
    /// Whether the last draw() had all its chunks.
    [[nodiscard]] bool is_complete() const;

    /// One upload, and no meshing. @throws Error as the constructor does; the old pack then stays.
    void set_pack(const TexturePack& pack);

    /// As VoxelWorld::set_block().
    void set_block(glm::ivec3 position, std::string_view state);

private:
    struct State;

    std::unique_ptr<State> state_;
};

}  // namespace voxatlas::gl
