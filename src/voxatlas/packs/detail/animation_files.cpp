#include "voxatlas/packs/detail/animation_files.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "voxatlas/core/error.hpp"
#include "voxatlas/core/limits.hpp"
#include "voxatlas/core/text.hpp"
#include "voxatlas/image/editing.hpp"
#include "voxatlas/packs/detail/lenient_json.hpp"

namespace voxatlas::detail {
namespace {

constexpr int kMostFadeSteps = 8;

std::vector<Image> cut_frames(const Image& sheet, int width, int height) {
    std::vector<Image> frames;
    for (int y = 0; y + height <= sheet.height; y += height) {
        for (int x = 0; x + width <= sheet.width && frames.size() < kMaxAnimationSteps; x += width) {
            frames.push_back(crop(sheet, {x, y, width, height}));
        }
    }
    return frames;
}

Image cross_fade(Image from, const Image& to, int part, int whole) {
    for (std::size_t i = 0; i < from.pixels.size(); ++i) {
        for (const auto channel : {&Rgba::r, &Rgba::g, &Rgba::b}) {
            from.pixels[i].*channel =
                (from.pixels[i].*channel * (whole - part) + to.pixels[i].*channel * part) / whole;
        }
    }
    return from;
}

Animation interpolated(const Animation& keys) {
    Animation smooth = keys;
    smooth.steps.clear();
    const int steps_per_key =
        static_cast<int>(kMaxAnimationSteps / std::max(keys.steps.size(), keys.frames.size()));
    for (std::size_t i = 0; i < keys.steps.size(); ++i) {
        const auto [frame, ticks] = keys.steps[i];
        const Image& next = keys.frames[keys.steps[(i + 1) % keys.steps.size()].frame];
        const int parts = std::min({ticks, kMostFadeSteps, steps_per_key});
        for (int part = 0; part < parts; ++part) {
            if (part > 0) smooth.frames.push_back(cross_fade(keys.frames[frame], next, part, parts));
            smooth.steps.push_back({part > 0 ? static_cast<int>(smooth.frames.size()) - 1 : frame,
                                    ticks * (part + 1) / parts - ticks * part / parts});
        }
    }
    return smooth;
}

// A number or a truth value may stand in quotes.
nlohmann::json unquoted_value(const nlohmann::json& value) {
    if (!value.is_string()) return value;
    const auto& text = value.get_ref<const std::string&>();
    if (const std::optional<int> number = parse_number<int>(text)) return *number;
    if (text == "true" || text == "false") return text == "true";
    return value;
}

int number_in(const nlohmann::json& value, int least, int most) {
    return static_cast<int>(std::clamp<double>(unquoted_value(value).get<double>(), least, most));
}

Animation described_by(const nlohmann::json& description, const Image& strip) {
    const auto field = [](const nlohmann::json& object, const char* key, int otherwise, int most) {
        return object.contains(key) ? number_in(object[key], 1, most) : otherwise;
    };
    const bool sized = description.contains("width") || description.contains("height");
    const int side = std::min(strip.width, strip.height);
    const int ticks = field(description, "frametime", 1, kMaxStepTicks);
    Animation animation{cut_frames(strip,
                                   field(description, "width", sized ? strip.width : side, strip.width),
                                   field(description, "height", sized ? strip.height : side, strip.height))};
    // Packs often keep the list of a longer strip, and Minecraft skips what is not there.
    for (const nlohmann::json& step : description.value("frames", nlohmann::json::array())) {
        const int frame = number_in(step.is_object() ? step.at("index") : step, -1, kMaxAnimationSteps);
        if (frame < 0 || frame >= std::ssize(animation.frames)) continue;
        animation.steps.push_back({frame, field(step, "time", ticks, kMaxStepTicks)});
    }
    if (animation.steps.empty()) animation = Animation::in_order(std::move(animation.frames), ticks);
    const bool fades = unquoted_value(description.value("interpolate", nlohmann::json(false))).get<bool>();
    return fades ? interpolated(animation) : animation;
}

}  // namespace

Animation play_strip(const Image& strip, int ticks) {
    return Animation::in_order(cut_frames(strip, strip.width, std::min(strip.width, strip.height)), ticks);
}

std::optional<Animation> read_mcmeta(ByteSpan mcmeta, std::string_view file, const Image& strip) {
    using Json = nlohmann::json;
    const auto limit_depth = [&](int depth, Json::parse_event_t /*event*/, Json& /*value*/) {
        if (depth > limits::kNesting)
            throw Error(fmt::format("{}: nests deeper than {}", file, limits::kNesting));
        return true;
    };
    try {
        const std::string written = lower_case(decode_text(mcmeta));
        const std::string mended = to_strict_json(written);
        // An error gives a line and a column, which must be those of the file.
        const Json root = Json::parse(Json::accept(mended) ? mended : written, limit_depth, true, true);
        if (!root.contains("animation")) return std::nullopt;
        const Json& description = root["animation"];
        if (description.contains("frames") && description["frames"].size() > kMaxAnimationSteps)
            throw Error(fmt::format("{}: lists {} frames, and the limit is {}", file,
                                    description["frames"].size(), kMaxAnimationSteps));
        return described_by(description, strip);
    } catch (const Json::exception& error) {
        const std::string_view reason = error.what();
        throw Error(
            fmt::format("{}: is not an animation's JSON: {}", file, reason.substr(reason.find("] ") + 2)));
    }
}

std::map<Tile, Animation> read_animations_txt(ByteSpan text, const std::string& file, const Image& frames,
                                              std::vector<Problem>& problems) {
    std::map<Tile, Animation> animations;
    const std::string decoded = decode_text(text) + '\n';
    int line_number = 0;
    std::int64_t pixels_left = std::int64_t{limits::kImageSide} * limits::kImageSide;
    for (std::size_t start = 0, end = 0; start < decoded.size(); start = end + 1) {
        end = decoded.find('\n', start);
        ++line_number;
        const std::string_view line = std::string_view(decoded).substr(start, end - start);
        std::vector<int> numbers;
        for (const std::string_view word : split(line.substr(0, line.find('#')), " \t,;")) {
            numbers.push_back(parse_number<std::uint16_t>(word) ? *parse_number<std::uint16_t>(word) : -1);
        }
        if (numbers.empty()) continue;
        const auto report = [&](std::string_view cause) {
            problems.push_back({file, fmt::format("line {}: {}", line_number, cause), true});
        };
        if (numbers.size() != 7 || std::ranges::min(numbers) < 0 || numbers[4] == 0 || numbers[5] == 0) {
            report(
                "expected seven whole numbers: tile x and y, frame x and y, frame size, frame count, delay");
            continue;
        }
        const int x = numbers[2];
        const int y = numbers[3];
        const int size = numbers[4];
        const int count = numbers[5];
        if (x + std::int64_t{size} * count > frames.width || y + size > frames.height) {
            report(fmt::format("its frames lie outside animations.png, which is {}x{}", frames.width,
                               frames.height));
            continue;
        }
        // Any number of lines may name the same large frames.
        const std::int64_t pixels = std::int64_t{size} * size * count;
        if (count > kMaxAnimationSteps || pixels > pixels_left) {
            report(fmt::format("the limits are {} frames, and in all as many pixels as in the largest image",
                               kMaxAnimationSteps));
            continue;
        }
        pixels_left -= pixels;
        animations[{numbers[0] + 1, numbers[1] + 1}] = Animation::in_order(
            cut_frames(crop(frames, {x, y, size * count, size}), size, size), numbers[6] + 1);
    }
    return animations;
}

}  // namespace voxatlas::detail
