#include <algorithm>
#include <cstdlib>

#include "app/cli/option_values.hpp"
#include "app/viewer/settings.hpp"
#include "fuzz/targets.hpp"
#include "support/images.hpp"
#include "support/pack_writer.hpp"
#include "support/registry.hpp"
#include "support/variable.hpp"
#include "voxatlas/archive/file_tree.hpp"
#include "voxatlas/blocks/luanti.hpp"
#include "voxatlas/blocks/registry.hpp"
#include "voxatlas/codec/image_file.hpp"
#include "voxatlas/core/assets.hpp"
#include "voxatlas/core/file.hpp"
#include "voxatlas/core/text.hpp"
#include "voxatlas/packs/detail/animation_files.hpp"
#include "voxatlas/packs/detail/pack_models.hpp"
#include "voxatlas/packs/detail/texture_finder.hpp"
#include "voxatlas/packs/layout.hpp"

namespace voxatlas::test {
namespace {

bool run_layout(ByteSpan input, const std::filesystem::path& /*scratch*/) {
    return accepts([&] {
        const std::string written = format_layout(parse_layout(input, kFuzzed));
        static_cast<void>(parse_layout(as_bytes(written), "the layout as it was written again"));
    });
}

std::vector<Bytes> layout_seeds() {
    return {read_file(std::filesystem::path(VOXATLAS_TEST_FILES) / "layout_v1.toml"),
            read_file(std::filesystem::path(VOXATLAS_TEST_FILES) / "layout_v2.toml"),
            bytes_of(as_text(embedded_file("assets/layouts/craft.toml")))};
}

void play_animation(const Animation& animation) {
    for (const int tick : {0, 1, 1000}) static_cast<void>(animation.frames.at(animation.frame_at(tick)));
}

// A zip, an .mcmeta file or an animations.txt.
bool run_pack(ByteSpan input, const std::filesystem::path& scratch) {
    static const Image kFrames = gradient_image(8, 24);
    if (as_text(input).starts_with("PK")) {
        write_file(scratch / "fuzzed.zip", input);
        return accepts([&] {
            const auto tree = FileTree::open(scratch / "fuzzed.zip");
            for (const FileTree::Entry& entry : tree->entries()) {
                static_cast<void>(entry.extension());
                static_cast<void>(tree->read(entry, 1 << 20));
            }
        });
    }
    std::vector<Problem> problems;
    for (const auto& [tile, animation] : detail::read_animations_txt(input, "fuzzed", kFrames, problems))
        play_animation(animation);
    return problems.empty() || accepts([&] {
               if (const auto animation = detail::read_mcmeta(input, kFuzzed, kFrames))
                   play_animation(*animation);
           });
}

std::vector<Bytes> pack_seeds() {
    return {
        zip_of({{"pack/a2.png", bytes_of("one")}, {"pack\\a10.PNG", bytes_of("two")}, {"__MACOSX/.a", {}}}),
        bytes_of("# slips\n{animation: {'frametime' = \"2\"; /* */ frames: [01, 2,],}} end"),
        bytes_of("# water\n14 0 0 0 4 2 3\r\n1,1,4,8,2,2,0\n"),
        bytes_of(R"({"animation": {"frametime": 2, "interpolate": true, "width": 4, "height": 8,)"
                 R"( "frames": [0, {"index": 2, "time": 5}, 9]}})")};
}

// The files of a resource pack, each after a line of "@" and its path. Images are added to them.
FileSet pack_in(std::string_view text) {
    static const Bytes kImage = encode_png(noise_image(4, 4));
    FileSet files{{"assets/a/textures/t.png", kImage}, {"assets/minecraft/textures/blocks/web.png", kImage}};
    for (const std::string_view file : split(text, "@")) {
        const std::size_t end = std::min(file.find('\n'), file.size());
        if (end > 0 && end < 200) files[std::string(file.substr(0, end))] = bytes_of(file.substr(end));
    }
    return files;
}

bool run_models(ByteSpan input, const std::filesystem::path& scratch) {
    const std::filesystem::path path = write_zip(scratch / "fuzzed.zip", pack_in(as_text(input)));
    std::vector<Problem> problems;
    const auto read = [&] {
        const ThemeOptions options{.review = true};
        detail::ImageCache cache(true);
        detail::PackStack packs;
        packs.push_back(detail::open_pack(path.string(), FileTree::open(path), cache, problems));
        const auto models = std::make_shared<detail::PackModels>(packs, options);
        detail::TextureFinder finder(packs, options, problems);
        finder.decode(models->textures());
        LoadedTheme loaded;
        detail::place_pictures(loaded, finder.pictures(models->textures()), path.string(), options);
        models->use_textures_of(loaded.theme);
        std::ranges::move(models->problems(), std::back_inserter(problems));
        const BlockRegistry registry({.models = models});
        for (const std::string& block : models->blocks()) {
            for (const char* properties : {"", "[lit=true,age=2,waterlogged=true]"})
                static_cast<void>(registry.resolve(block + properties));
        }
    };
    return accepts(read) && problems.empty();
}

std::vector<Bytes> model_seeds() {
    return {bytes_of(R"(@assets/a/blockstates/b.json
{"variants": {"lit=true": [{"model": "a:m", "x": 90, "uvlock": true, "weight": 2}, {"model": "a:c", "z": 270}]},
 "multipart": [{"when": {"OR": [{"age": "1|!2"}, {"AND": [{"lit": false}]}]}, "apply": {"model": "a:m"}}]}
@assets/a/models/c.json
{"parent": "block/cube_all", "textures": {"all": {"sprite": "a:t", "force_translucent": true}}}
@assets/a/models/m.json
{"parent": "a:c", "render_type": "cutout", "textures": {"t": "#all"}, "elements": [{"from": [0, 1.5, -2],
 "to": [16, 8, 9], "light_emission": 3, "rotation": {"origin": [8, 8, 8], "axis": "y", "angle": 22.5, "rescale": true},
 "faces": {"up": {"texture": "#t", "uv": [0, 2, 9, 16], "rotation": 90, "cullface": "up", "tintindex": 0}}}]})"),
            bytes_of(R"(@pack.mcmeta
{"pack": {"pack_format": 3}, "overlays": {"entries": [{"directory": "o", "formats": [1, 99]},
 {"directory": "p", "min_format": [1, 0], "max_format": 2}]}}
@o/assets/minecraft/blockstates/web.json
{"variants": {"normal": {"model": "web"}}}
@assets/minecraft/models/block/web.json
{"parent": "block/orientable", "textures": {"top": "a:cut", "side": "a:t_red", "front": "x/web"}}
@assets/minecraft/atlases/blocks.json
{"sources": [{"type": "directory", "source": "blocks", "prefix": "x/"}, {"type": "single", "resource": "a:t"},
 {"type": "unstitch", "resource": "a:t", "divisor_x": 2,
  "regions": [{"sprite": "a:cut", "x": 1, "y": 0, "width": 1, "height": 1}]},
 {"type": "paletted_permutations", "textures": ["a:t"], "palette_key": "a:t", "permutations": {"red": "a:t"}},
 {"type": "filter", "pattern": {"namespace": "b", "path": "^[a-z]+/.*"}}]})")};
}

void read_as_block_state(std::string_view text) {
    static_cast<void>(shared_registry()->resolve(text));
    const BlockState state = BlockState::parse(text);
    static_cast<void>(is_luanti_node(state) ? from_luanti(state) : to_luanti(state).node);
}

void read_as_option_values(std::string_view text) {
    const auto offer = [&](auto parse, auto... more) {
        try {
            static_cast<void>(parse(text, more...));
        } catch (const app::UsageError&) {
            return;  // Most text is no value of most options.
        }
    };
    offer(app::parse_pose);
    offer(app::parse_pair, 16384);
    offer(app::parse_seed);
    offer(app::parse_bounds);
    offer(app::parse_side);
    offer(app::parse_background);
    offer(app::parse_codec);
    offer(app::parse_indices);
}

bool read_as_settings(ByteSpan input, const std::filesystem::path& scratch) {
    const std::filesystem::path home = scratch / kFuzzed;
    make_folder(home / "voxatlas");
    write_file(home / "voxatlas/settings.json", input);
    const ScopedVariable config_folder(kConfigVariable, home.string());
    bool sound = true;
    app::Preferences preferences({}, [&](const std::string& /*warning*/) { sound = false; });
    preferences.remember(app::kFovKey);
    const bool written = accepts([&] { preferences.write_changes(); });
    return sound && written;
}

// The first byte says what the rest is: a block state, an option's value or settings.json.
bool run_text(ByteSpan input, const std::filesystem::path& scratch) {
    if (input.empty()) return false;
    const ByteSpan rest = input.subspan(1);
    switch (input[0]) {
        case 'b': read_as_block_state(as_text(rest)); return true;
        case 'o': read_as_option_values(as_text(rest)); return true;
        case 's': return read_as_settings(rest, scratch);
        default: return false;
    }
}

std::vector<Bytes> text_seeds() {
    std::vector<Bytes> seeds;
    for (
        const std::string_view text :
        {"boak_stairs[facing=east,half=top,shape=outer_left,waterlogged=true]", "bsnow[layers=3]",
         "boak_sign[rotation=7]", "bwater[level=9]", "bcandle[candles=2,lit=true]", "blight[level=4]",
         "bstairs:stair_wood[param2=22]", "bclassic:red_slab", "bvox:17", "bmod:polished_tin_wall[up=true]",
         "o1.5,2,-3e2,45,-10", "o-1,0,0,8,8,8", "o16x9", "o0,5-9", "o#80ff00cc",
         R"(s{"distance": 512, "fov": 70.5, "invert_mouse": true, "base": ["game"], /* mine */ "other": ["é", {}]})"})
        seeds.push_back(bytes_of(text));
    seeds.push_back({'s', 0xFF, 0xFE, '{', 0, '"', 0, 0x3D, 0xD8, 0, 0xDE, '"', 0, ':', 0, '1', 0, '}', 0});
    return seeds;
}

}  // namespace

std::vector<FuzzTarget> text_targets() {
    return {{"layout", run_layout, layout_seeds},
            {"pack", run_pack, pack_seeds},
            {"models", run_models, model_seeds},
            {"text", run_text, text_seeds}};
}

}  // namespace voxatlas::test
