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

  struct Groups {
    I64 leading;  ///< The digits before the first separator.
    I64 separators;
  };

  Groups groups_of(I64 digits) const {
    I64 count = 0;
    while (digits > group_size(count)) digits -= group_size(count++);
    return {digits, count};
  }

  /// Spreads digits to the left, over the places at `out` that were left for their separators.
  void spread(char* out, Groups groups) const {
    for (I64 size = groups.leading, gap = groups.separators; gap != 0; size = group_size(--gap)) {
      for (; size != 0; --size, ++out) *out = out[gap];
      *out++ = separator;
    }
  }
};

}  // namespace decadic::detail
