#pragma once

#include <optional>
#include <set>
#include <unordered_map>
#include <vector>

#include "voxatlas/gl/detail/objects.hpp"
#include "voxatlas/look/biome_colours.hpp"
#include "voxatlas/world/biome_grid.hpp"

namespace voxatlas::gl::detail {

/// The biome colours of every column that has biomes, each in one slot of a texture. `shaders/biomes.glsl`
/// has the layout. Slot 0 stands for none.
class BiomeTexture {
public:
    explicit BiomeTexture(const Api& gl);

    void set_colours(BiomeColours colours);

    /// Returns the column's slot, which stays the same until it is removed. If the texture is full, that is
    /// 0.
    int set(LodKey column, const BiomeGrid& grid);
    void remove(LodKey column);
    [[nodiscard]] bool empty() const { return slots_.empty(); }

    /// Uploads what has changed. Gives nothing before set_colours().
    [[nodiscard]] std::optional<BorrowedUnit> bind();
    /// Sets the uniforms of the program that is in use.
    void describe(const Program& program) const;

private:
    void grow();
    void upload(int slot, const BiomeColours& colours) const;

    const Api& gl_;
    Texture texture_;
    int most_rows_;  // Of slots.
    int rows_ = 0;
    std::optional<BiomeColours> colours_;
    std::unordered_map<LodKey, int, LodHash> slots_;
    std::vector<BiomeGrid> grids_;  // By slot.
    std::vector<int> free_slots_;
    std::set<int> changed_slots_;
};

}  // namespace voxatlas::gl::detail
