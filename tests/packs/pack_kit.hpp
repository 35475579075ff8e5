#pragma once

#include <fmt/format.h>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "packs/theme_fixture.hpp"

namespace voxatlas::test {

/// The files of a resource pack. A name with no namespace is in "kit".
class PackKit {
public:
    PackKit& file(const std::string& path, std::string_view text) { return add(path, bytes_of(text)); }
    PackKit& model(std::string_view name, std::string_view json) {
        return file(path_of("models", name) + ".json", json);
    }
    PackKit& states(std::string_view name, std::string_view json) {
        return file(path_of("blockstates", name) + ".json", json);
    }
    PackKit& texture(std::string_view name, Bytes png) {
        return add(path_of("textures", name) + ".png", std::move(png));
    }
    /// A block with one model, of the same name.
    PackKit& block(std::string_view name, std::string_view json) {
        const std::string_view name_space = name.find(':') == std::string_view::npos ? "kit:" : "";
        return model(name, json)
            .states(name, fmt::format(R"({{"variants": {{"": {{"model": "{}{}"}}}}}})", name_space, name));
    }

    FileSet files;

private:
    static std::string path_of(std::string_view kind, std::string_view name) {
        const std::size_t colon = name.find(':');
        return fmt::format("assets/{}/{}/{}", colon == std::string_view::npos ? "kit" : name.substr(0, colon),
                           kind, name.substr(colon + 1));
    }
    PackKit& add(const std::string& path, Bytes bytes) {
        files[path] = std::move(bytes);
        return *this;
    }
};

inline std::string cube_of(std::string_view texture) {
    return fmt::format(R"({{"parent": "block/cube_all", "textures": {{"all": "{}"}}}})", texture);
}

class PackKitTest : public ThemeTest {
protected:
    /// The first pack is the top one.
    void open(const std::vector<PackKit>& packs, ThemeOptions options = {}) {
        for (const PackKit& pack : packs)
            options.bases.push_back(
                write_zip(folder_ / fmt::format("{}.zip", options.bases.size()), pack.files));
        options.warn = [this](const std::string& warning) { warnings_.push_back(warning); };
        loaded_ = load_theme({}, options);
    }

    [[nodiscard]] std::optional<BlockModel> model_of(std::string_view state) const {
        return loaded_.theme.registry->options().models->model_of(BlockState::parse(state));
    }
    [[nodiscard]] std::vector<ModelFace> faces_of(std::string_view state) const {
        return model_of(state).value().parts.at(0).at(0).faces;
    }
    [[nodiscard]] std::string name_of(std::string_view state) const { return model_of(state).value().name; }

    LoadedTheme loaded_;
    std::vector<std::string> warnings_;
};

}  // namespace voxatlas::test
