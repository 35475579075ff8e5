#include "app/viewer/theme_list.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>
#include <string_view>
#include <utility>

#include "app/cli/report.hpp"

namespace voxatlas::app {

ThemeList::ThemeList(const WorldOptions& options, const std::optional<Palette>& palette)
    : options_(options.theme), entries_(1), current_(1) {
    for (const std::filesystem::path& source : options.atlases) {
        LoadedTheme loaded = watcher_.watch(static_cast<int>(entries_.size()), source, options_);
        const std::string trouble = summary_of_losses(loaded.problems);
        entries_.push_back({source,
                            std::make_shared<const Theme>(with_warnings(std::move(loaded), print_warning)),
                            trouble});
    }
    if (!options.atlases.empty()) return;
    for (const std::string_view name : kBuiltinThemes)
        entries_.push_back({.theme = std::make_shared<const Theme>(builtin_theme(name))});
    set_palette(palette);
}

void ThemeList::update() {
    for (ThemeWatcher::Update& update : watcher_.take_updates()) {
        Entry& entry = entries_[update.id];
        entry.trouble = std::move(update.trouble);
        if (update.theme) entry.theme = std::move(update.theme);
    }
    if (awaited_ && entries_[*awaited_].theme) current_ = *std::exchange(awaited_, std::nullopt);
}

void ThemeList::next() {
    awaited_.reset();
    do current_ = (current_ + 1) % entries_.size();
    while (!current());
}

void ThemeList::add(const std::filesystem::path& source) {
    const auto known = std::ranges::find_if(entries_, [&](const Entry& entry) {
        std::error_code error;
        return std::filesystem::equivalent(entry.source, source, error);
    });
    awaited_ = known - entries_.begin();
    if (known != entries_.end()) return;
    watcher_.watch_later(static_cast<int>(entries_.size()), source, options_);
    entries_.push_back({.source = source});
}

void ThemeList::set_palette(const std::optional<Palette>& palette) {
    if (awaited_ && !entries_[*awaited_].trouble.empty()) awaited_.reset();  // The user has moved on.
    entries_[kPaletteEntry].theme =
        palette ? std::make_shared<const Theme>(palette_theme(*palette)) : nullptr;
    if (palette && entries_[current_].source.empty()) current_ = kPaletteEntry;
    if (!current()) next();
}

std::string ThemeList::caption() const {
    const auto is_loaded = [](const Entry& entry) { return entry.theme != nullptr; };
    return fmt::format("{} ({}), {} of {}", current()->name, current()->layout,
                       std::ranges::count_if(std::span(entries_).first(current_ + 1), is_loaded),
                       std::ranges::count_if(entries_, is_loaded));
}

}  // namespace voxatlas::app
