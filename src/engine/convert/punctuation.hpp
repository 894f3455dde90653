#pragma once

#include <climits>
#include <locale>
#include <string>

#include "decadic/detail/word.hpp"

namespace decadic::detail {

/// The decimal point, and how the digits before it are grouped.
struct Punctuation {
  char point = '.';
  char separator = 0;
  std::string grouping;  ///< As in std::numpunct: sizes from the right, the last repeating.

  /// Groups of three, or none if `group_separator` is 0.
  explicit Punctuation(char group_separator) : separator(group_separator) {
    if (separator != 0) grouping.push_back(3);
  }

  explicit Punctuation(const std::locale& locale) {
    const auto& facet = std::use_facet<std::numpunct<char>>(locale);
    point = facet.decimal_point();
    separator = facet.thousands_sep();
    grouping = facet.grouping();
  }

  /// The size of the group `index` from the right.
  I64 group_size(std::size_t index) const {
    const char size = grouping.empty() ? char{0} : grouping[std::min(index, grouping.size() - 1)];
    return size <= 0 || size == CHAR_MAX ? INT64_MAX : size;
  }

  I64 separators_in(I64 digits) const {
    I64 count = 0;
    while (digits > group_size(count)) digits -= group_size(count++);
    return count;
  }

  /// Spreads the `digits` at `first` over the room that they need with their separators.
  void group(char* first, I64 digits) const {
    const char* from = first + digits;
    char* to = first + digits + separators_in(digits);
    for (std::size_t index = 0; to != from; ++index) {
      for (I64 left = group_size(index); left != 0; --left) *--to = *--from;
      *--to = separator;
    }
  }
};

}  // namespace decadic::detail
