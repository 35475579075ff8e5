#include "voxatlas/atlas/rect_packer.hpp"

#include <vector>

// Private to this file, so that it cannot clash with the copy in Dear ImGui or in the caller's program.
#define STBRP_STATIC
#define STB_RECT_PACK_IMPLEMENTATION
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wunused-function"
#include <stb_rect_pack.h>

#include "voxatlas/image/editing.hpp"
#pragma GCC diagnostic pop

namespace voxatlas {

struct RectPacker::Skyline {
    stbrp_context context{};
    std::vector<stbrp_node> nodes;
};

RectPacker::RectPacker(int width, int height) : skyline_(std::make_unique<Skyline>()) {
    skyline_->nodes.resize(width);
    stbrp_init_target(&skyline_->context, width, height, skyline_->nodes.data(), width);
}

RectPacker::RectPacker(RectPacker&& other) noexcept = default;
RectPacker& RectPacker::operator=(RectPacker&& other) noexcept = default;
RectPacker::~RectPacker() = default;

std::optional<Rect> RectPacker::place(int width, int height) {
    stbrp_rect rect{.w = width, .h = height};
    if (stbrp_pack_rects(&skyline_->context, &rect, 1) == 0) return std::nullopt;
    return Rect{rect.x, rect.y, width, height};
}

}  // namespace voxatlas
