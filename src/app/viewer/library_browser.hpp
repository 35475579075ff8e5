#pragma once

#include <string>
#include <vector>

#include "app/options.hpp"
#include "app/viewer/window.hpp"
#include "voxatlas/gl/sprite_batch.hpp"
#include "voxatlas/sprites/asset_manager.hpp"

namespace voxatlas::app {

struct LibraryBrowserOptions {
    std::filesystem::path path;
    glm::ivec2 size = kDefaultSize;
    int budget_megabytes = 256;  ///< For decoded frames, and as much again for their textures.
};

/// Plays the animations of one library, or of each in a folder, and shows what is in memory.
/// It follows changes to the files.
class LibraryBrowser {
public:
    /// @throws Error if there is no library to show.
    explicit LibraryBrowser(const LibraryBrowserOptions& options);

    /// Returns the number of frames drawn, when the user quits.
    std::uint64_t run();

private:
    [[nodiscard]] const std::string& name() const { return names_[library_]; }
    [[nodiscard]] std::size_t steps() const { return animation_.frames.size(); }
    [[nodiscard]] std::size_t step() const { return steps() == 0 ? 0 : animation_.step_at(seconds_); }
    /// After which the animation starts again.
    [[nodiscard]] double period() const;

    void choose_library(std::size_t library);
    /// The choice after the last animation is every frame in turn.
    void choose_animation(std::size_t choice);
    void measure_stage();
    void pause_at(std::size_t step);
    void follow_changes();
    void handle(const Input& input);
    void schedule_next_frame();

    void draw_stage(const Sprite& sprite, float left_edge);
    float draw_side_panel(const FrameInfo& info);
    void draw_facts(const FrameInfo& info) const;
    void draw_loaded_strip(float width);

    std::size_t budget_bytes_;
    AssetManager assets_;
    Window window_;
    gl::SpriteBatch batch_;
    Sprite backdrop_;

    std::vector<std::string> names_;  ///< Never empty.
    std::size_t reloads_ = 0;         ///< That have been followed.
    std::size_t library_ = 0;
    std::size_t entries_ = 0;
    int version_ = 0;
    std::vector<std::string> choices_;  ///< The library's animations, and last all its frames.
    std::size_t choice_ = 0;
    SpriteAnimation animation_;
    // From the pivot. The stage holds every frame of the animation, so that the view stays still.
    glm::vec2 stage_low_{0};
    glm::vec2 stage_high_{1};

    double seconds_ = 0;
    float speed_ = 1;
    bool playing_ = true;
    std::string trouble_;
};

}  // namespace voxatlas::app
