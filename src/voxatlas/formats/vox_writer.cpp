#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <initializer_list>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "voxatlas/formats/detail/export_scan.hpp"
#include "voxatlas/formats/detail/lossy.hpp"
#include "voxatlas/formats/detail/vox_materials.hpp"
#include "voxatlas/formats/vox.hpp"
#include "voxatlas/image/colour.hpp"
#include "voxatlas/packs/load_theme.hpp"

namespace voxatlas {
namespace {

constexpr int kVoxModelSide = 256;
constexpr int kVoxColours = 255;

/// Grass is known by its top, but a log or a bookshelf, whose two ends are alike, by its side.
Rgba vox_colour_of(const Block& block, const Theme& theme) {
    FaceLook look = theme.look_of(block, Face::top);
    if (look == theme.look_of(block, Face::bottom)) look = theme.look_of(block, Face::south);
    const Rgba mean = mean_colour(theme.atlas.pixels_of(look.area));
    const Rgba tint = look.overlay ? kWhite : look.tint;
    const auto times = [](int a, int b) { return static_cast<std::uint8_t>((a * b + 127) / 255); };
    return {times(mean.r, tint.r), times(mean.g, tint.g), times(mean.b, tint.b), 255};
}

/// A palette, and the colour index of each block id.
class VoxColouring {
public:
    VoxColouring(const WorldFile& world, const Census& census, const Theme* theme)
        : palette_(lossy::palette_of(world)), indices_(census.counts.size()) {
        const BlockTable& blocks = world.source->blocks();
        std::vector<BlockId> others;
        for (std::size_t index = 1; index < census.counts.size(); ++index) {
            if (census.counts[index] == 0) continue;
            const auto id = static_cast<BlockId>(index);
            indices_[id] = static_cast<std::uint8_t>(blocks[id].tile_number);
            taken_[indices_[id]] = true;
            if (indices_[id] == 0) others.push_back(id);
        }
        recoloured_ = !others.empty();
        if (others.empty()) return;

        // The commonest blocks choose first, so that it is rare ones that have to share.
        std::sort(others.begin(), others.end(), [&](BlockId a, BlockId b) {
            return census.counts[a] != census.counts[b] ? census.counts[a] > census.counts[b]
                                                        : blocks[a].state < blocks[b].state;
        });
        const Theme fallback = theme == nullptr ? builtin_theme() : Theme{};
        std::map<std::string_view, std::uint8_t> by_type;
        for (const BlockId id : others) {
            const auto [entry, is_new] = by_type.try_emplace(blocks[id].type);
            if (is_new)
                entry->second = index_for(vox_colour_of(blocks[id], theme == nullptr ? fallback : *theme));
            indices_[id] = entry->second;
        }
    }

    [[nodiscard]] const Palette& palette() const { return palette_; }
    [[nodiscard]] std::uint8_t colour_index(BlockId id) const { return indices_[id]; }

    /// What the colours do not keep, in words. Empty if the blocks were all colours already.
    [[nodiscard]] std::string loss() const {
        if (!recoloured_) return {};
        return fmt::format("each block became a cube of its mean colour{}",
                           merged_ ? fmt::format(", or of the nearest among {}", kVoxColours) : "");
    }

private:
    std::uint8_t index_for(Rgba colour) {
        std::optional<int> vacant;
        for (int index = kVoxColours; index > 0; --index) {
            if (!taken_[index]) vacant = index;
            if (taken_[index] && palette_[index - 1] == colour) return static_cast<std::uint8_t>(index);
        }
        if (!vacant) {
            merged_ = true;
            return static_cast<std::uint8_t>(
                1 + lossy::nearest_colour(colour, std::span(palette_).first(kVoxColours)));
        }
        taken_[*vacant] = true;
        palette_[*vacant - 1] = colour;
        return static_cast<std::uint8_t>(*vacant);
    }

    Palette palette_;
    std::vector<std::uint8_t> indices_;
    std::array<bool, kVoxColours + 1> taken_{};
    bool recoloured_ = false;
    bool merged_ = false;
};

/// The voxels of each model, as XYZI holds them, by its place in a grid of models.
using VoxModels = std::map<std::array<int, 3>, Bytes>;

VoxModels split_into_vox_models(const ChunkSource& source, const Census& census,
                                const VoxColouring& colouring, const SaveOptions& options) {
    const Box& box = census.box;
    VoxModels models;
    const Progress progress = detail::stage_of(options, detail::kCountedPercent, 100);
    detail::for_each_block(source, census, options.file, progress, [&](glm::ivec3 position, BlockId id) {
        const glm::ivec3 at(position.x - box.min.x, box.max.z - 1 - position.z, position.y - box.min.y);
        const glm::ivec3 place = at / kVoxModelSide;
        Bytes& voxels = models[{place.x, place.y, place.z}];
        for (int axis = 0; axis < 3; ++axis)
            voxels.push_back(static_cast<std::uint8_t>(at[axis] % kVoxModelSide));
        voxels.push_back(colouring.colour_index(id));
    });
    // Each model takes two nodes of the scene, and the root two more.
    if (2 * models.size() + 2 > limits::kVoxInstances)
        detail::fail_too_large(options.file, box,
                               fmt::format("voxatlas reads {} parts", limits::kVoxInstances));
    return models;
}

class VoxOutput {
public:
    VoxOutput& integers(std::initializer_list<std::int64_t> values) {
        for (const std::int64_t value : values) {
            for (int shift = 0; shift < 32; shift += 8)
                bytes_.push_back(static_cast<std::uint8_t>(value >> shift));
        }
        return *this;
    }
    VoxOutput& raw(ByteSpan more) {
        bytes_.insert(bytes_.end(), more.begin(), more.end());
        return *this;
    }
    VoxOutput& text(std::string_view value) { return integers({std::ssize(value)}).raw(as_bytes(value)); }
    VoxOutput& chunk(std::string_view kind, const VoxOutput& content) {
        return raw(as_bytes(kind)).integers({std::ssize(content.bytes_), 0}).raw(content.bytes_);
    }

    void reserve(std::size_t size) { bytes_.reserve(size); }

    /// Fills in the length of MAIN's children, which are all that follows it.
    [[nodiscard]] Bytes finish_file() {
        constexpr std::int64_t kHeaderBytes = 20;
        const VoxOutput length = VoxOutput().integers({std::ssize(bytes_) - kHeaderBytes});
        std::ranges::copy(length.bytes_, &bytes_[kHeaderBytes - length.bytes_.size()]);
        return std::move(bytes_);
    }

private:
    Bytes bytes_;
};

constexpr int kNoVoxAttributes = 0;

/// Node `id`, whose child is the node after it.
VoxOutput vox_transform_node(std::int64_t id, int layer, glm::ivec3 move) {
    constexpr int kReserved = -1, kFrames = 1, kFrameAttributes = 1;
    return VoxOutput()
        .integers({id, kNoVoxAttributes, id + 1, kReserved, layer, kFrames, kFrameAttributes})
        .text("_t")
        .text(fmt::format("{} {} {}", move.x, move.y, move.z));
}

/// A transform over a group, which holds a transform over a shape for each model.
void add_vox_scene(VoxOutput& out, const std::vector<glm::ivec3>& pivots) {
    const auto transform_id = [](std::int64_t model) { return 2 + 2 * model; };
    VoxOutput group;
    group.integers({1, kNoVoxAttributes, std::ssize(pivots)});
    for (int model = 0; model < std::ssize(pivots); ++model) group.integers({transform_id(model)});
    out.chunk("nTRN", vox_transform_node(0, -1, {0, 0, 0})).chunk("nGRP", group);
    for (int model = 0; model < std::ssize(pivots); ++model) {
        out.chunk("nTRN", vox_transform_node(transform_id(model), 0, pivots[model]));
        out.chunk("nSHP", VoxOutput().integers(
                              {transform_id(model) + 1, kNoVoxAttributes, 1, model, kNoVoxAttributes}));
    }
}

void add_vox_materials(VoxOutput& out, const BlockTable& blocks, const Census& census) {
    std::map<int, std::map<std::string, std::string>> by_colour;
    for (std::size_t id = 1; id < census.counts.size(); ++id) {
        if (census.counts[id] == 0 || blocks[id].tile_number == 0) continue;
        by_colour[blocks[id].tile_number].merge(detail::vox_attributes_of(vox_material_of(blocks[id].state)));
    }
    for (const auto& [colour, attributes] : by_colour) {
        if (attributes.empty()) continue;
        VoxOutput material;
        material.integers({colour, std::ssize(attributes)});
        for (const auto& [name, value] : attributes) material.text(name).text(value);
        out.chunk("MATL", material);
    }
}

void warn_of_vox_losses(const WorldFile& world, const VoxColouring& colouring, const SaveOptions& options) {
    std::string losses = colouring.loss();
    if (const std::string entities = lossy::entities_in_words(world); !entities.empty())
        losses += (losses.empty() ? "left out " : "; left out ") + entities;
    if (!losses.empty()) lossy::warn(options, "a .vox file holds only colours: " + losses);
}

}  // namespace

Bytes write_vox(const WorldFile& world, const SaveOptions& options) {
    const auto fits = [&](const Box& box, std::uint64_t blocks) {
        constexpr std::uint64_t kMostBlocks = 500'000'000;  // Four bytes each, under a signed 32-bit length.
        if (blocks > kMostBlocks)
            detail::fail_too_large(options.file, box,
                                   fmt::format("a .vox file holds {} blocks", kMostBlocks));
    };
    const Census census = detail::count_for_export(*world.source, options, fits);
    const VoxColouring colouring(world, census, options.theme);
    warn_of_vox_losses(world, colouring, options);

    const glm::ivec3 box_size = census.box.size(), size(box_size.x, box_size.z, box_size.y);
    const glm::ivec3 middle_of_floor(size.x / 2, size.y / 2, 0);  // Goes to the editor's origin.
    VoxModels models = split_into_vox_models(*world.source, census, colouring, options);

    constexpr int kVersion = 150;
    constexpr std::size_t kRoomPerModel = 256;
    VoxOutput chunks;
    chunks.reserve(4 * census.total() + kRoomPerModel * (models.size() + 1) + sizeof(Palette));
    chunks.raw(as_bytes("VOX ")).integers({kVersion}).raw(as_bytes("MAIN")).integers({0, 0});
    std::vector<glm::ivec3> pivots;
    for (auto& [place, voxels] : models) {
        const glm::ivec3 corner = glm::ivec3(place[0], place[1], place[2]) * kVoxModelSide;
        const glm::ivec3 model_size = glm::min(size - corner, kVoxModelSide);
        chunks.chunk("SIZE", VoxOutput().integers({model_size.x, model_size.y, model_size.z}));
        chunks.chunk("XYZI", VoxOutput().integers({std::ssize(voxels) / 4}).raw(voxels));
        voxels = Bytes();
        pivots.push_back(corner + model_size / 2 - middle_of_floor);
    }
    add_vox_scene(chunks, pivots);

    VoxOutput palette;
    for (const Rgba colour : colouring.palette())
        palette.raw(std::array{colour.r, colour.g, colour.b, colour.a});
    chunks.chunk("RGBA", palette);
    add_vox_materials(chunks, world.source->blocks(), census);
    return chunks.finish_file();
}

}  // namespace voxatlas
