#include "voxatlas/packs/detail/pack_models.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cstdint>

#include "voxatlas/packs/detail/json_fields.hpp"
#include "voxatlas/packs/detail/texture_names.hpp"

namespace voxatlas::detail {
namespace {

template <class File, class Visit>
void for_each_choice(File& states, Visit visit) {
    for (auto* cases : {&states.variants, &states.multipart}) {
        for (auto& one : *cases) {
            for (auto& choice : one.choices) visit(choice);
        }
    }
}

// Before version 1.13, a variant named its model without this folder.
std::string in_block_folder(std::string model) { return model.insert(model.find(':') + 1, "block/"); }

std::string list_for_display(const std::set<std::string>& names) {
    constexpr std::size_t kMostNames = 3;
    std::vector<std::string> listed(names.begin(), names.end());
    if (listed.size() > kMostNames) {
        listed.resize(kMostNames);
        listed.push_back(fmt::format("{} more", names.size() - kMostNames));
    }
    return fmt::to_string(fmt::join(listed, ", "));
}

}  // namespace

PackModels::PackModels(const PackStack& packs, const ThemeOptions& options)
    : top_pack_(packs.front().name), warn_(options.warn) {
    ModelLibrary library(packs);
    for (const Pack& pack : packs) read_blockstates(pack, library);
    if (const std::size_t count = textures().size(); count > limits::kPackTextures) {
        throw Error(fmt::format("{}: its models show {} textures, and the limit is {}", top_pack_, count,
                                limits::kPackTextures));
    }
    if (!options.review) return;
    for (const auto& [name, file] : packs.front().resources.models) {
        std::optional<ModelFault> fault = library.fault_in(name);
        if (fault) unused_faults_.push_back(*std::move(fault));
    }
}

void PackModels::read_blockstates(const Pack& pack, ModelLibrary& library) {
    const bool old = pack.has_old_names();
    for (const auto& [name, file] : pack.resources.blockstates) {
        std::string block = TextureNames::builtin().current_block_name(name, old);
        if (!old && pack.resources.blockstates.contains(block)) block = name;
        // An old file may test a property that the block has lost, and would then give all states one look.
        Definition definition{.file = file->full_name,
                              .takes_likely_defaults = !old || !name.starts_with("minecraft:")};
        try {
            const Bytes bytes = pack.tree->read(*file, limits::kTextBytes);
            definition.states =
                read_blockstate_file(parse_pack_json(bytes, definition.file), definition.file);
        } catch (const Error& error) {
            definition.fault = ModelFault::damaged(unreadable(*file, error.what()));
        }
        resolve_models(definition, old, library);
        definitions_[block].push_back(std::move(definition));
    }
}

void PackModels::resolve_models(Definition& definition, bool has_old_names, ModelLibrary& library) {
    for_each_choice(definition.states, [&](ModelChoice& choice) {
        if (!library.has(choice.model)) {
            const bool has_folder = choice.model.find(":block/") != std::string::npos;
            const std::string longer = in_block_folder(choice.model);
            if (library.has(longer) || (has_old_names && !has_folder)) choice.model = longer;
        }
        if (!models_.contains(choice.model))
            models_[choice.model] = library.resolve(choice.model, definition.file);
    });
}

std::vector<std::string> PackModels::blocks() const {
    std::vector<std::string> names;
    for (const auto& [name, definitions] : definitions_) names.push_back(name);
    return names;
}

std::set<std::string> PackModels::textures() const {
    std::set<std::string> names;
    for (const auto& [name, model] : models_) {
        for (const auto& [variable, value] : model.textures) names.insert(value.name);
    }
    return names;
}

std::set<std::string> PackModels::textures_of(const std::string& block) const {
    std::set<std::string> names;
    const auto found = definitions_.find(block);
    if (found == definitions_.end()) return names;
    for_each_choice(found->second.front().states, [&](const ModelChoice& choice) {
        for (const auto& [variable, value] : models_.at(choice.model).textures) names.insert(value.name);
    });
    return names;
}

void PackModels::use_textures_of(const Theme& theme) {
    for (auto& [name, model] : models_) {
        for (const auto& [variable, value] : model.textures) {
            if (!theme.textures.contains(value.name))
                model.fault = ModelFault::absent(model.file, "texture", value.name);
        }
    }
    if (theme.atlas.image.pixels.empty()) return;
    for (const std::string& texture : textures()) {
        if (!theme.textures.contains(texture)) continue;
        const AtlasArea area = theme.look_of(Block(), Material{texture}).area;
        alpha_maps_.emplace(texture, AlphaMap(theme.art_of(area).frames));
    }
}

std::vector<Problem> PackModels::problems() const {
    std::vector<Problem> problems;
    std::set<std::string> causes;
    // Nobody is about to mend a zip or a base, so the window need not keep showing their faults.
    std::error_code error;
    const bool is_being_edited = std::filesystem::is_directory(top_pack_, error);
    const auto add = [&](const std::optional<ModelFault>& fault, bool is_used) {
        if (!fault || !causes.insert(fault->cause).second) return;
        Problem& problem = problems.emplace_back(fault->problem);
        // With nobody to tell later, all must be said now.
        const bool is_the_artists =
            problem.lost_art && is_being_edited && is_in_pack(problem.file, top_pack_);
        problem.lost_art = is_used && (!warn_ || is_the_artists);
        problem.deferred = static_cast<bool>(warn_);
    };
    for (const auto& [block, definitions] : definitions_) {
        for (const Definition& definition : definitions) add(definition.fault, true);
    }
    for (const auto& [name, model] : models_) add(model.fault, true);
    for (const ModelFault& fault : unused_faults_) add(fault, false);
    return problems;
}

void PackModels::warn_once(const ModelFault& fault) const {
    const std::scoped_lock lock(mutex_);
    if (warn_ && warned_.insert(fault.cause).second) warn_(fault.problem.text());
}

std::optional<BlockModel> PackModels::model_of(const BlockState& state) const {
    const auto found = definitions_.find(state.name);
    if (found == definitions_.end()) return std::nullopt;
    for (const Definition& definition : found->second) {
        if (definition.fault) warn_once(*definition.fault);
        if (std::optional<BlockModel> model = model_from(definition, state)) return model;
    }
    return std::nullopt;
}

std::optional<BlockModel> PackModels::model_from(const Definition& definition, BlockState state) const {
    if (definition.takes_likely_defaults)
        state.properties.insert(definition.states.likely_defaults.begin(),
                                definition.states.likely_defaults.end());
    const auto parts = definition.states.parts_of(state);
    if (!parts) return std::nullopt;

    std::int64_t faces = 0;
    std::set<std::string> names;
    for (const ModelChoices* choices : *parts) {
        for (const ModelChoice& choice : *choices) {
            const ResolvedModel& resolved = models_.at(choice.model);
            if (resolved.fault) {
                warn_once(*resolved.fault);
                return std::nullopt;
            }
            // An element with no faces is work all the same.
            if (resolved.elements)
                faces +=
                    std::max<std::int64_t>(resolved.elements->faces, std::ssize(resolved.elements->elements));
            names.insert(choice.model);
        }
    }
    if (faces > limits::kStateFaces) {
        const std::string message =
            fmt::format("gives a state {} faces, and the limit is {}", faces, limits::kStateFaces);
        warn_once(ModelFault::damaged({definition.file, message}));
        return std::nullopt;
    }

    BlockModel model{.name = list_for_display(names)};
    for (const ModelChoices* choices : *parts) {
        BlockModel::Part& part = model.parts.emplace_back();
        for (const ModelChoice& choice : *choices) part.push_back({bake_choice(choice), choice.weight});
    }
    return model;
}

std::vector<ModelFace> PackModels::bake_choice(const ModelChoice& choice) const {
    const ResolvedModel& model = models_.at(choice.model);
    if (!model.elements) return {};
    const glm::mat3 turn = clockwise_turn(glm::vec3(90 * choice.quarter_turns));
    std::vector<ModelFace> faces = bake(model.elements->elements, turn, choice.uv_lock);
    std::erase_if(faces,
                  [&](const ModelFace& face) { return !model.textures.contains(face.material.texture); });
    for (ModelFace& face : faces) {
        const TextureValue& texture = model.textures.at(face.material.texture);
        const auto alpha = alpha_maps_.find(texture.name);
        const Pass of_texels =
            alpha == alpha_maps_.end() ? Pass::opaque : alpha->second.pass_between(face.uvs[0], face.uvs[2]);
        face.material.texture = texture.name;
        face.occluded = model.occluded;
        face.pass = model.render_type.value_or(texture.translucent ? Pass::blended : of_texels);
        // A face with no holes is the same when it is cut out, and as an opaque one it hides its neighbours.
        if (face.pass == Pass::cutout && of_texels == Pass::opaque) face.pass = Pass::opaque;
    }
    return faces;
}

}  // namespace voxatlas::detail
