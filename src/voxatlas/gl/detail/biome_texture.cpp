#include "voxatlas/gl/detail/biome_texture.hpp"

#include <algorithm>
#include <array>

namespace voxatlas::gl::detail {
namespace {

constexpr int kBiomeUnit = 4;
constexpr int kBiomeSlotsInRow = 32;
constexpr int kBiomeSlotWidth = kBiomeTints * BiomeGrid::kSide;

}  // namespace

BiomeTexture::BiomeTexture(const Api& gl)
    : gl_(gl), texture_(gl), most_rows_(get_integer(gl, GL_MAX_TEXTURE_SIZE) / BiomeGrid::kSide), grids_(1) {}

void BiomeTexture::set_colours(BiomeColours colours) {
    colours_ = std::move(colours);
    rows_ = 0;  // So that all is uploaded again.
}

int BiomeTexture::set(LodKey column, const BiomeGrid& grid) {
    auto found = slots_.find(column);
    if (found == slots_.end()) {
        if (grid.empty()) return 0;
        if (free_slots_.empty()) {
            if (std::ssize(grids_) == std::ptrdiff_t{most_rows_} * kBiomeSlotsInRow) return 0;
            free_slots_.push_back(static_cast<int>(grids_.size()));
            grids_.emplace_back();
        }
        found = slots_.emplace(column, free_slots_.back()).first;
        free_slots_.pop_back();
    }
    grids_[found->second] = grid;
    changed_slots_.insert(found->second);
    return found->second;
}

void BiomeTexture::remove(LodKey column) {
    if (const auto slot = slots_.extract(column)) free_slots_.push_back(slot.mapped());
}

// This loses the texels.
void BiomeTexture::grow() {
    const int slots = static_cast<int>(grids_.size());
    rows_ = std::min(most_rows_, 2 * (slots / kBiomeSlotsInRow + 1));
    gl_.TexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, kBiomeSlotsInRow * kBiomeSlotWidth, rows_ * BiomeGrid::kSide,
                   0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
    gl_.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    gl_.TexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
    for (int slot = 0; slot < slots; ++slot) changed_slots_.insert(slot);
}

void BiomeTexture::upload(int slot, const BiomeColours& colours) const {
    std::array<Rgba, std::size_t{kBiomeSlotWidth} * BiomeGrid::kSide> texels;
    std::size_t next = 0;
    for (int z = -1; z <= kBiomeCellsAcross; ++z) {
        for (int tint = 1; tint <= kBiomeTints; ++tint) {
            for (int x = -1; x <= kBiomeCellsAcross; ++x)
                texels[next++] = colours.colour(grids_[slot].at({x, z}), static_cast<BiomeTint>(tint));
        }
    }
    gl_.TexSubImage2D(GL_TEXTURE_2D, 0, slot % kBiomeSlotsInRow * kBiomeSlotWidth,
                      slot / kBiomeSlotsInRow * BiomeGrid::kSide, kBiomeSlotWidth, BiomeGrid::kSide, GL_RGBA,
                      GL_UNSIGNED_BYTE, texels.data());
}

std::optional<BorrowedUnit> BiomeTexture::bind() {
    if (!colours_) return std::nullopt;
    bind_texture(gl_, 0, GL_TEXTURE_2D, texture_);
    reset_unpacking(gl_);
    if (std::ssize(grids_) > std::ptrdiff_t{rows_} * kBiomeSlotsInRow) grow();
    for (const int slot : changed_slots_) upload(slot, *colours_);
    changed_slots_.clear();
    return std::optional<BorrowedUnit>(std::in_place, gl_, kBiomeUnit, GL_TEXTURE_2D, texture_);
}

void BiomeTexture::describe(const Program& program) const {
    program.set("biome_colours", kBiomeUnit);
    program.set("biome_texel",
                1.0F / glm::vec2(kBiomeSlotsInRow * kBiomeSlotWidth, std::max(rows_, 1) * BiomeGrid::kSide));
}

}  // namespace voxatlas::gl::detail
