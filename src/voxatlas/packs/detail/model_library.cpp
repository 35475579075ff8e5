#include "voxatlas/packs/detail/model_library.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <span>
#include <vector>

#include "voxatlas/core/assets.hpp"
#include "voxatlas/packs/detail/json_fields.hpp"
#include "voxatlas/packs/detail/texture_names.hpp"

namespace voxatlas::detail {
namespace {

using ParentChain = std::span<const ModelFile* const>;  // The child first.

const std::map<std::string, ModelFile>& common_parents() {
    static const auto kParents = [] {
        constexpr std::string_view kFile = "assets/packs/common_parents.json";
        const nlohmann::json root = parse_pack_json(embedded_file(kFile), kFile);
        std::map<std::string, ModelFile> parents;
        for (const auto& [name, model] : root.items())
            parents[resource_name(name)] = read_model_file(model, kFile);
        return parents;
    }();
    return kParents;
}

const TextureValue* value_in(ParentChain chain, const std::string& variable) {
    for (const ModelFile* model : chain) {
        if (const auto found = model->textures.find(variable); found != model->textures.end())
            return &found->second;
    }
    return nullptr;
}

// The texture that a variable leads to. If it leads to none, the name is that of the last variable, with "#".
TextureValue follow_variable(ParentChain chain, const std::string& variable) {
    TextureValue value{'#' + variable};
    for (int step = 0; step < limits::kModelParents && value.name.starts_with('#'); ++step) {
        const TextureValue* next = value_in(chain, value.name.substr(1));
        if (next == nullptr) break;
        value = {next->name, value.translucent || next->translucent};
    }
    return value;
}

void inherit(ParentChain chain, ResolvedModel& resolved) {
    std::string loader;
    for (auto parent = chain.rbegin(); parent != chain.rend(); ++parent) {
        const ModelFile& model = **parent;
        if (model.elements) resolved.elements = model.elements;
        if (model.occluded) resolved.occluded = *model.occluded;
        if (model.render_type) resolved.render_type = model.render_type;
        if (!model.loader.empty()) loader = model.loader;
    }
    if (resolved.elements || loader.empty()) return;
    resolved.fault =
        ModelFault::damaged({resolved.file, fmt::format("only a mod's code ({}) can read it", loader)});
}

}  // namespace

ModelFault ModelFault::absent(const std::string& file, std::string_view kind, const std::string& name) {
    const bool is_the_games = name.starts_with("minecraft:");
    const std::string message = fmt::format("needs the {} {}, which no pack has{}", kind, name,
                                            is_the_games ? "; give the game's files with --base" : "");
    return {{file, message, !is_the_games}, fmt::format("{} {}", kind, name)};
}

ModelFault ModelFault::damaged(Problem problem) {
    problem.lost_art = true;
    return {problem, problem.file};
}

bool ModelLibrary::has(const std::string& name) const {
    return common_parents().contains(name) || std::ranges::any_of(packs_, [&](const Pack& pack) {
               return pack.resources.models.contains(name);
           });
}

const ModelLibrary::Entry* ModelLibrary::read(const std::string& name) {
    if (const auto known = entries_.find(name); known != entries_.end()) return &known->second;
    for (const Pack& pack : packs_) {
        const auto found = pack.resources.models.find(name);
        if (found == pack.resources.models.end()) continue;
        const PackFile& file = *found->second;
        Entry& entry = entries_[name];
        entry.file = file.full_name;
        try {
            entry.content = read_model_file(
                parse_pack_json(pack.tree->read(file, limits::kTextBytes), entry.file), entry.file);
        } catch (const Error& error) {
            entry.content = ModelFault::damaged(unreadable(file, error.what()));
        }
        return &entry;
    }
    const auto parent = common_parents().find(name);
    if (parent == common_parents().end()) return nullptr;
    return &(entries_[name] = {name + ".json", parent->second});
}

std::optional<ModelFault> ModelLibrary::fault_in(const std::string& name) {
    const Entry* entry = read(name);
    const ModelFault* fault = entry == nullptr ? nullptr : std::get_if<ModelFault>(&entry->content);
    return fault == nullptr ? std::nullopt : std::optional(*fault);
}

std::string ModelLibrary::name_of_texture(const std::string& name) const {
    const bool has_file =
        std::ranges::any_of(packs_, [&](const Pack& pack) { return pack.resources.textures.contains(name); });
    return has_file ? name : TextureNames::builtin().current_name(name);
}

ResolvedModel ModelLibrary::resolve(const std::string& name, const std::string& referrer) {
    std::vector<const ModelFile*> chain;
    std::vector<std::string> files;
    for (std::string next = name; !next.empty(); next = chain.back()->parent) {
        const Entry* entry = read(next);
        if (entry == nullptr)
            return {.fault = ModelFault::absent(files.empty() ? referrer : files.back(), "model", next)};
        if (const auto* fault = std::get_if<ModelFault>(&entry->content)) return {.fault = *fault};
        if (const auto again = std::ranges::find(files, entry->file); again != files.end())
            return {.fault =
                        ModelFault::damaged({*std::min_element(again, files.end()), "is its own ancestor"})};
        if (std::ssize(chain) > limits::kModelParents) {
            const std::string message =
                fmt::format("has more than the limit of {} parents", limits::kModelParents);
            return {.fault = ModelFault::damaged({files.front(), message})};
        }
        chain.push_back(&std::get<ModelFile>(entry->content));
        files.push_back(entry->file);
    }

    ResolvedModel resolved{.file = files.front()};
    inherit(chain, resolved);
    if (!resolved.elements) return resolved;
    for (const std::string& variable : resolved.elements->variables) {
        TextureValue value = follow_variable(chain, variable);
        // Editors write this for the faces that an artist has left bare.
        if (value.name == "#missing") continue;
        if (value.name.starts_with('#'))
            return {.fault = ModelFault::damaged(
                        {resolved.file, fmt::format("#{} leads to no texture", variable)})};
        value.name = name_of_texture(value.name);
        resolved.textures[variable] = std::move(value);
    }
    return resolved;
}

}  // namespace voxatlas::detail
