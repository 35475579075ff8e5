#pragma once

#include <cstdint>
#include <mutex>
#include <optional>
#include <span>
#include <string_view>

#include "voxatlas/sprites/detail/name_table.hpp"
#include "voxatlas/sprites/detail/v2_index.hpp"
#include "voxatlas/sprites/sprite_animation.hpp"

/// The optional block of pivots and animations in a version 2 library, as docs/sprite-formats.md gives it.
namespace voxatlas::detail {

/// Reads and checks each part when it is asked for. Borrows the file and the index. Safe from several
/// threads.
class V2AnimationBlock {
public:
    V2AnimationBlock(const File& file, const V2State& state, const V2Index& index)
        : file_(&file), state_(state), index_(&index) {}

    [[nodiscard]] std::optional<glm::vec2> pivot(std::size_t entry) const;
    [[nodiscard]] std::size_t size() const { return footer().animations; }
    [[nodiscard]] SpriteAnimation animation(std::size_t number) const;
    [[nodiscard]] std::optional<std::size_t> find(std::string_view name) const;

private:
    /// All zero if there is no block.
    struct Footer {
        std::uint64_t block_position = 0;
        std::uint64_t records_position = 0;
        std::uint32_t pivots = 0;
        std::uint32_t animations = 0;
    };
    struct Record;

    [[nodiscard]] Footer footer() const;
    [[nodiscard]] Footer read_footer() const;
    [[nodiscard]] Record record(std::size_t number) const;

    const File* file_;
    V2State state_;
    const V2Index* index_;
    mutable std::mutex mutex_;
    mutable std::optional<Footer> footer_;
    mutable NameTable names_;
};

/// The block as it would stand at `position`. Empty if there is no pivot and no animation.
[[nodiscard]] Bytes v2_animation_block_bytes(std::uint64_t position, std::span<const V2Entry> entries,
                                             std::span<const SpriteAnimation> animations);

}  // namespace voxatlas::detail
