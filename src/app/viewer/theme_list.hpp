#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "app/options.hpp"
#include "voxatlas/formats/world_file.hpp"
#include "voxatlas/packs/theme_watcher.hpp"

namespace voxatlas::app {

/// The themes that T cycles through, kept up to date with their files.
class ThemeList {
public:
    /// @throws Error if an --atlas or a base cannot be loaded.
    ThemeList(const WorldOptions& options, const std::optional<Palette>& palette);

    /// Takes in what has been loaded since the last frame.
    void update();
    void next();
    /// Starts loading a source, and changes to it when it is ready.
    void add(const std::filesystem::path& source);
    /// Offers a world's own palette, in place of the last world's.
    /// Changes to it unless the user chose an atlas.
    void set_palette(const std::optional<Palette>& palette);
    /// Starts loading every source again over other bases.
    /// If one is "game" and none is installed, it only sets trouble(), and returns false.
    bool set_bases(std::vector<std::filesystem::path> bases);

    [[nodiscard]] const std::vector<std::filesystem::path>& bases() const { return options_.bases; }
    /// Of the current theme; empty if it is built in, or is the bases alone.
    [[nodiscard]] const std::filesystem::path& source() const { return entries_[current_].source; }
    /// The blocks of the current theme, for a world that is being opened. Never null.
    [[nodiscard]] std::shared_ptr<const BlockRegistry> registry() const;
    [[nodiscard]] const std::shared_ptr<const Theme>& current() const { return entries_[current_].theme; }
    /// "meadow (beta), 1 of 3"
    [[nodiscard]] std::string caption() const;
    /// What is wrong with the files of the current theme, or of the last one added; empty if nothing is.
    [[nodiscard]] const std::string& trouble() const {
        return trouble_with_bases_.empty() ? entries_[awaited_.value_or(current_)].trouble
                                           : trouble_with_bases_;
    }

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
    std::string trouble_with_bases_;
    std::vector<Entry> entries_;
    std::size_t current_ = 0;
    std::optional<std::size_t> awaited_;
    ThemeWatcher watcher_;
};

}  // namespace voxatlas::app
