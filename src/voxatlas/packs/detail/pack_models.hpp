#pragma once

#include <map>
#include <mutex>
#include <set>
#include <string>
#include <vector>

#include "voxatlas/packs/detail/alpha_map.hpp"
#include "voxatlas/packs/detail/blockstate_file.hpp"
#include "voxatlas/packs/detail/model_library.hpp"

namespace voxatlas::detail {

/// The blockstates and models of a stack of packs. All are read at the start, since the atlas must hold their
/// textures; a state is baked only when it is asked for.
class PackModels final : public ModelSource {
public:
    /// Keeps nothing of `packs`.
    /// @throws Error if the models show more textures than the limit.
    PackModels(const PackStack& packs, const ThemeOptions& options);

    [[nodiscard]] std::optional<BlockModel> model_of(const BlockState& state) const override;
    [[nodiscard]] std::vector<std::string> blocks() const override;

    /// Those that its sound models show: in all, or for one block.
    [[nodiscard]] std::set<std::string> textures() const;
    [[nodiscard]] std::set<std::string> textures_of(const std::string& block) const;

    /// Call it once, before any state is asked for. A model that shows a texture that `theme` lacks is
    /// broken.
    void use_textures_of(const Theme& theme);

    /// One for each file that is broken or absent.
    [[nodiscard]] std::vector<Problem> problems() const;

private:
    /// One pack's blockstate file for a block.
    struct Definition {
        std::string file;
        BlockstateFile states;
        bool takes_likely_defaults = true;
        std::optional<ModelFault> fault;
    };

    void read_blockstates(const Pack& pack, ModelLibrary& library);
    void resolve_models(Definition& definition, bool has_old_names, ModelLibrary& library);
    [[nodiscard]] std::optional<BlockModel> model_from(const Definition& definition, BlockState state) const;
    [[nodiscard]] std::vector<ModelFace> bake_choice(const ModelChoice& choice) const;
    void warn_once(const ModelFault& fault) const;

    std::string top_pack_;
    std::map<std::string, std::vector<Definition>> definitions_;  // By block; the top pack's first.
    std::map<std::string, ResolvedModel> models_;
    std::map<std::string, AlphaMap> alpha_maps_;  // By texture.
    std::vector<ModelFault> unused_faults_;

    Warn warn_;
    mutable std::mutex mutex_;
    mutable std::set<std::string> warned_;
};

}  // namespace voxatlas::detail
