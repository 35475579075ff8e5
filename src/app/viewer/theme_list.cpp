#include "app/viewer/theme_list.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>
#include <string_view>
#include <utility>

#include "app/cli/report.hpp"
#include "voxatlas/packs/find_game.hpp"

namespace voxatlas::app {

ThemeList::ThemeList(const WorldOptions& options, const std::optional<Palette>& palette)
    : options_(options.theme), has_atlases_(!options.atlases.empty()), entries_(2), current_(2) {
    for (const std::filesystem::path& source : options.atlases)
        entries_.push_back(load(entries_.size(), source));
    if (has_atlases_) return;
    if (!options_.bases.empty()) {
        entries_[kBasesEntry] = load(kBasesEntry, {});
        current_ = kBasesEntry;
    }
    for (const std::string_view name : kBuiltinThemes)
        entries_.push_back({.theme = std::make_shared<const Theme>(builtin_theme(name))});
    set_palette(palette);
}

ThemeList::Entry ThemeList::load(std::size_t index, const std::filesystem::path& source) {
    LoadedTheme loaded = watcher_.watch(static_cast<int>(index), source, options_);
    const std::string trouble = summary_of_losses(loaded.problems);
    return {source, std::make_shared<const Theme>(with_warnings(std::move(loaded), print_warning)), trouble};
}

void ThemeList::update() {
    for (ThemeWatcher::Update& update : watcher_.take_updates()) {
        if (update.id == kBasesEntry && options_.bases.empty())
            continue;  // It was under way when they were removed.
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

void ThemeList::choose(std::size_t number) {
    awaited_.reset();
    if (entries_.at(number).theme) current_ = number;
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

void ThemeList::set_bases(std::vector<std::filesystem::path> bases) {
    std::ranges::for_each(bases, base_path);  // So that no later load can fail to start.
    options_.bases = std::move(bases);
    for (std::size_t index = 0; index < entries_.size(); ++index) {
        const std::filesystem::path& source = entries_[index].source;
        if (!source.empty()) watcher_.watch_later(static_cast<int>(index), source, options_);
    }
    if (has_atlases_) return;
    if (!options_.bases.empty()) {
        watcher_.watch_later(kBasesEntry, {}, options_);
        if (source().empty() && current_ != kPaletteEntry) awaited_ = kBasesEntry;
        return;
    }
    watcher_.forget(kBasesEntry);
    entries_[kBasesEntry] = {};
    if (awaited_ == kBasesEntry) awaited_.reset();
    if (!current()) next();
}

std::vector<ThemeList::Choice> ThemeList::choices() const {
    std::vector<Choice> loaded;
    for (std::size_t number = 0; number < entries_.size(); ++number) {
        if (const auto& theme = entries_[number].theme)
            loaded.push_back({number, theme->name, number == current_});
    }
    return loaded;
}

std::optional<std::filesystem::path> ThemeList::loading() const {
    if (!awaited_ || !entries_[*awaited_].trouble.empty()) return std::nullopt;
    return *awaited_ == kBasesEntry ? options_.bases.front() : entries_[*awaited_].source;
}

void ThemeList::add_inputs_to(OutputGuard& guard) const {
    guard.add_inputs(WorldOptions{.theme = options_});
    for (const Entry& entry : entries_) {
        if (!entry.source.empty()) guard.add_atlas(entry.source, options_);
        if (entry.theme) guard.add_inputs(*entry.theme);
    }
}

std::shared_ptr<const BlockRegistry> ThemeList::registry() const {
    return current()->registry ? current()->registry : make_builtin_registry();
}

std::string ThemeList::caption() const {
    const auto is_loaded = [](const Entry& entry) { return entry.theme != nullptr; };
    return fmt::format("{} ({}), {} of {}", current()->name, current()->layout,
                       std::ranges::count_if(std::span(entries_).first(current_ + 1), is_loaded),
                       std::ranges::count_if(entries_, is_loaded));
}

}  // namespace voxatlas::app
