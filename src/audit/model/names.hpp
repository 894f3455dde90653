#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "case.hpp"

namespace decadic::audit {

inline constexpr auto operation_names = [] {
  std::array<std::string_view, operations.size()> names;
  std::ranges::transform(operations, names.begin(), &OperationInfo::name);
  return names;
}();

constexpr bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }

constexpr char to_lower(char letter) {
  return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

constexpr bool is_letter(char letter) { return to_lower(letter) >= 'a' && to_lower(letter) <= 'z'; }

constexpr bool equal_ignoring_case(std::string_view a, std::string_view b) {
  return std::ranges::equal(a, b, {}, to_lower, to_lower);
}

/// The enumerator that `names` spells as `name`, in any letter case.
template <class Enum>
constexpr std::optional<Enum> find_name(std::span<const std::string_view> names,
                                        std::string_view name) {
  for (std::size_t index = 0; index < names.size(); ++index) {
    if (equal_ignoring_case(names[index], name)) return static_cast<Enum>(index);
  }
  return std::nullopt;
}

/// The names of the members of `set`, in the order of `names`.
template <class Enum>
std::string join_names(std::span<const std::string_view> names, EnumSet<Enum> set,
                       std::string_view separator = " ") {
  std::string text;
  for (std::size_t index = 0; index < names.size(); ++index) {
    if (!set.has(static_cast<Enum>(index))) continue;
    if (!text.empty()) text += separator;
    text += names[index];
  }
  return text;
}

constexpr std::optional<Rounding> find_rounding(std::string_view name) {
  return find_name<Rounding>(rounding_names, name);
}
constexpr std::optional<Condition> find_condition(std::string_view name) {
  return find_name<Condition>(condition_names, name);
}

constexpr std::string_view name_of(Rounding rounding) {
  return rounding_names[static_cast<std::size_t>(rounding)];
}
constexpr std::string_view name_of(Condition condition) {
  return condition_names[static_cast<std::size_t>(condition)];
}

/// As in a `.decTest` row: "Inexact Rounded".
inline std::string to_string(Conditions conditions) {
  return join_names(condition_names, conditions);
}

/// For people: "precision 9, half_up, exponents -999 to 999, clamp".
std::string to_string(const Context& context);

}  // namespace decadic::audit
