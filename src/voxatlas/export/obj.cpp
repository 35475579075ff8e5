#include "voxatlas/export/obj.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <zlib.h>

#include <array>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "voxatlas/codec/image_file.hpp"
#include "voxatlas/export/detail/output_stream.hpp"
#include "voxatlas/image/colour.hpp"

namespace voxatlas {
namespace {

constexpr std::size_t kLongestStem = 100;
constexpr std::string_view kMaterialsHeading = "# voxatlas\n";

bool is_plain_letter(char letter) {
    return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') ||
           (letter >= '0' && letter <= '9') || letter == '_';
}

std::string plain_stem(const std::string& stem) {
    std::string plain;
    for (const char letter : stem.substr(0, kLongestStem)) {
        // A leading '-' would read as an option of map_Kd, and a leading '.' hides a file.
        if (is_plain_letter(letter) || (!plain.empty() && (letter == '-' || letter == '.'))) {
            plain += letter;
        } else if (!plain.empty() && !plain.ends_with('_')) {
            plain += '_';
        }
    }
    if (plain == stem) return plain;
    return fmt::format("{}-{:08x}", plain.empty() ? "model" : plain,
                       crc32_z(0, as_bytes(stem).data(), stem.size()));
}

// A list of `vt` or `vn` lines. Few of a world's values differ, so each is written once.
template <std::size_t Size>
class ObjValueList {
public:
    explicit ObjValueList(std::string_view keyword) : keyword_(keyword) {}

    // From 1, as faces refer to it.
    std::uint32_t number_of(const std::array<float, Size>& value) {
        const auto [entry, is_new] = numbers_.try_emplace(value, numbers_.size() + 1);
        if (is_new) lines_ += fmt::format("{} {}\n", keyword_, fmt::join(value, " "));
        return entry->second;
    }

    [[nodiscard]] const std::string& lines() const { return lines_; }

private:
    std::string_view keyword_;
    std::map<std::array<float, Size>, std::uint32_t> numbers_;
    std::string lines_;
};

struct ObjVertex {
    std::uint32_t uv;
    std::uint32_t normal;
};

void write_positions(detail::OutputStream& out, const Model& model) {
    std::array<std::string, 256> srgb;
    for (std::size_t level = 0; level < srgb.size(); ++level)
        srgb[level] = fmt::format("{:.3g}", to_srgb(static_cast<float>(level) / 255) / 255.0);
    for (const VertexBuffers& buffers : model.passes) {
        for (std::size_t i = 0; i < buffers.positions.size(); ++i) {
            const glm::dvec3 place = glm::dvec3(model.origin) + glm::dvec3(buffers.positions[i]);
            const Rgba colour = buffers.colours[i];
            out.print("v {} {} {} {} {} {}\n", place.x, place.y, place.z, srgb[colour.r], srgb[colour.g],
                      srgb[colour.b]);
        }
    }
}

// Returns the lines that each vertex refers to, in the order of the positions.
std::vector<ObjVertex> write_uvs_and_normals(detail::OutputStream& out, const Model& model) {
    ObjValueList<2> uvs("vt");
    ObjValueList<3> normals("vn");
    std::vector<ObjVertex> vertices;
    for (const VertexBuffers& buffers : model.passes) {
        for (std::size_t i = 0; i < buffers.positions.size(); ++i) {
            const glm::vec2 uv = buffers.uvs[i / 4].corners[i % 4];
            const glm::vec3 normal = buffers.normals[i];
            vertices.push_back(
                {uvs.number_of({uv.x, uv.y}), normals.number_of({normal.x, normal.y, normal.z})});
        }
    }
    out.write(as_bytes(uvs.lines()));
    out.write(as_bytes(normals.lines()));
    return vertices;
}

void write_triangles(detail::OutputStream& out, const Model& model, std::span<const ObjVertex> vertices) {
    std::size_t first = 0;
    for (int pass = 0; pass < kPasses; ++pass) {
        const std::vector<std::uint32_t>& indices = model.passes[pass].indices;
        if (!indices.empty()) out.print("usemtl {}\n", kMaterialNames[pass]);
        for (std::size_t i = 0; i < indices.size(); i += 3) {
            const std::size_t a = first + indices[i];
            const std::size_t b = first + indices[i + 1];
            const std::size_t c = first + indices[i + 2];
            out.print("f {}/{}/{} {}/{}/{} {}/{}/{}\n", a + 1, vertices[a].uv, vertices[a].normal, b + 1,
                      vertices[b].uv, vertices[b].normal, c + 1, vertices[c].uv, vertices[c].normal);
        }
        first += model.passes[pass].positions.size();
    }
}

void write_materials(detail::OutputStream& out, const Model& model, const std::string& atlas_name) {
    out.write(as_bytes(kMaterialsHeading));
    for (int pass = 0; pass < kPasses; ++pass) {
        if (model.passes[pass].indices.empty()) continue;
        out.print("\nnewmtl {}\nKd 1 1 1\nKs 0 0 0\nillum 1\nmap_Kd {}\n", kMaterialNames[pass], atlas_name);
        if (static_cast<Pass>(pass) != Pass::opaque) out.print("map_d {}\n", atlas_name);
    }
}

}  // namespace

bool ObjSideFiles::are_ours() const { return file_starts_with(materials, kMaterialsHeading); }

ObjSideFiles side_files_of(const std::filesystem::path& obj) {
    const std::string stem = plain_stem(obj.stem().string());
    // Not "house.png", which is likely to be a picture of the house.
    return {obj.parent_path() / (stem + ".mtl"), obj.parent_path() / (stem + "_atlas.png")};
}

void write_obj(const std::filesystem::path& path, const Model& model) {
    const ObjSideFiles side_files = side_files_of(path);
    detail::OutputStream obj(path);
    detail::OutputStream materials(side_files.materials);
    detail::OutputStream atlas(side_files.atlas);

    obj.print("# voxatlas\nmtllib {}\no world\n", side_files.materials.filename().string());
    write_positions(obj, model);
    write_triangles(obj, model, write_uvs_and_normals(obj, model));
    write_materials(materials, model, side_files.atlas.filename().string());
    atlas.write(encode_png(model.atlas));

    // None replaces an old file until all are fully written.
    const std::array streams{&atlas, &materials, &obj};
    for (detail::OutputStream* stream : streams) stream->flush();
    for (detail::OutputStream* stream : streams) stream->commit();
}

}  // namespace voxatlas
