// The format: https://registry.khronos.org/glTF/specs/2.0/glTF-2.0.html
#include "voxatlas/export/gltf.hpp"

#include <fmt/format.h>

#include <array>
#include <bit>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <string_view>

#include "voxatlas/codec/image_file.hpp"
#include "voxatlas/core/error.hpp"
#include "voxatlas/export/detail/output_stream.hpp"

namespace voxatlas {
namespace {

static_assert(std::endian::native == std::endian::little, "buffers are written as they lie in memory");
static_assert(sizeof(glm::vec3) == 12 && sizeof(FaceUvs) == 32 && sizeof(Rgba) == 4);

using Json = nlohmann::ordered_json;

// glTF takes these numbers from OpenGL.
constexpr int kUnsignedByte = 5121;
constexpr int kUnsignedInt = 5125;
constexpr int kFloat = 5126;
constexpr int kVertexTarget = 34962;
constexpr int kIndexTarget = 34963;
constexpr int kNearest = 9728;
constexpr int kClampToEdge = 33071;

constexpr std::uint32_t kGlbMagic = 0x46546C67;     // "glTF"
constexpr std::uint32_t kJsonChunk = 0x4E4F534A;    // "JSON"
constexpr std::uint32_t kBinaryChunk = 0x004E4942;  // "BIN"
constexpr std::uint32_t kGlbVersion = 2;
constexpr std::uint64_t kGlbHeaderBytes = 12;
constexpr std::uint64_t kChunkHeaderBytes = 8;

constexpr std::array<std::string_view, kPasses> kAlphaModes{"OPAQUE", "MASK", "BLEND"};

template <class Container>
ByteSpan memory_of(const Container& items) {
    return {reinterpret_cast<const std::uint8_t*>(items.data()), items.size() * sizeof(items[0])};
}

std::size_t padded(std::size_t bytes) { return (bytes + 3) / 4 * 4; }

template <class Vector>
Json json_of(Vector vector) {
    return {vector.x, vector.y, vector.z};
}

// Lists what write_buffers() will write, in the same order.
class GltfDocument {
public:
    GltfDocument(const Model& model, std::size_t png_bytes) {
        json_["asset"] = {{"version", "2.0"}, {"generator", "voxatlas"}};
        json_["scene"] = 0;
        add("scenes", {{"nodes", Json::array({0})}});

        Json primitives = Json::array();
        for (int pass = 0; pass < kPasses; ++pass) {
            if (!model.passes[pass].indices.empty())
                primitives.push_back(primitive_of(model.passes[pass], pass));
        }
        Json node{{"name", "world"}};
        if (!primitives.empty())
            node["mesh"] = add("meshes", {{"name", "world"}, {"primitives", primitives}});
        if (model.origin != glm::ivec3(0)) node["translation"] = json_of(model.origin);
        add("nodes", node);

        add_texture(png_bytes);
        add("buffers", {{"byteLength", buffer_bytes_}});
    }

    [[nodiscard]] std::string text() const { return json_.dump(); }
    [[nodiscard]] std::uint64_t buffer_bytes() const { return buffer_bytes_; }

private:
    std::size_t add(const char* list, Json item) {
        json_[list].push_back(std::move(item));
        return json_[list].size() - 1;
    }

    std::size_t add_view(std::size_t bytes, std::optional<int> target) {
        Json view{{"buffer", 0}, {"byteOffset", buffer_bytes_}, {"byteLength", bytes}};
        if (target) view["target"] = *target;
        buffer_bytes_ += bytes;
        return add("bufferViews", view);
    }

    std::size_t add_accessor(ByteSpan data, int target, std::size_t count, const char* type, int component,
                             const Json& more = Json::object()) {
        Json accessor{{"bufferView", add_view(data.size(), target)},
                      {"count", count},
                      {"type", type},
                      {"componentType", component}};
        accessor.update(more);
        return add("accessors", accessor);
    }

    std::size_t add_material(int pass) {
        return add("materials",
                   {{"name", kMaterialNames[pass]},
                    {"pbrMetallicRoughness", {{"baseColorTexture", {{"index", 0}}}, {"metallicFactor", 0}}},
                    {"alphaMode", kAlphaModes[pass]},
                    {"doubleSided", static_cast<Pass>(pass) == Pass::blended}});
    }

    void add_texture(std::size_t png_bytes) {
        // No mip levels: those that a viewer makes would mix neighbouring tiles.
        const std::size_t sampler = add("samplers", {{"magFilter", kNearest},
                                                     {"minFilter", kNearest},
                                                     {"wrapS", kClampToEdge},
                                                     {"wrapT", kClampToEdge}});
        const std::size_t image =
            add("images",
                {{"name", "atlas"}, {"mimeType", "image/png"}, {"bufferView", add_view(png_bytes, {})}});
        add("textures", {{"sampler", sampler}, {"source", image}});
    }

    Json primitive_of(const VertexBuffers& buffers, int pass) {
        glm::vec3 low = buffers.positions.front();
        glm::vec3 high = low;
        for (const glm::vec3& position : buffers.positions) {
            low = glm::min(low, position);
            high = glm::max(high, position);
        }
        const std::size_t count = buffers.positions.size();
        const Json attributes{
            {"POSITION", add_accessor(memory_of(buffers.positions), kVertexTarget, count, "VEC3", kFloat,
                                      {{"min", json_of(low)}, {"max", json_of(high)}})},
            {"NORMAL", add_accessor(memory_of(buffers.normals), kVertexTarget, count, "VEC3", kFloat)},
            {"TEXCOORD_0", add_accessor(memory_of(buffers.uvs), kVertexTarget, count, "VEC2", kFloat)},
            {"COLOR_0", add_accessor(memory_of(buffers.colours), kVertexTarget, count, "VEC4", kUnsignedByte,
                                     {{"normalized", true}})}};
        return {{"attributes", attributes},
                {"indices", add_accessor(memory_of(buffers.indices), kIndexTarget, buffers.indices.size(),
                                         "SCALAR", kUnsignedInt)},
                {"material", add_material(pass)}};
    }

    Json json_;
    std::uint64_t buffer_bytes_ = 0;
};

void write_buffers(detail::OutputStream& out, const Model& model, ByteSpan png) {
    for (const VertexBuffers& buffers : model.passes) {
        out.write(memory_of(buffers.positions));
        out.write(memory_of(buffers.normals));
        for (FaceUvs face : buffers.uvs) {
            for (glm::vec2& uv : face.corners) uv.y = 1 - uv.y;  // glTF's v grows downward.
            out.write(memory_of(face.corners));
        }
        out.write(memory_of(buffers.colours));
        out.write(memory_of(buffers.indices));
    }
    out.write(png);
}

void write_words(detail::OutputStream& out, std::initializer_list<std::uint64_t> words) {
    for (const std::uint64_t word : words) out.write(memory_of(std::array{static_cast<std::uint32_t>(word)}));
}

}  // namespace

void write_glb(const std::filesystem::path& path, const Model& model) {
    const Bytes png = encode_png(model.atlas);
    const GltfDocument document(model, png.size());
    std::string json = document.text();
    json.resize(padded(json.size()), ' ');
    const std::uint64_t binary_bytes = padded(document.buffer_bytes());
    const std::uint64_t length = kGlbHeaderBytes + 2 * kChunkHeaderBytes + json.size() + binary_bytes;
    if (length > kMaxModelBytes) {
        throw Error(
            fmt::format("{}: would be {} bytes long, and a .glb holds 4 GiB; export a part with --bounds",
                        path.string(), length));
    }

    detail::OutputStream out(path);
    write_words(out, {kGlbMagic, kGlbVersion, length, json.size(), kJsonChunk});
    out.write(as_bytes(json));
    write_words(out, {binary_bytes, kBinaryChunk});
    write_buffers(out, model, png);
    out.write(Bytes(binary_bytes - document.buffer_bytes()));
    out.commit();
}

}  // namespace voxatlas
