#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "app/viewer/panels/block_icon.hpp"
#include "app/viewer/panels/panel_layout.hpp"
#include "voxatlas/world/layer_census.hpp"
#include "voxatlas/world/material_list.hpp"

namespace voxatlas::app {

/// The items that the visible layers of one world take, and the one that the user has clicked.
class MaterialsPanel {
public:
    enum class Choice { none, close, save };

    /// `scope` says what part of the world was counted, if not all.
    void set_census(std::shared_ptr<const LayerCensus> census, std::string scope);
    /// Brings rows() up to date. `blocks` are the world's, in the look that is drawn.
    void update(const BlockTable& blocks, LayerRange layers);
    [[nodiscard]] Choice draw(const Area& area, const IconArt& art);

    [[nodiscard]] const std::vector<MaterialRow>& rows() const { return rows_; }
    /// The blocks that the clicked item places.
    [[nodiscard]] std::vector<BlockId> highlighted() const;

private:
    void draw_summary() const;
    void draw_row(int number, const IconArt& art);
    [[nodiscard]] const Item& icon_of(const MaterialRow& row);

    std::shared_ptr<const LayerCensus> census_;
    std::string scope_;
    std::optional<LayerRange> listed_layers_;
    std::vector<MaterialRow> rows_;
    std::string clicked_item_;
    std::shared_ptr<const BlockRegistry> registry_;
    std::map<std::string, std::string> sample_states_;  // By item: a block that it places.
    std::map<std::string, Item> icons_;                 // By item.
};

}  // namespace voxatlas::app
