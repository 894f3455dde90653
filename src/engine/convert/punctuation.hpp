#pragma once

// Laying out the marks within a number.

#include <algorithm>
#include <climits>
#include <locale>
#include <string>

#include "decadic/detail/format_spec.hpp"

namespace decadic::detail {

/// Holds what the marks of a locale refer to.
class LocaleMarks {
 public:
  explicit LocaleMarks(const std::locale& locale) {
    const auto& facet = std::use_facet<std::numpunct<char>>(locale);
    point_ = facet.decimal_point();
    group_ = facet.thousands_sep();
    grouping_ = facet.grouping();
  }

  Punctuation marks() const { return {{&point_, 1}, {&group_, !grouping_.empty()}, grouping_}; }

 private:
  char point_;
  char group_;
  std::string grouping_;
};

inline bool is_utf8(std::string_view text) {
  while (const std::size_t size = utf8_size(text)) text.remove_prefix(size);
  return text.empty();
}

/// A mark of one byte is one character in any encoding.
inline I64 character_count(std::string_view mark) {
  if (mark.size() <= 1) return std::ssize(mark);
  return std::ranges::count_if(mark, [](char byte) { return (byte & 0xC0) != 0x80; });
}

/// Copies forward, for texts too short to be worth a call.
inline char* put(char* out, std::string_view text) {
  for (const char byte : text) *out++ = byte;
  return out;
}

/// The size of the group `index` from the point.
inline I64 group_size(std::size_t index, const Punctuation& marks) {
  if (marks.group.empty() || marks.grouping.empty()) return INT64_MAX;
  const char size = marks.grouping[std::min(index, marks.grouping.size() - 1)];
  return size <= 0 || size == CHAR_MAX ? INT64_MAX : size;
}

/// Whether every group from `index` on has one size, so that a long run of them can be counted at
/// once.
inline bool repeats(std::size_t index, const Punctuation& marks) {
  return index + 1 >= marks.grouping.size();
}

struct Groups {
  I64 leading;  ///< The digits before the first separator.
  I64 separators;
};

inline Groups groups_of(I64 digits, const Punctuation& marks) {
  I64 count = 0;
  while (digits > group_size(count, marks)) {
    const I64 size = group_size(count, marks);
    const I64 groups = repeats(count, marks) && digits > 8 * size ? (digits - 1) / size : 1;
    digits -= groups * size;
    count += groups;
  }
  return {digits, count};
}

/// The fewest digits that fill `width` once they are grouped.
inline I64 digits_filling(I64 width, const Punctuation& marks) {
  I64 digits = 0;
  for (std::size_t index = 0; width > 0; ++index) {
    const I64 size = group_size(index, marks);
    if (width > size && repeats(index, marks)) {
      const I64 period = size + character_count(marks.group);
      const I64 groups = (width - 1) / period;
      digits += groups * size;
      width -= groups * period;
    }
    const I64 group = std::min(width, size);
    digits += group;
    width -= group;
    // A separator never comes first.
    if (width > 0) width = std::max<I64>(width - character_count(marks.group), 1);
  }
  return digits;
}

/// Writes digits in their groups. They may lie in the same text, at or after their new places.
inline void spread(char* out, const char* digits, Groups groups, const Punctuation& marks) {
  for (I64 size = groups.leading; out != digits; size = group_size(--groups.separators, marks)) {
    out = put(out, {digits, static_cast<std::size_t>(size)});
    digits += size;
    if (groups.separators == 0) return;
    out = put(out, marks.group);
  }
}

}  // namespace decadic::detail
