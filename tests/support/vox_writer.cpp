#include "support/vox_writer.hpp"

namespace voxatlas::test {
namespace {

Bytes vox_dictionary(const VoxWriter::Attributes& attributes) {
    ByteWriter out;
    out.little(4, {std::ssize(attributes)});
    for (const auto& [key, value] : attributes)
        out.little(4, {std::ssize(key)}).text(key).little(4, {std::ssize(value)}).text(value);
    return out.bytes();
}

}  // namespace

VoxWriter& VoxWriter::model(glm::ivec3 size, const std::vector<Voxel>& voxels) {
    chunk("SIZE", ByteWriter().little(4, {size.x, size.y, size.z}).bytes());
    ByteWriter body;
    body.little(4, {std::ssize(voxels)});
    for (const Voxel& voxel : voxels) body.little(1, {voxel.x, voxel.y, voxel.z, voxel.colour});
    return chunk("XYZI", body.bytes());
}

VoxWriter& VoxWriter::transform(int id, const Transform& node) {
    ByteWriter body;
    body.little(4, {id}).raw(vox_dictionary(node.attributes));
    body.little(4, {node.child, -1, node.layer, std::ssize(node.frames)});
    for (const Attributes& frame : node.frames) body.raw(vox_dictionary(frame));
    return chunk("nTRN", body.bytes());
}

VoxWriter& VoxWriter::group(int id, const std::vector<int>& children, const Attributes& attributes) {
    ByteWriter body;
    body.little(4, {id}).raw(vox_dictionary(attributes)).little(4, {std::ssize(children)});
    for (const int child : children) body.little(4, {child});
    return chunk("nGRP", body.bytes());
}

VoxWriter& VoxWriter::shape(int id, const std::vector<ShapeFrame>& frames) {
    ByteWriter body;
    body.little(4, {id}).raw(vox_dictionary({})).little(4, {std::ssize(frames)});
    for (const ShapeFrame& frame : frames)
        body.little(4, {frame.model}).raw(vox_dictionary(frame.attributes));
    return chunk("nSHP", body.bytes());
}

VoxWriter& VoxWriter::layer(int id, const Attributes& attributes) {
    return chunk("LAYR",
                 ByteWriter().little(4, {id}).raw(vox_dictionary(attributes)).little(4, {-1}).bytes());
}

VoxWriter& VoxWriter::material(int colour, const Attributes& attributes) {
    return chunk("MATL", ByteWriter().little(4, {colour}).raw(vox_dictionary(attributes)).bytes());
}

VoxWriter& VoxWriter::chunk(std::string_view kind, ByteSpan body) {
    chunks_.text(kind).little(4, {std::ssize(body), 0}).raw(body);
    return *this;
}

Bytes VoxWriter::bytes() const {
    const Bytes& children = chunks_.bytes();
    return ByteWriter()
        .text("VOX ")
        .little(4, {150})
        .text("MAIN")
        .little(4, {0, std::ssize(children)})
        .raw(children)
        .bytes();
}

}  // namespace voxatlas::test
