#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <variant>

#include "voxatlas/packs/detail/model_file.hpp"
#include "voxatlas/packs/detail/pack.hpp"

namespace voxatlas::detail {

/// Why a model or a blockstate file cannot be used.
struct ModelFault {
    Problem problem;
    std::string cause;  ///< The same for all that one broken or absent file spoils.

    /// `file` names a model or texture that no pack has.
    [[nodiscard]] static ModelFault absent(const std::string& file, std::string_view kind,
                                           const std::string& name);
    [[nodiscard]] static ModelFault damaged(Problem problem);
};

/// A model with all that its parents give.
struct ResolvedModel {
    std::string file;
    std::shared_ptr<const ModelElements> elements;  ///< Null if the game's code draws it.
    std::map<std::string, TextureValue> textures;   ///< By variable. Faces with another are left out.
    bool occluded = true;
    std::optional<Pass> render_type;
    std::optional<ModelFault> fault;
};

/// Reads the models of a stack of packs, and beneath them the game's commonest parents, each file once.
class ModelLibrary {
public:
    explicit ModelLibrary(const PackStack& packs) : packs_(packs) {}

    [[nodiscard]] bool has(const std::string& name) const;

    /// `referrer` is the file that names it.
    [[nodiscard]] ResolvedModel resolve(const std::string& name, const std::string& referrer);

    /// What is wrong with its own file, if anything.
    [[nodiscard]] std::optional<ModelFault> fault_in(const std::string& name);

private:
    struct Entry {
        std::string file;
        std::variant<ModelFile, ModelFault> content;
    };

    /// Null if no pack has it.
    const Entry* read(const std::string& name);
    [[nodiscard]] std::string name_of_texture(const std::string& name) const;

    const PackStack& packs_;
    std::map<std::string, Entry> entries_;
};

}  // namespace voxatlas::detail
