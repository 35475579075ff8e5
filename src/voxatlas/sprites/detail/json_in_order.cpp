#include "voxatlas/sprites/detail/json_in_order.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <string>
#include <utility>
#include <vector>

#include "voxatlas/core/error.hpp"
#include "voxatlas/core/limits.hpp"

namespace voxatlas::detail {
namespace {

class InOrderBuilder final : public nlohmann::json_sax<nlohmann::ordered_json> {
public:
    using Value = nlohmann::ordered_json;

    InOrderBuilder(std::string_view text, std::string_view file) : text_(text), file_(file) {}

    Value take() { return std::move(values_.back()); }

    bool null() override { return add(nullptr); }
    bool boolean(bool value) override { return add(value); }
    bool number_integer(number_integer_t value) override { return add(value); }
    bool number_unsigned(number_unsigned_t value) override { return add(value); }
    bool number_float(number_float_t value, const string_t& /*text*/) override { return add(value); }
    bool string(string_t& value) override { return add(std::move(value)); }
    bool binary(binary_t& /*value*/) override { return add(nullptr); }
    bool key(string_t& name) override { return string(name); }
    bool start_object(std::size_t /*size*/) override { return open(); }
    bool start_array(std::size_t /*size*/) override { return open(); }

    bool end_object() override {
        std::vector<Value> keys_and_values = close();
        Value::object_t members;
        members.reserve(keys_and_values.size() / 2);
        for (std::size_t at = 0; at < keys_and_values.size(); at += 2)
            members.emplace_back(keys_and_values[at].get<std::string>(), std::move(keys_and_values[at + 1]));
        return add(std::move(members));
    }

    bool end_array() override { return add(close()); }

    bool parse_error(std::size_t position, const std::string& /*token*/,
                     const Value::exception& /*error*/) override {
        const auto line = 1 + std::ranges::count(text_.substr(0, position), '\n');
        throw Error(fmt::format("{}: its JSON is {} at line {}; export it again", file_,
                                position > text_.size() ? "truncated" : "damaged", line));
    }

private:
    template <class Content>
    bool add(Content&& content) {
        values_.emplace_back(std::forward<Content>(content));
        return true;
    }

    bool open() {
        if (starts_.size() == limits::kNesting)
            throw Error(fmt::format("{}: its JSON is nested deeper than {}", file_, limits::kNesting));
        starts_.push_back(values_.size());
        return true;
    }

    std::vector<Value> close() {
        const auto start = values_.begin() + static_cast<std::ptrdiff_t>(starts_.back());
        std::vector<Value> inside(std::make_move_iterator(start), std::make_move_iterator(values_.end()));
        values_.erase(start, values_.end());
        starts_.pop_back();
        return inside;
    }

    std::string_view text_;
    std::string_view file_;
    std::vector<Value> values_;        // The contents so far of every open array and object.
    std::vector<std::size_t> starts_;  // Where each of those begins.
};

}  // namespace

nlohmann::ordered_json parse_json_in_order(std::string_view text, std::string_view file) {
    InOrderBuilder builder(text, file);
    nlohmann::ordered_json::sax_parse(text.begin(), text.end(), &builder,
                                      nlohmann::json::input_format_t::json,
                                      /*strict=*/true, /*ignore_comments=*/true);
    return builder.take();
}

}  // namespace voxatlas::detail
