#pragma once

// Exact numbers in the documents of nlohmann's JSON library, whose own parser and writer know only
// doubles. decadic.hpp does not include this.
//
// A document holds an exact number as a string that starts with a byte that UTF-8 lacks. So no
// parsed string is taken for one, and the library's own `dump` throws rather than write it wrongly.

#include <nlohmann/json.hpp>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "decadic/text.hpp"

namespace decadic {

namespace detail {

inline constexpr char json_number_mark = '\xff';

template <class Json>
concept JsonDocument = requires(const Json& json) { json.is_number_float(); };

/// The text of an exact number; empty for any other value.
template <class Json>
std::string_view json_number_text(const Json& json) {
  if (!json.is_string()) return {};
  const std::string_view text = json.template get_ref<const std::string&>();
  return text.starts_with(json_number_mark) ? text.substr(1) : std::string_view{};
}

/// Builds a document from the parser's events.
template <class Json>
class JsonBuilder {
 public:
  explicit JsonBuilder(Json& root) : member_(&root) {}

  bool number_float(double /*rounded*/, std::string text) {
    // The parser writes the point of the C locale in force.
    const std::size_t point = text.find_first_not_of("+-0123456789eE");
    if (point != std::string::npos) text[point] = '.';
    return put(json_number_mark + text);
  }
  bool number_integer(typename Json::number_integer_t value) { return put(value); }
  bool number_unsigned(typename Json::number_unsigned_t value) { return put(value); }
  bool null() { return put(nullptr); }
  bool boolean(bool value) { return put(value); }
  bool string(std::string& value) { return put(std::move(value)); }
  bool binary(typename Json::binary_t& value) { return put(std::move(value)); }
  bool key(std::string& name) {
    member_ = &(*open_.back())[name];
    return true;
  }
  bool start_object(std::size_t /*size*/) { return open(Json::object()); }
  bool start_array(std::size_t /*size*/) { return open(Json::array()); }
  bool end_array() {
    open_.pop_back();
    return true;
  }
  bool end_object() { return end_array(); }
  template <class Error>
  bool parse_error(std::size_t /*at*/, const std::string& /*token*/, const Error& error) {
    throw error;
  }

 private:
  bool put(Json value) {
    if (!open_.empty() && open_.back()->is_array()) member_ = &open_.back()->emplace_back();
    *member_ = std::move(value);
    return true;
  }
  bool open(Json container) {
    put(std::move(container));
    open_.push_back(member_);
    return true;
  }

  Json* member_;  ///< Where the next value goes, unless it is an element of an array.
  std::vector<Json*> open_;
};

template <class Json>
void append_json(std::string& out, const Json& json, int indent, int depth) {
  if (!json.is_structured() || json.empty()) {
    const std::string_view number = json_number_text(json);
    number.empty() ? out.append(json.dump()) : out.append(number);
    return;
  }
  const auto break_line = [&](int level) {
    if (indent >= 0) out.append("\n").append(std::size_t(indent) * std::size_t(level), ' ');
  };
  for (auto each = json.begin(); each != json.end(); ++each) {
    out += each != json.begin() ? ',' : json.is_object() ? '{' : '[';
    break_line(depth + 1);
    if (json.is_object()) out.append(Json(each.key()).dump()).append(indent >= 0 ? ": " : ":");
    append_json(out, *each, indent, depth + 1);
  }
  break_line(depth);
  out += json.is_object() ? '}' : ']';
}

}  // namespace detail

/// As `Json::parse`, but a number that is no 64-bit integer keeps its digits, for `get<Decimal>()`.
template <detail::JsonDocument Json = nlohmann::json, class Input>
[[nodiscard]] Json parse_json(Input&& input) {
  Json document;
  detail::JsonBuilder<Json> builder(document);
  Json::sax_parse(std::forward<Input>(input), &builder);
  return document;
}

/// As `document.dump(indent)`, with each exact number written as a JSON number.
template <detail::JsonDocument Json>
[[nodiscard]] std::string dump_json(const Json& document, int indent = -1) {
  std::string text;
  detail::append_json(text, document, indent, 0);
  return text;
}

/// Lets a Decimal be assigned to a document. Throws std::invalid_argument unless it is finite.
template <detail::JsonDocument Json, std::same_as<Decimal> Value>
void to_json(Json& json, const Value& x) {
  if (!is_finite(x)) throw std::invalid_argument("JSON has no number " + to_string(x));
  json = detail::json_number_mark + to_string(x);
}

/// Lets `get<Decimal>()` read an exact number, an integer or a numeric string. Throws
/// std::invalid_argument for a double, which has lost its digits already.
template <detail::JsonDocument Json>
void from_json(const Json& json, Decimal& x) {
  if (json.is_number_float()) {
    throw std::invalid_argument(json.dump() + " is a double: read it with decadic::parse_json");
  }
  if (json.is_number()) {
    x = Decimal{json.dump()};
    return;
  }
  const std::string_view number = detail::json_number_text(json);
  x = number.empty() ? Decimal{json.template get<std::string>()} : Decimal{number};
}

}  // namespace decadic
