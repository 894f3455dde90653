#pragma once

#include <fmt/format.h>

#include <cstdint>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>

#include "audit/model/fields.hpp"
#include "audit/model/names.hpp"
#include "audit/model/printable.hpp"

namespace decadic::audit {

/// One `key=value` or `operation,operation.key=value` of a reply to `hello`.
struct HelloField {
  std::string_view operations;
  std::string_view key;
  std::string_view value;

  [[noreturn]] void refuse(const std::string& reason) const {
    throw std::runtime_error(fmt::format("in the field {}: {}", excerpt(key), reason));
  }

  std::int64_t integer(std::int64_t least, std::int64_t most) const {
    const std::optional<std::int64_t> number = parse_integer(value);
    if (number && *number >= least && *number <= most) return *number;
    refuse(fmt::format("{} is not an integer from {} to {}", excerpt(value), least, most));
  }

  /// Adds each `name` or `all` of the value to `set`, and removes each `-name` or `-all`. Those in
  /// `beyond_all` must be named.
  template <class Enum>
  void amend(EnumSet<Enum>& set, std::span<const std::string_view> names,
             EnumSet<Enum> beyond_all = {}) const {
    for (std::string_view words = value; !words.empty();) {
      std::string_view word = take_field(words, ' ');
      if (word.empty()) continue;
      const bool removed = word.starts_with('-');
      if (removed) word.remove_prefix(1);
      const std::optional<Enum> member = find_name<Enum>(names, word);
      if (!member && word != "all") {
        refuse(fmt::format("{} is none of: {}", excerpt(word), fmt::join(names, " ")));
      }
      const auto named =
          member ? EnumSet<Enum>{*member} : EnumSet<Enum>::first(names.size()) - beyond_all;
      set = removed ? set - named : set | named;
    }
  }
};

}  // namespace decadic::audit
