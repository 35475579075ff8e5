#pragma once

#include <exception>
#include <optional>
#include <string>
#include <vector>

#include "app/viewer/panels/panel_layout.hpp"
#include "app/viewer/window.hpp"

namespace voxatlas::app {

/// The messages at the foot of the window: the latest news, the latest error, and any lasting trouble.
class Notice {
public:
    void show(std::string text, double seconds = 3);
    /// It stays until it is dismissed.
    void show_error(const std::exception& error) { error_ = error.what(); }
    /// It stays until it changes, or is dismissed. Empty: there is none.
    void set_trouble(const std::string& text);
    [[nodiscard]] const std::string& trouble() const { return trouble_; }
    void dismiss_error() { error_.clear(); }

    /// Drops news that is old, and keeps `window` from resting past the time when it will be.
    void update(Window& window);
    /// That the messages need at this width; 0 if there are none.
    [[nodiscard]] float height(float width) const;
    void draw(const Area& area);

private:
    enum class Kind { trouble, error, news };
    struct Message {
        Kind kind;
        std::string text;
    };

    [[nodiscard]] std::vector<Message> messages() const;
    void dismiss(Kind kind);

    std::string news_;
    double news_seconds_ = 0;
    std::optional<double> news_since_;
    std::string error_;
    std::string trouble_;
    bool trouble_dismissed_ = false;
};

}  // namespace voxatlas::app
