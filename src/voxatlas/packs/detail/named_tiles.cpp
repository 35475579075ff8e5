#include "voxatlas/packs/detail/named_tiles.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string_view>

#include "voxatlas/core/error.hpp"
#include "voxatlas/core/text.hpp"
#include "voxatlas/image/editing.hpp"
#include "voxatlas/packs/atlas_builder.hpp"
#include "voxatlas/packs/detail/animation_files.hpp"
#include "voxatlas/packs/detail/embedded_themes.hpp"
#include "voxatlas/packs/detail/face_keys.hpp"
#include "voxatlas/packs/detail/review.hpp"
#include "voxatlas/packs/detail/texture_names.hpp"

namespace voxatlas::detail {
namespace {

constexpr int kStripTicks = 2;

/// The file that a face shows, and the texture that it is drawn over, if any.
struct Match {
    const PackFile* file = nullptr;
    std::string under;

    /// The same for faces that share a tile.
    [[nodiscard]] std::string key() const { return under + '^' + file->path; }
};

/// Finds a pack's file for each face.
class Matcher {
public:
    explicit Matcher(const PackFiles& images) {
        for (const PackFile* file : images) by_name_.emplace(identifier_of(file->stem()), file);
    }

    [[nodiscard]] Match texture(const std::string& texture) const {
        return first_of(TextureNames::builtin().names_of(texture));
    }

    /// An artist may also name a file after the block: "furnace_top", or plain "furnace".
    [[nodiscard]] Match face(const std::string& type, Face face) const {
        std::vector<std::string> names =
            TextureNames::builtin().names_of(TextureNames::builtin().texture_of(type, face));
        auto most_specific_first = keys_for(face);
        std::ranges::reverse(most_specific_first);
        for (const std::string_view key : most_specific_first)
            names.push_back(fmt::format("{}_{}", type, key));
        names.push_back(type);
        return first_of(names);
    }

    [[nodiscard]] Match overlay(const std::string& type, Face face) const {
        return texture(TextureNames::builtin().texture_of(type, face) + "_overlay");
    }

    [[nodiscard]] PackFiles files_in_use() const {
        PackFiles files;
        for (const auto& [type, looks] : default_theme().texture_map) {
            for (const Face side : kFaces) {
                const Match match = face(type, side);
                files.insert(files.end(), {match.file, texture(match.under).file});
                if (looks[index_of(side)].overlay) files.push_back(overlay(type, side).file);
            }
        }
        std::erase(files, nullptr);
        std::ranges::sort(files);
        files.erase(std::unique(files.begin(), files.end()), files.end());
        return files;
    }

    /// How many tiles the atlas will have, with those from the default theme.
    [[nodiscard]] int count_tiles() const {
        std::set<std::string> own;
        std::set<Tile> borrowed;
        for (const auto& [type, looks] : default_theme().texture_map) {
            for (const Face side : kFaces) {
                const FaceLook& usual = looks[index_of(side)];
                const Match match = face(type, side);
                if (match.file == nullptr) {
                    borrowed.insert({usual.tile, usual.overlay.value_or(usual.tile)});
                    continue;
                }
                own.insert(match.key());
                if (usual.overlay && overlay(type, side).file != nullptr)
                    own.insert(overlay(type, side).key());
            }
        }
        return static_cast<int>(own.size() + borrowed.size());
    }

    /// Stops offering those of `files` that are `unusable`, and returns whether there were any.
    bool forget(const PackFiles& files, const std::function<bool(const PackFile&)>& unusable) {
        return std::erase_if(by_name_, [&](const auto& entry) {
                   return std::ranges::binary_search(files, entry.second) && unusable(*entry.second);
               }) > 0;
    }

private:
    [[nodiscard]] Match first_of(const std::vector<std::string>& names) const {
        for (const std::string& name : names) {
            const std::size_t over = name.find('^') + 1;  // 0 if there is no '^', since npos + 1 wraps.
            if (const auto found = by_name_.find(name.substr(over)); found != by_name_.end()) {
                return {found->second, over > 0 ? name.substr(0, over - 1) : ""};
            }
        }
        return {};
    }

    std::map<std::string, const PackFile*> by_name_;
};

class NamedTiles {
public:
    explicit NamedTiles(const Pack& pack) : pack_(pack), matcher_(pack.images) {
        for (const PackFile& file : pack.tree.entries()) by_path_.emplace(lower_case(file.path), &file);
        PackFiles to_decode = pack.options.read_every_file ? pack.images : PackFiles();
        for (const auto& [path, file] : by_path_) {
            for (const std::string tint : {"grass", "foliage"}) {
                if (!path.ends_with("colormap/" + tint + ".png")) continue;
                colour_maps_[tint] = file;
                to_decode.push_back(file);
            }
        }
        decode(std::move(to_decode));
        usual_size_ = commonest_width(pack, in_use_);
        tile_count_ = matcher_.count_tiles();
        tile_size_ = choose_tile_size();
    }

    LoadedTheme build() && {
        AtlasBuilder builder(pack_.options.findings_only ? 1 : tile_size_,
                             AtlasBuilder::grid_for(tile_size_, tile_count_));
        for (const auto& [type, defaults] : default_theme().texture_map) {
            for (const Face face : kFaces)
                builder.texture_map()[type][index_of(face)] = look_for(type, face, builder);
        }
        loaded_.theme = std::move(builder).finish();
        drop_tints_of_coloured_tiles(loaded_.theme);
        report_near_misses();
        if (in_use_.empty() && loaded_.problems.empty())
            loaded_.problems.push_back(
                {pack_.name, "no image in it is named after a block, as stone.png is", true});
        if (!pack_.options.tile_size && tile_size_ < usual_size_)
            loaded_.problems.push_back(tiles_reduced(pack_, usual_size_, tile_size_));
        report_holes_in_opaque_blocks(loaded_, *pack_.options.registry,
                                      [&](Tile tile) { return holes_in(tile); });
        loaded_.tile_size = tile_size_;
        return std::move(loaded_);
    }

private:
    // Where a file cannot be read, the one with the next best name takes its place.
    void decode(PackFiles files) {
        do {
            in_use_ = matcher_.files_in_use();
            files.insert(files.end(), in_use_.begin(), in_use_.end());
            loaded_.problems.clear();
            pack_.cache.refresh(pack_.tree, files, loaded_.problems);
        } while (matcher_.forget(
            in_use_, [&](const PackFile& file) { return pack_.cache.summary_of(file) == nullptr; }));
    }

    [[nodiscard]] int choose_tile_size() const {
        const int largest = AtlasBuilder::largest_tile_size(tile_count_);
        if (pack_.options.tile_size > largest)
            throw Error(fmt::format("{}: its tiles can be {} pixels at most", pack_.name, largest));
        int size = usual_size_;
        while (size > largest) size /= 2;  // Any other ratio would make the texels uneven.
        return pack_.options.tile_size.value_or(size);
    }

    // The colour that Minecraft's plains take from a map of temperature and rainfall.
    [[nodiscard]] Rgba tint_of(const FaceLook& look) const {
        const auto found = colour_maps_.find(look.tint_name);
        const Image* map = found == colour_maps_.end() ? nullptr : pack_.cache.find(*found->second);
        if (map == nullptr) return look.tint;
        constexpr int kPlainsX = 51;  // In a map of 256 x 256 pixels.
        constexpr int kPlainsY = 173;
        const Rgba colour = map->at(map->width * kPlainsX / 256, map->height * kPlainsY / 256);
        return {colour.r, colour.g, colour.b, 255};
    }

    FaceLook look_for(const std::string& type, Face face, AtlasBuilder& builder) {
        const FaceLook& usual = default_theme().texture_map.at(type)[index_of(face)];
        const Match match = matcher_.face(type, face);
        FaceLook look{.tint = tint_of(usual), .tint_name = usual.tint_name};
        if (match.file == nullptr) {
            if (loaded_.missing.empty() || loaded_.missing.back() != type) loaded_.missing.push_back(type);
            wanted_.insert(TextureNames::builtin().texture_of(type, face));
            return builder.copy_look(default_theme(), usual);
        }
        look.tile = add(match, builder);
        if (usual.overlay && matcher_.overlay(type, face).file != nullptr)
            look.overlay = add(matcher_.overlay(type, face), builder);
        // A tint that is part of how the default theme draws a block means nothing for the pack's picture.
        if (usual.tint_name.empty() || (usual.overlay && !look.overlay)) look = {.tile = look.tile};
        return look;
    }

    Tile add(const Match& match, AtlasBuilder& builder) {
        const std::string key = match.key();
        if (const auto found = tiles_.find(key); found != tiles_.end()) return found->second;
        // Without pixels, the findings about its size and its .mcmeta are still made.
        const Animation art = pack_.options.findings_only
                                  ? animation_of(*match.file, Image(1, 1), 1, loaded_.problems)
                                  : art_of(match, loaded_.problems);
        const Tile tile = builder.add(key, match.file->full_name, art);
        tiles_[key] = tile;
        matches_[tile] = match;
        return tile;
    }

    [[nodiscard]] Animation art_of(const Match& match, std::vector<Problem>& problems) const {
        Animation art = animation_of(*match.file, pack_.pixels_of(*match.file), tile_size_, problems);
        if (match.under.empty()) return art;
        const Match base = matcher_.texture(match.under);
        const Image under =
            base.file != nullptr
                ? pack_.pixels_of(*base.file)
                : default_theme().atlas.pixels_of(default_theme().texture_map.at(match.under)[0].tile);
        for (Image& frame : art.frames) frame = draw_over(scale(under, tile_size_, tile_size_), frame);
        return art;
    }

    [[nodiscard]] std::int64_t holes_in(Tile tile) const {
        const Match& match = matches_.at(tile);
        if (!pack_.cache.summary_of(*match.file)->has_holes) return 0;
        if (!pack_.options.findings_only) return count_holes(loaded_.theme.atlas.pixels_of(tile));
        std::vector<Problem> already_reported;
        const Animation art = art_of(match, already_reported);
        return count_holes(art.frames[art.frame_at(0)]);
    }

    [[nodiscard]] Animation animation_of(const PackFile& file, const Image& pixels, int size,
                                         std::vector<Problem>& problems) const {
        bool animated = TextureNames::builtin().is_always_animated(identifier_of(file.stem()));
        if (const auto found = by_path_.find(lower_case(file.path) + ".mcmeta"); found != by_path_.end()) {
            const PackFile& mcmeta = *found->second;
            try {
                if (auto animation = read_mcmeta(pack_.tree.read(mcmeta, limits::kTextBytes),
                                                 mcmeta.full_name, pixels, size)) {
                    return *std::move(animation);
                }
            } catch (const Error& error) {
                problems.push_back(unreadable(mcmeta, error.what()));
                animated = true;
            }
        }
        const ImageCache::Summary& image = *pack_.cache.summary_of(file);
        const bool squashed = animated ? image.height % image.width != 0 : image.height != image.width;
        if (squashed || image.width != usual_size_) {
            problems.push_back(
                {file.full_name, fmt::format("is {}x{} where most tiles are {}x{}, and is scaled{}",
                                             image.width, image.height, usual_size_, usual_size_,
                                             !animated && image.height >= 2 * image.width
                                                 ? "; to play it as frames, add a .mcmeta"
                                                 : "")});
        }
        return animated ? play_strip(pixels, size, kStripTicks) : Animation::still(scale(pixels, size, size));
    }

    void report_near_misses() {
        const std::vector<std::string> wanted(wanted_.begin(), wanted_.end());
        for (const PackFile* file : pack_.images) {
            if (std::ranges::binary_search(in_use_, file) || wanted_.contains(identifier_of(file->stem())))
                continue;
            std::string name = identifier_of(file->stem());
            // "stone.png.png", and the "stone copy" or "stone (1)" of a file manager.
            name = name.substr(0, std::min({name.find('.'), name.find("_copy"), name.find("_(")}));
            if (const std::optional<std::string> meant = near_miss(name, wanted)) {
                loaded_.problems.push_back(
                    {file->full_name, fmt::format("no block uses it; did you mean {}.png?", *meant)});
            }
        }
    }

    const Pack& pack_;
    Matcher matcher_;
    PackFiles in_use_;
    std::map<std::string, const PackFile*> by_path_, colour_maps_;
    int usual_size_, tile_count_, tile_size_;
    std::map<std::string, Tile> tiles_;
    std::map<Tile, Match> matches_;
    std::set<std::string> wanted_;
    LoadedTheme loaded_;
};

}  // namespace

Image Pack::pixels_of(const PackFile& file) const {
    const Image* kept = cache.find(file);
    return kept != nullptr ? *kept : decode_entry(tree, file);
}

Problem tiles_reduced(const Pack& pack, int from, int to) {
    return {pack.name,
            fmt::format("its tiles of {} pixels do not fit in an atlas of {} a side, and are scaled to {}",
                        from, limits::kImageSide, to),
            true};
}

LoadedTheme theme_from_named_tiles(const Pack& pack, const std::string& kind) {
    LoadedTheme loaded = NamedTiles(pack).build();
    loaded.theme.layout = kind;
    return loaded;
}

bool names_a_block(const Pack& pack) { return !Matcher(pack.images).files_in_use().empty(); }

int commonest_width(const Pack& pack, const PackFiles& files) {
    std::map<int, int, std::greater<>> counts;  // A tie goes to the larger, which loses no pixels.
    for (const PackFile* file : files) {
        if (const ImageCache::Summary* image = pack.cache.summary_of(*file)) ++counts[image->width];
    }
    return counts.empty()
               ? 16
               : std::ranges::max_element(counts, {}, [](const auto& entry) { return entry.second; })->first;
}

}  // namespace voxatlas::detail
