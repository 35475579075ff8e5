#include "app/viewer/panels/materials_panel.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <utility>

#include "app/cli/report.hpp"
#include "app/viewer/panels/widgets.hpp"

namespace voxatlas::app {
namespace {

std::string describe_layers(LayerRange layers) {
    const LayerRange all;
    if (layers == all) return "All layers";
    if (layers.low == layers.high) return fmt::format("Layer {}", layers.low);
    if (layers.low == all.low) return fmt::format("Up to layer {}", layers.high);
    if (layers.high == all.high) return fmt::format("From layer {}", layers.low);
    return fmt::format("Layers {} to {}", layers.low, layers.high);
}

}  // namespace

void MaterialsPanel::set_census(std::shared_ptr<const LayerCensus> census, std::string scope) {
    census_ = std::move(census);
    scope_ = std::move(scope);
    listed_layers_.reset();
}

void MaterialsPanel::update(const BlockTable& blocks, LayerRange layers) {
    if (std::exchange(registry_, blocks.registry()) != blocks.registry()) icons_.clear();
    if (!census_ || listed_layers_ == layers) return;
    listed_layers_ = layers;
    rows_ = list_materials(blocks, census_->counts_in(layers));
    for (const MaterialRow& row : rows_)
        sample_states_.try_emplace(row.item, blocks[row.blocks.front()].state);
}

std::vector<BlockId> MaterialsPanel::highlighted() const {
    const auto row = std::ranges::find(rows_, clicked_item_, &MaterialRow::item);
    return row == rows_.end() ? std::vector<BlockId>() : row->blocks;
}

// An item that is no block, such as a bucket of water, shows the block that it places.
const Item& MaterialsPanel::icon_of(const MaterialRow& row) {
    const auto [entry, is_new] = icons_.try_emplace(row.item);
    if (is_new) {
        entry->second = item_of(*registry_, row.item);
        if (!entry->second.known) entry->second = item_of(*registry_, sample_states_.at(row.item));
    }
    return entry->second;
}

void MaterialsPanel::draw_summary() const {
    if (!listed_layers_) return paragraph("Counting…");
    std::uint64_t items = 0;
    for (const MaterialRow& row : rows_) items += row.count;
    paragraph(fmt::format("{}: {} item{} of {} kind{}", describe_layers(*listed_layers_), with_commas(items),
                          items == 1 ? "" : "s", rows_.size(), rows_.size() == 1 ? "" : "s"));
    if (!scope_.empty()) paragraph(scope_);
}

void MaterialsPanel::draw_row(int number, const IconArt& art) {
    const MaterialRow& row = rows_[number];
    const bool is_clicked = row.item == clicked_item_;
    if (list_row(number, ems(2.5F), is_clicked)) clicked_item_ = is_clicked ? "" : row.item;
    Area rest = item_area();
    draw_block_icon(icon_of(row), art, rest.cut_left(ems(2.5F)).centre(), ems(1.75F));
    rest.cut_left(ems(0.25F));
    rest.cut_right(ems(0.5F));
    rest.cut_right(draw_label(rest, with_commas(row.count), kAccent, 1) + ems(0.5F));
    if (const std::string stacks = row.in_stacks(" × "); !stacks.empty()) {
        rest = rest.middle({rest.size().x, ems(2)});
        draw_label(rest.cut_bottom(ems(1)), stacks, kMutedText);
    }
    draw_label(rest, display_name(row.item), kTextColour);
}

MaterialsPanel::Choice MaterialsPanel::draw(const Area& area, const IconArt& art) {
    const Panel panel("materials", area, {.rounded = false});
    Choice choice = title_row("Materials") ? Choice::close : Choice::none;
    draw_summary();
    ImGui::Separator();

    ImGui::BeginChild("rows", {0, -ImGui::GetFrameHeightWithSpacing()});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(rows_.size()), ems(2.5F));
    while (clipper.Step()) {
        for (int number = clipper.DisplayStart; number < clipper.DisplayEnd; ++number) draw_row(number, art);
    }
    ImGui::PopStyleVar();
    ImGui::EndChild();

    ImGui::BeginDisabled(rows_.empty());
    if (ImGui::Button("Save as CSV…", {ImGui::GetContentRegionAvail().x, 0})) choice = Choice::save;
    ImGui::EndDisabled();
    return choice;
}

}  // namespace voxatlas::app
