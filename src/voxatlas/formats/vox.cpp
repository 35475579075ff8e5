#include "voxatlas/formats/vox.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "voxatlas/blocks/registry.hpp"
#include "voxatlas/core/byte_reader.hpp"
#include "voxatlas/core/error.hpp"
#include "voxatlas/core/text.hpp"
#include "voxatlas/formats/detail/vox_chunks.hpp"
#include "voxatlas/formats/detail/vox_materials.hpp"
#include "voxatlas/world/build.hpp"

namespace voxatlas {
namespace {

using Dictionary = detail::VoxAttributes;
using Offset = glm::vec<3, std::int64_t>;

/// A quarter-turn or mirror, then a move. Output axis i is input axis `axes[i]` times `signs[i]`.
struct Transform {
    glm::ivec3 axes{0, 1, 2};
    Offset signs{1};
    Offset move{0};

    [[nodiscard]] Offset turn(const Offset& v) const {
        return Offset(v[axes.x], v[axes.y], v[axes.z]) * signs;
    }
    [[nodiscard]] Transform after(const Transform& inner) const {
        return {{inner.axes[axes.x], inner.axes[axes.y], inner.axes[axes.z]},
                turn(inner.signs),
                turn(inner.move) + move};
    }
};

struct Model {
    glm::ivec3 size;
    ByteSpan voxels;  // x, y, z and colour, a byte each
};

/// A transform, a group or a shape: each is a case of this.
struct Node {
    bool hidden = false;
    int layer = -1;
    Transform transform;
    std::vector<int> children;
    std::optional<int> model;
};

struct VoxScene {
    std::vector<Model> models;
    std::map<int, Node> nodes;
    std::set<int> hidden_layers;
    Palette palette = default_vox_palette();
    std::size_t colours = palette.size();
    std::array<VoxMaterial, 256> materials;  // By colour index.
    bool has_wrong_length = false;
};

std::uint32_t read_count(ByteReader& in, std::uint64_t bytes_each, std::string_view what) {
    const auto count = in.little<std::uint32_t>(what);
    in.require(count * bytes_each, what);
    return count;
}

Dictionary read_dictionary(ByteReader& in) {
    Dictionary entries;
    for (std::uint32_t left = read_count(in, 8, "attribute list"); left > 0; --left) {
        const std::string_view key = in.text(in.little<std::uint32_t>("attribute name"), "attribute name");
        entries[key] = in.text(in.little<std::uint32_t>("attribute value"), "attribute value");
    }
    return entries;
}

int to_integer(const ByteReader& in, std::string_view text) {
    const std::optional<int> value = parse_number<int>(trim(text));
    if (!value) in.fail("damaged: an attribute of a scene node is not a whole number");
    return *value;
}

int frame_number(const ByteReader& in, const Dictionary& frame) {
    return frame.contains("_f") ? to_integer(in, frame.at("_f")) : 0;
}

Transform read_transform(const ByteReader& in, const Dictionary& frame) {
    Transform transform;
    if (frame.contains("_t")) {
        const std::vector<std::string_view> parts = split(frame.at("_t"), " ");
        if (parts.size() != 3) in.fail("damaged: a translation is not three numbers");
        for (int axis = 0; axis < 3; ++axis) transform.move[axis] = to_integer(in, parts[axis]);
    }
    if (frame.contains("_r")) {
        const int bits = to_integer(in, frame.at("_r")), first = bits & 3, second = bits >> 2 & 3;
        if (first == 3 || second == 3 || first == second)
            in.fail(fmt::format("damaged: {} is no rotation", bits));
        transform.axes = {first, second, 3 - first - second};
        for (int axis = 0; axis < 3; ++axis) transform.signs[axis] = (bits >> (4 + axis) & 1) != 0 ? -1 : 1;
    }
    return transform;
}

void read_node(std::string_view kind, ByteReader& in, VoxScene& scene) {
    Node& node = scene.nodes[in.little<std::int32_t>("node id")];
    node = {.hidden = read_dictionary(in)["_hidden"] == "1"};
    if (kind == "nGRP") {
        node.children.resize(read_count(in, 4, "child list"));
        for (int& child : node.children) child = in.little<std::int32_t>("child id");
        return;
    }
    if (kind == "nTRN") {
        node.children = {in.little<std::int32_t>("child id")};
        in.bytes(4, "reserved field");
        node.layer = in.little<std::int32_t>("layer id");
    }
    std::optional<int> earliest;
    for (std::uint32_t left = read_count(in, 4, "frame list"); left > 0; --left) {
        const std::optional<int> model =
            kind == "nSHP" ? std::optional(in.little<std::int32_t>("model id")) : std::nullopt;
        const Dictionary frame = read_dictionary(in);
        if (earliest && frame_number(in, frame) >= *earliest) continue;
        earliest = frame_number(in, frame);
        node.model = model;
        if (!model) node.transform = read_transform(in, frame);
    }
}

glm::ivec3 read_size(ByteReader& in) {
    glm::ivec3 size;
    for (int axis = 0; axis < 3; ++axis) size[axis] = in.little<std::int32_t>("model size");
    if (glm::any(glm::lessThan(size, glm::ivec3(0))) || Box{{0, 0, 0}, size}.cells() > limits::kBuildCells) {
        in.fail(fmt::format("a model is {}x{}x{}, and the limit is {} cells", size.x, size.y, size.z,
                            limits::kBuildCells));
    }
    return size;
}

Model read_voxels(ByteReader& in, glm::ivec3 size) {
    const ByteSpan voxels =
        in.bytes(std::uint64_t{in.little<std::uint32_t>("voxel count")} * 4, "voxel list");
    for (std::size_t i = 0; i < voxels.size(); i += 4) {
        if (voxels[i] >= size.x || voxels[i + 1] >= size.y || voxels[i + 2] >= size.z) {
            in.fail(fmt::format("damaged: voxel {} is outside its {}x{}x{} model", i / 4, size.x, size.y,
                                size.z));
        }
    }
    return {size, voxels};
}

void read_vox_palette(ByteReader& in, VoxScene& scene) {
    scene.colours = std::min(in.remaining() / 4, scene.palette.size());
    for (Rgba& colour : std::span(scene.palette).first(scene.colours)) {
        const ByteSpan levels = in.bytes(4, "palette");
        colour = {levels[0], levels[1], levels[2], levels[3]};
    }
}

// A short palette does no harm while no voxel has a colour past its end.
void require_vox_colours(const VoxScene& scene, const ByteReader& file) {
    if (scene.colours >= UINT8_MAX) return;
    for (const Model& model : scene.models) {
        for (std::size_t i = 3; i < model.voxels.size(); i += 4) {
            if (model.voxels[i] <= scene.colours) continue;
            file.fail(fmt::format("damaged: a voxel has colour {}, but the palette has {}", model.voxels[i],
                                  scene.colours));
        }
    }
}

VoxScene read_scene(const ByteReader& file) {
    detail::VoxChunks chunks(file);
    VoxScene scene;
    std::optional<glm::ivec3> size;
    while (std::optional<detail::VoxChunks::Chunk> chunk = chunks.next()) {
        const std::string_view kind = chunk->kind;
        ByteReader& in = chunk->body;
        if (kind == "SIZE") {
            size = read_size(in);
        } else if (kind == "XYZI") {
            if (!size) in.fail("damaged: a model has no SIZE chunk");
            scene.models.push_back(read_voxels(in, *size));
        } else if (kind == "RGBA") {
            read_vox_palette(in, scene);
        } else if (kind == "MATL") {
            const auto index = in.little<std::uint32_t>("material id");
            const VoxMaterial material = detail::read_vox_material(read_dictionary(in));
            if (index < scene.materials.size()) scene.materials[index] = material;
        } else if (kind == "LAYR") {
            const auto id = in.little<std::int32_t>("layer id");
            if (read_dictionary(in)["_hidden"] == "1") scene.hidden_layers.insert(id);
        } else if (kind == "nTRN" || kind == "nGRP" || kind == "nSHP") {
            read_node(kind, in, scene);
        }
    }
    if (scene.models.empty()) file.fail("holds no model");
    require_vox_colours(scene, file);
    scene.has_wrong_length = chunks.met_wrong_length();
    return scene;
}

// A newer version is tried, since unknown chunks are skipped. If it fails, that is no sign of damage.
VoxScene read_scene_of_version(const ByteReader& in, std::uint32_t version, std::string_view file) {
    constexpr std::uint32_t kNewestVersion = 200;
    try {
        return read_scene(in);
    } catch (const Error&) {
        if (version <= kNewestVersion) throw;
        throw Error(fmt::format("{}: is a MagicaVoxel file of version {}, and voxatlas reads up to {}", file,
                                version, kNewestVersion));
    }
}

/// Flattens the scene graph into the models to place, before any memory is taken for their voxels.
class Instances {
public:
    struct Instance {
        const Model* model;
        Transform transform;
    };

    Instances(const VoxScene& scene, std::string_view file) : scene_(scene), file_(file) {
        if (scene.nodes.empty()) {
            list_.push_back({scene.models.data(), {}});
        } else {
            visit(0, {}, 0);
        }
    }

    [[nodiscard]] const std::vector<Instance>& list() const { return list_; }

private:
    [[noreturn]] void fail(std::string_view cause) const { throw Error(fmt::format("{}: {}", file_, cause)); }

    void visit(int id, const Transform& parent, int depth) {
        if (depth >= limits::kNesting)
            fail(fmt::format("its scene graph loops, or nests deeper than {}", limits::kNesting));
        if (++visits_ > limits::kVoxInstances)
            fail(fmt::format("its scene has more than {} parts", limits::kVoxInstances));
        const auto found = scene_.nodes.find(id);
        if (found == scene_.nodes.end()) fail(fmt::format("damaged: scene node {} is missing", id));
        const Node& node = found->second;
        if (node.hidden || scene_.hidden_layers.contains(node.layer)) return;

        const Transform transform = parent.after(node.transform);
        for (const int child : node.children) visit(child, transform, depth + 1);
        if (!node.model) return;
        if (*node.model < 0 || *node.model >= std::ssize(scene_.models))
            fail(fmt::format("damaged: model {} is missing", *node.model));
        list_.push_back({&scene_.models[*node.model], transform});
        voxel_bytes_ += list_.back().model->voxels.size();
        if (voxel_bytes_ > limits::kUnpackedBytes)
            fail(fmt::format("unpacks to more than {} bytes", limits::kUnpackedBytes));
    }

    const VoxScene& scene_;
    std::string_view file_;
    std::vector<Instance> list_;
    std::uint64_t visits_ = 0, voxel_bytes_ = 0;
};

// A palette's alpha means nothing to MagicaVoxel. Here it is that of glass.
Palette palette_with_glass(const VoxScene& scene) {
    Palette palette = scene.palette;
    for (std::size_t index = 1; index < scene.materials.size(); ++index) {
        if (const int clear = scene.materials[index].clear; clear > 0)
            palette[index - 1].a = static_cast<std::uint8_t>(255 * (100 - clear) / 100);
    }
    return palette;
}

void place(const Instances::Instance& instance, const VoxScene& scene, Build& build,
           std::array<BlockId, 256>& ids) {
    const auto& [model, transform] = instance;
    // A voxel's centre turns about half the size, rounded down; rounding it down again costs 1 on each
    // mirrored axis. Anything out of range stays out of range, for the build to refuse.
    const Offset shift =
        transform.move - transform.turn(Offset(model->size / 2)) + glm::min(transform.signs, Offset(0));
    const Offset near_shift =
        glm::clamp(shift, Offset(-2 * limits::kCoordinate), Offset(2 * limits::kCoordinate));
    for (std::size_t i = 0; i < model->voxels.size(); i += 4) {
        const ByteSpan voxel = model->voxels.subspan(i, 4);
        BlockId& id = ids[voxel[3]];
        if (id == kAir && voxel[3] != 0)
            id = build.intern(vox_colour_state(voxel[3], scene.materials[voxel[3]]));
        const glm::ivec3 at(transform.turn({voxel[0], voxel[1], voxel[2]}) + near_shift);
        build.set({at.x, at.z, -at.y - 1}, id);
    }
}

}  // namespace

Palette default_vox_palette() {
    Palette palette{};
    auto* next = palette.data();
    const auto add = [&](int r, int g, int b) {
        const auto level = [](int value) { return static_cast<std::uint8_t>(value * 0x11); };
        *next++ = {level(r), level(g), level(b), 255};
    };
    // The 6 x 6 x 6 cube without its black, then ramps through the levels that the cube skips.
    for (int i = 0; i < 215; ++i) add(15 - i / 36 * 3, 15 - i / 6 % 6 * 3, 15 - i % 6 * 3);
    for (const glm::ivec3 hue :
         {glm::ivec3(1, 0, 0), glm::ivec3(0, 1, 0), glm::ivec3(0, 0, 1), glm::ivec3(1)}) {
        for (int level = 14; level > 0; --level) {
            if (level % 3 != 0) add(hue.r * level, hue.g * level, hue.b * level);
        }
    }
    return palette;
}

WorldFile read_vox(ByteSpan bytes, std::string_view file, const OpenOptions& options) {
    ByteReader in(bytes, file);
    if (in.text(4, "signature") != "VOX ") in.fail("is not a MagicaVoxel file");
    const auto version = in.little<std::uint32_t>("version");
    const VoxScene scene = read_scene_of_version(in, version, file);
    const Instances instances(scene, file);
    if (scene.has_wrong_length && options.warn)
        options.warn(fmt::format("{}: a chunk states the wrong length, but all its data is there", file));

    auto build = std::make_shared<Build>(std::string(file), options.blocks);
    std::array<BlockId, 256> ids{};
    for (const Instances::Instance& instance : instances.list()) place(instance, scene, *build, ids);
    build->finish();
    return {.format = fmt::format("MagicaVoxel {}", version),
            .source = build,
            .palette = palette_with_glass(scene)};
}

}  // namespace voxatlas
