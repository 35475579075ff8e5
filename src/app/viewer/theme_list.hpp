#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "app/options.hpp"
#include "app/output_guard.hpp"
#include "voxatlas/formats/world_file.hpp"
#include "voxatlas/packs/theme_watcher.hpp"

namespace voxatlas::app {

/// The themes that T cycles through, kept up to date with their files.
class ThemeList {
public:
    /// A theme that has loaded.
    struct Choice {
        std::size_t number;
        std::string name;
        bool is_current;
    };

    /// @throws Error if an --atlas or a base cannot be loaded.
    ThemeList(const WorldOptions& options, const std::optional<Palette>& palette);

    /// Takes in what has been loaded since the last frame.
    void update();
    void next();
    /// `number` is that of a Choice.
    void choose(std::size_t number);
    /// Starts loading a source, and changes to it when it is ready.
    void add(const std::filesystem::path& source);
    /// Stays with the current theme, whatever add() is loading.
    void stop_waiting() { awaited_.reset(); }
    /// Offers a world's own palette, in place of the last world's.
    /// Changes to it unless the user chose an atlas.
    void set_palette(const std::optional<Palette>& palette);
    /// Starts loading every source again over other bases.
    /// @throws Error if one is "game" and none is installed; nothing then changes.
    void set_bases(std::vector<std::filesystem::path> bases);

    [[nodiscard]] std::vector<Choice> choices() const;
    /// The source that it will change to once that has loaded.
    [[nodiscard]] std::optional<std::filesystem::path> loading() const;
    /// The files of every theme.
    void add_inputs_to(OutputGuard& guard) const;

    [[nodiscard]] const std::vector<std::filesystem::path>& bases() const { return options_.bases; }
    /// Of the current theme; empty if it is built in, or is the bases alone.
    [[nodiscard]] const std::filesystem::path& source() const { return entries_[current_].source; }
    /// The blocks of the current theme, for a world that is being opened. Never null.
    [[nodiscard]] std::shared_ptr<const BlockRegistry> registry() const;
    [[nodiscard]] const std::shared_ptr<const Theme>& current() const { return entries_[current_].theme; }
    /// "meadow (beta), 1 of 3"
    [[nodiscard]] std::string caption() const;
    /// What is wrong with the files of the current theme, or of the last one added; empty if nothing is.
    [[nodiscard]] const std::string& trouble() const { return entries_[awaited_.value_or(current_)].trouble; }

private:
    struct Entry {
        std::filesystem::path source;        ///< Empty for one that comes from no file.
        std::shared_ptr<const Theme> theme;  ///< Null while it has not loaded.
        std::string trouble;
    };
    static constexpr std::size_t kPaletteEntry = 0;
    static constexpr std::size_t kBasesEntry = 1;  // In use only if there is no --atlas.

    [[nodiscard]] Entry load(std::size_t index, const std::filesystem::path& source);

    ThemeOptions options_;
    bool has_atlases_;
    std::vector<Entry> entries_;
    std::size_t current_ = 0;
    std::optional<std::size_t> awaited_;
    ThemeWatcher watcher_;
};

}  // namespace voxatlas::app
