#pragma once

#include <string>

#include "app/options.hpp"
#include "app/viewer/window.hpp"
#include "voxatlas/gl/sprite_batch.hpp"
#include "voxatlas/image/editing.hpp"
#include "voxatlas/sprites/asset_manager.hpp"

namespace voxatlas::app {

struct LibraryBrowserOptions {
    std::filesystem::path path;
    glm::ivec2 size = kDefaultSize;
    int budget_megabytes = 256;  ///< For decoded frames.
};

/// Plays the frames of one library, or of each in a folder, and shows what is in memory.
class LibraryBrowser {
public:
    /// @throws Error if there is no library to show.
    explicit LibraryBrowser(const LibraryBrowserOptions& options);

    /// Returns the number of frames drawn, when the user quits.
    std::uint64_t run();

private:
    [[nodiscard]] const std::string& name() const { return assets_.names()[library_]; }
    [[nodiscard]] std::size_t length() const { return assets_.size(name()); }
    [[nodiscard]] std::size_t index() const { return static_cast<std::size_t>(playhead_); }

    void choose(std::size_t library);
    void handle(const Input& input);
    void draw_stage(const Sprite& sprite, float left_edge);
    float draw_side_panel(const FrameInfo& info);
    void draw_loaded_strip(float width) const;

    std::size_t budget_bytes_;
    AssetManager assets_;
    Window window_;
    gl::SpriteBatch batch_;
    Sprite backdrop_;
    std::size_t library_ = 0;
    Rect stage_;  ///< Holds every frame of the library, so that the view stays still.
    double playhead_ = 0;
    float rate_ = 12;
    bool playing_ = true;
    std::string trouble_;
};

}  // namespace voxatlas::app
