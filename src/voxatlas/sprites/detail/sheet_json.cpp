#include "voxatlas/sprites/detail/sheet_json.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <limits>
#include <map>
#include <numeric>
#include <unordered_set>
#include <utility>

#include "voxatlas/core/error.hpp"
#include "voxatlas/core/limits.hpp"
#include "voxatlas/core/text.hpp"
#include "voxatlas/sprites/detail/fields.hpp"
#include "voxatlas/sprites/detail/json_in_order.hpp"

namespace voxatlas::detail {
namespace {

constexpr int kLargestInt = std::numeric_limits<int>::max();

/// A JSON value, and the label that starts an Error about it.
class JsonField {
public:
    JsonField(const nlohmann::ordered_json& value, std::string label, std::string key = {})
        : value_(&value), label_(std::move(label)), key_(std::move(key)) {}

    [[nodiscard]] const nlohmann::ordered_json& json() const { return *value_; }
    [[noreturn]] void fail(std::string_view cause) const {
        throw Error(fmt::format("{}: {}", label_, cause));
    }

    /// The same value, for messages that name it.
    [[nodiscard]] JsonField called(std::string_view kind, std::string_view name) const {
        return {*value_, fmt::format("{}: {} {}", label_, kind, quoted_name(name))};
    }
    [[nodiscard]] JsonField child(const nlohmann::ordered_json& value) const { return {value, label_, key_}; }

    [[nodiscard]] std::optional<JsonField> find(const char* key) const {
        const auto found = value_->find(key);
        if (found == value_->end() || found->is_null()) return std::nullopt;
        return JsonField(*found, label_, key_.empty() ? key : key_ + '.' + key);
    }

    [[nodiscard]] JsonField at(const char* key) const {
        if (std::optional<JsonField> found = find(key)) return std::move(*found);
        fail(fmt::format("has no \"{}{}{}\"", key_, key_.empty() ? "" : ".", key));
    }

    /// The items of a list that may be left out.
    [[nodiscard]] std::vector<JsonField> list(const char* key) const {
        const std::optional<JsonField> found = find(key);
        return found ? found->items() : std::vector<JsonField>();
    }

    [[nodiscard]] std::vector<JsonField> items() const {
        require(value_->is_array(), "a list");
        std::vector<JsonField> all;
        for (const nlohmann::ordered_json& item : *value_) all.push_back(child(item));
        return all;
    }

    [[nodiscard]] std::string text() const {
        if (value_->is_number_integer()) return value_->dump();
        require(value_->is_string(), "text");
        return value_->get<std::string>();
    }

    [[nodiscard]] std::string text_or_none(const char* key) const {
        const std::optional<JsonField> found = find(key);
        return found ? found->text() : std::string();
    }

    [[nodiscard]] bool flag(const char* key, bool otherwise) const {
        const std::optional<JsonField> found = find(key);
        if (!found) return otherwise;
        found->require(found->json().is_boolean(), "true or false");
        return found->json().get<bool>();
    }

    /// Aseprite puts some numbers in quotes.
    [[nodiscard]] double number(int least, int most) const {
        std::optional<double> found;
        if (value_->is_number()) found = value_->get<double>();
        if (value_->is_string()) found = parse_number<int>(text());
        if (!found || *found < least || *found > most)
            fail(fmt::format("its \"{}\" must be a number from {} to {}", key_, least, most));
        return *found;
    }

    /// Rounds down, as game engines do with the fractions of a scaled sheet.
    [[nodiscard]] int integer(int least, int most) const {
        return static_cast<int>(std::floor(number(least, most)));
    }

    [[nodiscard]] int integer_or(const char* key, int otherwise, int least = 0) const {
        const std::optional<JsonField> found = find(key);
        return found ? found->integer(least, kLargestInt) : otherwise;
    }

    [[nodiscard]] glm::ivec2 pixels(const char* first, const char* second) const {
        return {at(first).integer(0, limits::kImageSide), at(second).integer(0, limits::kImageSide)};
    }

    [[nodiscard]] glm::dvec2 point() const {
        return {at("x").number(-limits::kImageSide, limits::kImageSide),
                at("y").number(-limits::kImageSide, limits::kImageSide)};
    }

    void require(bool is_right, std::string_view wanted) const {
        if (!is_right) fail(fmt::format("its \"{}\" must be {}", key_, wanted));
    }

private:
    const nlohmann::ordered_json* value_;
    std::string label_;
    std::string key_;
};

bool describes_a_page(const JsonField& page) {
    const std::optional<JsonField> frames = page.find("frames");
    if (!frames || !frames->json().is_structured()) return false;
    const std::optional<JsonField> meta = page.find("meta");
    if (page.find("image") || (meta && meta->find("image"))) return true;
    return !frames->json().empty() && frames->json().front().contains("frame") &&
           frames->json().front()["frame"].is_object();
}

SheetFrame read_sheet_frame(const JsonField& field, std::string key, std::size_t page) {
    SheetFrame frame{.key = std::move(key), .page = page, .rotated = field.flag("rotated", false)};
    glm::ivec2 corner = field.at("frame").pixels("x", "y");
    glm::ivec2 size = field.at("frame").pixels("w", "h");
    const bool trimmed = field.flag("trimmed", true);
    if (const auto source = field.find("spriteSourceSize")) {
        if (trimmed) frame.offset = source->pixels("x", "y");
        // Aseprite counts its inner padding as part of the rectangle.
        const glm::ivec2 padding = source->find("w") ? size - source->pixels("w", "h") : glm::ivec2(0);
        if (padding.x > 0 && padding.x == padding.y && padding.x % 2 == 0) {
            corner += padding / 2;
            size -= padding;
        }
    }
    frame.area = {corner.x, corner.y, frame.rotated ? size.y : size.x, frame.rotated ? size.x : size.y};

    const glm::ivec2 reach = frame.offset + size;
    const std::optional<JsonField> source_size = field.find("sourceSize");
    const glm::ivec2 stated = trimmed && source_size ? source_size->pixels("w", "h") : reach;
    frame.whole_size = glm::max(stated, reach);
    // Rounding in a scaled sheet can take it one pixel past.
    if (reach.x > stated.x + 1 || reach.y > stated.y + 1 || std::max(reach.x, reach.y) > limits::kImageSide)
        field.fail(fmt::format("lies outside its {}x{} source", stated.x, stated.y));

    for (const char* name : {"pivot", "anchor"}) {
        if (const auto fraction = field.find(name))
            frame.pivot = glm::vec2(fraction->point() * glm::dvec2(stated));
    }
    frame.duration_ms = field.integer_or("duration", 0);
    if (const auto index = field.find("index"); index && index->json().is_number_unsigned())
        frame.index = index->integer(0, kLargestInt);
    return frame;
}

void read_page(const JsonField& page, std::string image, SheetJson& sheet) {
    const std::size_t number = sheet.images.size();
    sheet.images.push_back(std::move(image));
    const JsonField frames = page.at("frames");
    frames.require(frames.json().is_structured(), "a list or an object");
    for (auto item = frames.json().begin(); item != frames.json().end(); ++item) {
        const JsonField field = page.child(*item);
        std::string key = frames.json().is_object() ? item.key() : field.text_or_none("filename");
        const JsonField named =
            field.called("frame", key.empty() ? std::to_string(sheet.frames.size()) : key);
        sheet.frames.push_back(read_sheet_frame(named, std::move(key), number));
    }
}

// Each way counts as a play. The frame at which it turns is shown once.
void unroll_ping_pong(const JsonField& tag, SpriteAnimation& animation) {
    std::vector<std::size_t> way = animation.frames;
    const std::uint32_t ways = animation.loops() ? 2 : animation.plays;
    if (way.size() < 2) return;
    if (std::uint64_t{ways} * (way.size() - 1) >= limits::kLibraryEntries)
        tag.fail(fmt::format("shows more than the limit of {} frames", limits::kLibraryEntries));
    for (std::uint32_t done = 1; done < ways; ++done) {
        std::ranges::reverse(way);
        animation.frames.insert(animation.frames.end(), way.begin() + 1, way.end());
    }
    if (animation.loops()) {
        animation.frames.pop_back();
    } else {
        animation.plays = 1;
    }
}

SpriteAnimation read_tag(const JsonField& field, std::size_t frame_count) {
    SpriteAnimation animation{.name = field.text_or_none("name")};
    const JsonField tag = field.called("tag", animation.name);
    const std::size_t from = tag.at("from").integer(0, kLargestInt);
    const std::size_t to = tag.at("to").integer(0, kLargestInt);
    if (from > to || to >= frame_count)
        tag.fail(fmt::format("runs from frame {} to {}, and the sheet has {} frames", from, to, frame_count));
    animation.frames.resize(to - from + 1);
    std::iota(animation.frames.begin(), animation.frames.end(), from);
    animation.plays = tag.integer_or("repeat", 0);

    const std::string direction = tag.text_or_none("direction");
    const bool turns = direction == "pingpong" || direction == "pingpong_reverse";
    if (direction == "reverse" || direction == "pingpong_reverse") {
        std::ranges::reverse(animation.frames);
    } else if (!turns && !direction.empty() && direction != "forward") {
        tag.fail(fmt::format("has the unknown direction {}", quoted_name(direction)));
    }
    if (turns) unroll_ping_pong(tag, animation);
    animation.durations_ms.resize(animation.frames.size());
    return animation;
}

void read_tags(const JsonField& meta, SheetJson& sheet) {
    constexpr std::uint64_t kMostSteps = 4 * limits::kLibraryEntries;
    std::uint64_t steps = 0;
    for (const JsonField& tag : meta.list("frameTags")) {
        steps += sheet.tags.emplace_back(read_tag(tag, sheet.frames.size())).frames.size();
        if (steps > kMostSteps)
            meta.fail(fmt::format("its tags show more than the limit of {} frames", kMostSteps));
    }
}

// Aseprite keeps a pivot in a slice. Each key of it holds from its frame on.
void read_slice_pivots(const JsonField& meta, std::vector<SheetFrame>& frames) {
    for (const JsonField& field : meta.list("slices")) {
        std::map<std::size_t, glm::vec2> from_frame;
        for (const JsonField& key : field.called("slice", field.text_or_none("name")).list("keys")) {
            if (const auto pivot = key.find("pivot"))
                from_frame[key.integer_or("frame", 0)] = glm::vec2(key.at("bounds").point() + pivot->point());
        }
        if (from_frame.empty()) continue;
        glm::vec2 pivot = from_frame.begin()->second;
        for (std::size_t number = 0; number < frames.size(); ++number) {
            if (from_frame.contains(number)) pivot = from_frame[number];
            if (!frames[number].pivot) frames[number].pivot = pivot;
        }
        return;
    }
}

KeyedAnimation read_phaser_animation(const JsonField& field) {
    KeyedAnimation animation{.name = field.at("key").text()};
    const JsonField named = field.called("animation", animation.name);
    const std::optional<JsonField> rate = named.find("frameRate");
    const int usual_ms =
        rate ? static_cast<int>(std::lround(1000 / std::max(rate->number(0, 1000), 0.001))) : 0;
    for (const JsonField& step : named.list("frames")) {
        animation.keys.push_back(step.at("frame").text());
        const int duration_ms = step.integer_or("duration", 0);
        animation.durations_ms.push_back(duration_ms > 0 ? duration_ms : usual_ms);
    }
    animation.plays = static_cast<std::uint32_t>(named.integer_or("repeat", 0, -1)) + 1;
    return animation;
}

// Our own sheets have each animation in both forms, and Phaser's has the durations.
void read_keyed_animations(const JsonField& root, SheetJson& sheet) {
    std::unordered_set<std::string> known;
    for (const SpriteAnimation& tag : sheet.tags) known.insert(tag.name);
    for (const JsonField& field : root.list("anims"))
        known.insert(sheet.animations.emplace_back(read_phaser_animation(field)).name);

    const std::optional<JsonField> lists = root.find("animations");
    if (!lists || lists->json().empty()) return;
    lists->require(lists->json().is_object(), "an object");
    for (auto list = lists->json().begin(); list != lists->json().end(); ++list) {
        if (known.contains(list.key())) continue;
        KeyedAnimation& animation = sheet.animations.emplace_back(KeyedAnimation{.name = list.key()});
        const JsonField named = root.called("animation", list.key());
        if (!list->is_array()) named.fail("must be a list of frames");
        for (const JsonField& key : named.child(*list).items()) animation.keys.push_back(key.text());
        animation.durations_ms.resize(animation.keys.size());
    }
}

}  // namespace

std::optional<SheetJson> parse_sheet_json(ByteSpan bytes, std::string_view file) {
    const std::string text = decode_text(bytes);
    if (text.find("\"frames\"") == std::string::npos) return std::nullopt;
    const nlohmann::ordered_json json = parse_json_in_order(text, file);
    const JsonField root(json, std::string(file));
    const std::optional<JsonField> meta = root.find("meta");
    const std::optional<JsonField> textures = root.find("textures");

    SheetJson sheet;
    if (describes_a_page(root)) {
        read_page(root, (meta ? *meta : root).text_or_none("image"), sheet);
    } else if (textures && textures->json().is_array() && !textures->json().empty() &&
               describes_a_page(root.child(textures->json().front()))) {
        for (const nlohmann::ordered_json& page : textures->json())
            read_page(root.child(page), root.child(page).at("image").text(), sheet);
    } else {
        return std::nullopt;
    }
    if (meta) {
        for (const JsonField& other : meta->list("related_multi_packs"))
            sheet.related.push_back(other.text());
        read_tags(*meta, sheet);
        read_slice_pivots(*meta, sheet.frames);
    }
    read_keyed_animations(root, sheet);
    return sheet;
}

}  // namespace voxatlas::detail
