#include "voxatlas/sprites/sprite_writer.hpp"

#include <fmt/format.h>

#include <utility>

#include "voxatlas/sprites/detail/fields.hpp"
#include "voxatlas/sprites/library_writer.hpp"

namespace voxatlas {
namespace {

Frame trim_callers_picture(const Image& picture, const std::filesystem::path& path, std::size_t index) {
    if (picture.width < 0 || picture.height < 0 ||
        picture.pixels.size() != static_cast<std::size_t>(picture.width) * picture.height) {
        throw Error(fmt::format("{}: a {}x{} picture cannot have {} pixels", detail::entry_label(path, index),
                                picture.width, picture.height, picture.pixels.size()));
    }
    return trim_frame(picture);
}

}  // namespace

SpriteWriter::SpriteWriter(std::filesystem::path path, std::unique_ptr<LibraryWriter> writer)
    : path_(std::move(path)), writer_(std::move(writer)) {}

SpriteWriter SpriteWriter::create(const std::filesystem::path& path) {
    return {path, LibraryWriter::create(path, {.threads = 1})};
}

SpriteWriter SpriteWriter::open(const std::filesystem::path& path, const Warn& warn) {
    return {path, LibraryWriter::open(path, {.threads = 1, .warn = warn})};
}

SpriteWriter::SpriteWriter(SpriteWriter&& other) noexcept = default;
SpriteWriter& SpriteWriter::operator=(SpriteWriter&& other) noexcept = default;
SpriteWriter::~SpriteWriter() = default;

std::size_t SpriteWriter::size() const { return writer_->size(); }

std::size_t SpriteWriter::add(const Image& picture, const NewFrameOptions& options) {
    const std::size_t index = size();
    if (options.pivot && writer_->version() == 1) detail::fail_in_version_1(path_, "pivots");
    Frame frame = trim_callers_picture(picture, path_, index);
    frame.info.name = options.name;
    frame.info.pivot = options.pivot;
    writer_->add(1, [&](std::size_t /*number*/) { return std::move(frame); });
    return index;
}

void SpriteWriter::replace(std::size_t index, const Image& picture) {
    writer_->replace(index, trim_callers_picture(picture, path_, index));
}

void SpriteWriter::remove(std::size_t index) { writer_->remove(index); }

void SpriteWriter::set_pivot(std::size_t index, std::optional<glm::vec2> pivot) {
    writer_->set_pivot(index, pivot);
}

void SpriteWriter::set_animation(const SpriteAnimation& animation) { writer_->set_animation(animation); }

void SpriteWriter::remove_animation(std::string_view name) { writer_->remove_animation(name); }

void SpriteWriter::commit() { writer_->commit(); }

}  // namespace voxatlas
