#include "voxatlas/blocks/detail/block_assembly.hpp"

#include <algorithm>
#include <span>

#include "voxatlas/blocks/cube.hpp"
#include "voxatlas/blocks/detail/defined_state.hpp"
#include "voxatlas/blocks/registry.hpp"
#include "voxatlas/core/text.hpp"
#include "voxatlas/image/colour.hpp"

namespace voxatlas::detail {
namespace {

template <class Predicate>
bool has_face(const BlockModel& model, Predicate predicate) {
    return std::ranges::any_of(model.parts, [&](const BlockModel::Part& part) {
        return std::ranges::any_of(part, [&](const BlockModel::Variant& variant) {
            return std::ranges::any_of(variant.faces, predicate);
        });
    });
}

bool has_faces(const BlockModel& model) {
    return has_face(model, [](const ModelFace& /*face*/) { return true; });
}

// A pack's model, if it has one that can be used. Nothing but code draws a fluid, or the game's chests.
std::optional<BlockModel> model_from_pack(const DefinedState& defined, const ModelSource* models) {
    if (models == nullptr || !defined.traits()["fluid"].empty()) return std::nullopt;
    std::optional<BlockModel> model = models->model_of(defined.state());
    if (!model) return std::nullopt;
    if (!has_faces(*model)) {
        const bool ours =
            has_face(defined.model(), [](const ModelFace& face) { return face.material.is_entity(); });
        return ours ? std::nullopt : model;
    }
    for (BlockModel::Part& part : defined.model(true).parts) {
        if (!part.front().faces.empty()) model->parts.push_back(std::move(part));
    }
    return model;
}

Fill fill_of_cube(Pass pass, std::string_view declared) {
    if (pass == Pass::cutout)
        return declared == "glass" || declared == "blended" ? Fill::glass : Fill::leaves;
    return pass == Pass::opaque ? Fill::opaque : Fill::blended;
}

// No pack has a model for it, so one serves every registry.
const std::shared_ptr<const Block>& still_water() {
    static const auto kWater = std::make_shared<const Block>(BlockRegistry().resolve("minecraft:water"));
    return kWater;
}

// `models` are the forms of one state.
void set_geometry(Block& block, std::span<const BlockModel> models, const Joint& joint, std::string_view fill,
                  bool wet) {
    block.model = models.front().name;
    std::optional<Cube> cube = models.size() == 1 ? as_cube(models.front()) : std::nullopt;
    // Water that is seen through a cube needs the cell's place in the fluid's mask, which only a shape has.
    if (cube && (cube->pass == Pass::opaque || !wet)) {
        block.fill = fill_of_cube(cube->pass, fill);
        block.shades = block.fill == Fill::leaves && fill == "leaves";
        block.cube = std::make_shared<const Cube>(*std::move(cube));
        return;
    }
    block.cube = std::make_shared<const Cube>(cube_standing_for(models.front()));
    if (wet) {
        block.fluid = Fluid::water;
        block.water = still_water();
    } else if (std::ranges::none_of(models, has_faces)) {
        return;
    }
    block.fill = Fill::shape;
    block.shape = std::make_shared<const Shape>(make_shape(models, joint));
    const ShapeForm& form = block.shape->lone_form();
    block.roof = form.closes(Face::top) || form.closes(Face::bottom);
    block.shades = block.roof || block.water;
}

// `block` is the fluid's whole cube so far.
void make_fluid(Block& block, Fluid fluid, const BlockState& state) {
    block.fluid = fluid;
    block.fluid_level = std::clamp(parse_number<int>(state["level"]).value_or(0), 0, kFallingLevel);
    block.shades = fluid == Fluid::water;
    block.fill = fluid == Fluid::water ? Fill::water : Fill::opaque;
    if (block.fluid_level == 0) return;
    const BlockModel empty;
    block.fill = Fill::shape;
    block.shape = std::make_shared<const Shape>(make_shape({&empty, 1}));
}

Joint joint_of(const DefinedState& defined) {
    const BlockState& state = defined.state();
    return {.joining = defined.joining(),
            .facing = direction_named(state["facing"]).value_or(Face::north),
            .upper = state.satisfies("half=top|upper"),
            .open = state["open"] == "true",
            .right_hinge = state["hinge"] == "right"};
}

int light_of(const BlockTraits& traits) { return parse_number<int>(traits["light"]).value_or(0); }

}  // namespace

void assemble_block(Block& block, const NameMatch& match, const ModelSource* models) {
    const DefinedState defined(match.definition, match.state);
    const BlockTraits& traits = defined.traits();
    block.type = traits["type"];
    block.form = traits["shape"].substr(0, traits["shape"].find(' '));
    block.light = light_of(traits);
    if (traits["tint"].starts_with('#')) {
        block.tint.colour = parse_colour(traits["tint"]).value();
    } else {
        block.tint.name = traits["tint"];
    }

    std::vector<BlockModel> forms;
    const auto add_form = [&](const DefinedState& complete) {
        std::optional<BlockModel> from_pack = model_from_pack(complete, models);
        block.tint.only_grey = !from_pack;
        forms.push_back(from_pack ? *std::move(from_pack) : complete.model());
    };
    for (const BlockState& complete : completions_of(match.state, defined.joining()))
        add_form(DefinedState(match.definition, complete));
    if (forms.empty()) add_form(defined);

    const std::string_view fluid = traits["fluid"];
    const bool wet = fluid.empty() && (traits["wet"] == "true" || defined.state()["waterlogged"] == "true");
    set_geometry(block, forms, joint_of(defined), traits["fill"], wet);
    if (!fluid.empty()) make_fluid(block, fluid == "water" ? Fluid::water : Fluid::lava, defined.state());
}

void assemble_foreign_block(Block& block, const BlockState& state, const BlockModel& model,
                            const NameMatch& likeness) {
    const DefinedState like(likeness.definition, likeness.state);
    block.type = state.name;
    block.form = like.traits()["shape"].substr(0, like.traits()["shape"].find(' '));
    block.light = light_of(like.traits());
    set_geometry(block, {&model, 1}, {}, like.traits()["fill"], state["waterlogged"] == "true");
}

}  // namespace voxatlas::detail
