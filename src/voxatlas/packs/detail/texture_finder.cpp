#include "voxatlas/packs/detail/texture_finder.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <tuple>

#include "voxatlas/atlas/atlas_plan.hpp"
#include "voxatlas/core/text.hpp"
#include "voxatlas/image/editing.hpp"
#include "voxatlas/packs/detail/animation_files.hpp"
#include "voxatlas/packs/detail/embedded_themes.hpp"
#include "voxatlas/packs/detail/json_fields.hpp"
#include "voxatlas/packs/detail/texture_names.hpp"

namespace voxatlas::detail {
namespace {

constexpr int kStripTicks = 2;

// The game has laid its chests out anew since.
bool has_old_chests(const Pack& pack) {
    constexpr int kFirstFormatWithNewChests = 5;
    return pack.resources.format.value_or(kPackFormat) < kFirstFormatWithNewChests &&
           !pack.resources.textures.contains("minecraft:entity/chest/normal_left");
}

Animation read_animation(const Pack& pack, const PackFile& file, std::vector<Problem>& problems) {
    Image pixels = pack.pixels_of(file);
    bool is_strip = TextureNames::builtin().is_always_animated(identifier_of(file.stem()));
    if (const auto found = pack.resources.mcmetas.find(&file); found != pack.resources.mcmetas.end()) {
        const PackFile& mcmeta = *found->second;
        try {
            const Bytes bytes = pack.tree->read(mcmeta, limits::kTextBytes);
            if (auto animation = read_mcmeta(bytes, mcmeta.full_name, pixels)) return *std::move(animation);
        } catch (const Error& error) {
            problems.push_back(unreadable(mcmeta, error.what()));
            is_strip = true;
        }
    }
    return is_strip ? play_strip(pixels, kStripTicks) : Animation::still(std::move(pixels));
}

glm::ivec2 frame_size(const Animation& art) { return {art.frames.front().width, art.frames.front().height}; }

}  // namespace

TextureFinder::TextureFinder(const PackStack& packs, const ThemeOptions& options,
                             std::vector<Problem>& problems)
    : packs_(packs), options_(options), problems_(problems) {
    for (auto pack = packs.rbegin(); pack != packs.rend(); ++pack) {
        const auto found = pack->resources.atlases.find("minecraft:blocks");
        if (found == pack->resources.atlases.end()) continue;
        const PackFile& file = *found->second;
        try {
            sources_.add(parse_pack_json(pack->tree->read(file, limits::kTextBytes), file.full_name),
                         file.full_name);
        } catch (const Error& error) {
            problems.push_back(unreadable(file, error.what()));
        }
    }
}

TextureFinder::Match TextureFinder::find_in(const Pack& pack, const std::string& texture) const {
    if (pack.atlas) {
        const auto found = pack.atlas->textures.find(texture);
        return found == pack.atlas->textures.end() ? Match()
                                                   : Match{.pack = &pack, .area = found->second.area};
    }
    const auto usable = [&](const auto& files, std::string_view name) -> const PackFile* {
        const auto found = files.find(name);
        return found == files.end() || unusable_.contains(found->second) ? nullptr : found->second;
    };
    if (texture.starts_with(kStemPrefix)) {
        const PackFile* file = usable(pack.by_name, texture.substr(kStemPrefix.size()));
        return file == nullptr ? Match() : Match{&pack, file};
    }
    if (texture.starts_with("minecraft:entity/chest/") && has_old_chests(pack)) return {};
    if (const PackFile* file = usable(pack.resources.textures, texture)) return {&pack, file};
    if (!texture.starts_with("minecraft:")) return {};

    const bool by_stem = texture.starts_with("minecraft:block/");
    const std::string own_name = texture.substr(texture.find(by_stem ? '/' : ':') + 1);
    for (const std::string& name : TextureNames::builtin().names_of(own_name)) {
        const std::size_t over = name.find('^') + 1;  // 0 if there is no '^', since npos + 1 wraps.
        const PackFile* file = by_stem ? usable(pack.by_name, name.substr(over))
                                       : usable(pack.resources.textures, resource_name(name));
        if (file != nullptr)
            return {&pack, file, {}, over > 0 ? block_texture(name.substr(0, over - 1)) : ""};
    }
    return {};
}

TextureFinder::Match TextureFinder::find(const std::string& texture) const {
    for (const Pack& pack : packs_) {
        if (Match match = find_in(pack, texture); match.pack != nullptr) return match;
    }
    return {};
}

std::optional<SpriteRecipe> TextureFinder::recipe_of(const std::string& texture) const {
    if (texture.starts_with(kStemPrefix)) return SpriteRecipe{texture};
    return sources_.recipe_of(texture, [&](const std::string& image) { return has(image); });
}

// Our models fit only a sheet of the proportions that the game has today.
bool TextureFinder::drop_unusable(const std::string& texture) {
    const Match match = find(texture);
    if (match.file == nullptr) return false;
    const ImageCache::Summary* image = match.pack->cache->summary_of(*match.file);
    bool usable = image != nullptr;
    const auto ours = default_theme().textures.find(texture);
    if (usable && Material{texture}.is_entity() && ours != default_theme().textures.end()) {
        const glm::ivec2 size = size_of(default_theme().atlas, ours->second.area);
        usable = image->width * size.y == image->height * size.x ||
                 match.pack->resources.mcmetas.contains(match.file);
    }
    return !usable && unusable_.insert(match.file).second;
}

void TextureFinder::decode(const std::set<std::string>& textures) {
    std::map<const Pack*, PackFiles> files;
    if (options_.review && !packs_.front().atlas) files[&packs_.front()] = packs_.front().images;
    std::vector<Problem> problems;
    for (bool dropped_any = true; dropped_any;) {
        std::set<std::string> images;
        for (const std::string& texture : textures) {
            if (const std::optional<SpriteRecipe> recipe = recipe_of(texture))
                images.insert(
                    {recipe->image, recipe->palette_key, recipe->palette, find(recipe->image).under});
        }
        images.erase("");
        for (const std::string& image : images) {
            if (const Match match = find(image); match.file != nullptr)
                files[match.pack].push_back(match.file);
        }
        problems.clear();
        for (const Pack& pack : packs_) {
            if (pack.tree && !pack.atlas) pack.cache->refresh(*pack.tree, files[&pack], problems);
        }
        // A file that has just taken another's place is not decoded yet, so it must not be judged.
        std::vector<std::pair<std::string, const PackFile*>> decoded;
        decoded.reserve(images.size());
        for (const std::string& image : images) decoded.emplace_back(image, find(image).file);
        dropped_any = false;
        for (const auto& [image, file] : decoded)
            dropped_any |= find(image).file == file && drop_unusable(image);
    }
    problems_.insert(problems_.end(), problems.begin(), problems.end());
}

std::optional<Image> TextureFinder::image_of(const std::string& texture) const {
    const Match match = find(texture);
    if (match.pack == nullptr) return std::nullopt;
    if (match.file == nullptr) return match.pack->atlas->atlas.pixels_of(match.area);
    if (match.pack->cache->summary_of(*match.file) == nullptr) return std::nullopt;
    return match.pack->pixels_of(*match.file);
}

Picture TextureFinder::picture_of(const Match& match) {
    const Pack& pack = *match.pack;
    if (match.file == nullptr) {
        return {.origin = pack.atlas->origin_of(match.area),
                .size = size_of(pack.atlas->atlas, match.area),
                .art = [&pack, area = match.area] { return pack.atlas->art_of(area); }};
    }
    const PackFile& file = *match.file;
    const ImageCache::Summary& image = *pack.cache->summary_of(file);
    const auto art = [&pack, &file] {
        std::vector<Problem> already_reported;
        return read_animation(pack, file, already_reported);
    };
    const bool may_move = pack.resources.mcmetas.contains(&file) || image.width != image.height;
    return {.origin = file.full_name,
            .size = may_move ? frame_size(read_animation(pack, file, problems_)) : glm::ivec2(image.width),
            .art = art,
            .may_have_holes = image.has_holes};
}

void TextureFinder::apply_recipe(const SpriteRecipe& recipe, const std::string& under,
                                 Picture& picture) const {
    std::function<Image(const Image&)> change;
    if (recipe.part) {
        change = [part = *recipe.part](const Image& frame) { return cut_part(frame, part); };
    } else if (!recipe.palette.empty()) {
        change = [this, recipe](const Image& frame) {
            return recolour(frame, image_of(recipe.palette_key).value_or(Image()),
                            image_of(recipe.palette).value_or(Image()));
        };
    } else if (!under.empty()) {
        change = [this, under](const Image& frame) {
            const Image ours = default_theme().atlas.pixels_of(default_theme().textures.at(under).area);
            const Image base = image_of(under).value_or(ours);
            const int side = std::max(base.width, frame.width);
            return draw_over(scale(base, side, side), scale(frame, side, side));
        };
    } else {
        return;
    }
    picture.art = [plain = std::move(picture.art), change] {
        Animation art = plain();
        for (Image& frame : art.frames) frame = change(frame);
        return art;
    };
    picture.size = frame_size(picture.art());
    picture.may_have_holes = true;
}

std::vector<Picture> TextureFinder::pictures(const std::set<std::string>& textures) {
    std::vector<Picture> pictures;
    std::map<std::tuple<const Pack*, const PackFile*, AtlasArea, std::string>, std::size_t> indices;
    for (const std::string& texture : textures) {
        const std::optional<SpriteRecipe> recipe = recipe_of(texture);
        const Match match = recipe ? find(recipe->image) : Match();
        if (match.pack == nullptr) continue;
        const bool is_its_own = recipe->part || !recipe->palette.empty();
        const auto [index, is_new] = indices.emplace(
            std::tuple(match.pack, match.file, match.area, is_its_own ? texture : match.under),
            pictures.size());
        if (is_new) apply_recipe(*recipe, match.under, pictures.emplace_back(picture_of(match)));
        pictures[index->second].textures.push_back(texture);
    }
    return pictures;
}

}  // namespace voxatlas::detail
