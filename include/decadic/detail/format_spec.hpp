#pragma once

// [[fill]align][sign][z][#][0][width][,|_][.precision][L][type]

#include <locale>
#include <string>
#include <string_view>

#include "decadic/decimal.hpp"

namespace decadic {

/// The most characters of width, and the most zeros, that formatting adds to a number's own digits.
inline constexpr int max_format_padding = 1'000'000;

namespace detail {

inline constexpr I64 max_format_count = 999'999'999;

/// A width or precision: a number, or the index of the argument that holds it.
struct Count {
  enum class Source : char { absent, value, argument, next_argument };
  Source source = Source::absent;
  I64 value = 0;

  constexpr bool is_argument() const { return source >= Source::argument; }
};

struct FormatSpec {
  char fill[4] = {' '};  ///< One UTF-8 character.
  std::size_t fill_size = 1;
  char align = 0;  ///< One of "<>^=", or 0.
  char sign = '-';
  bool positive_zero = false;
  bool keep_point = false;
  bool zero_pad = false;
  Count width;
  char separator = 0;
  Count precision;
  bool localized = false;
  char type = 'G';
};

class SpecReader {
 public:
  constexpr explicit SpecReader(std::string_view text) : rest_(text) {}

  /// Reads as much as is a specification.
  constexpr FormatSpec read() {
    FormatSpec spec;
    read_fill(spec);
    spec.align = take(aligns);
    if (const char sign = take("+- ")) spec.sign = sign;
    spec.positive_zero = take("z") != 0;
    spec.keep_point = take("#") != 0;
    spec.zero_pad = take("0") != 0;
    spec.width = read_count();
    spec.separator = take(",_");
    if (take(".") != 0) {
      spec.precision = read_count();
      valid_ = valid_ && spec.precision.source != Count::Source::absent;
    }
    spec.localized = spec.separator == 0 && take("L") != 0;
    if (const char type = take("eEfFgG%")) spec.type = type;
    return spec;
  }

  constexpr bool valid() const { return valid_; }
  constexpr std::string_view rest() const { return rest_; }

 private:
  static constexpr const char* aligns = "<>^=";

  static constexpr bool is_among(char c, std::string_view choices) {
#pragma GCC unroll 8
    for (const char choice : choices) {
      if (c == choice) return true;
    }
    return false;
  }

  /// The next character, which is then passed, if it is among `choices`; or else 0.
  constexpr char take(std::string_view choices) {
    if (rest_.empty() || !is_among(rest_[0], choices)) return 0;
    const char taken = rest_[0];
    rest_.remove_prefix(1);
    return taken;
  }

  constexpr void read_fill(FormatSpec& spec) {
    std::size_t size = 1;
    while (size < 4 && size < rest_.size() && (rest_[size] & 0xC0) == 0x80) ++size;
    if (size >= rest_.size() || !is_among(rest_[size], aligns) || is_among(rest_[0], "{}")) return;
    spec.fill_size = rest_.copy(spec.fill, size);
    rest_.remove_prefix(size);
  }

  constexpr Count read_number() {
    Count count;
    while (valid_ && !rest_.empty() && rest_[0] >= '0' && rest_[0] <= '9') {
      count = {Count::Source::value, count.value * 10 + (rest_[0] - '0')};
      valid_ = count.value <= max_format_count;
      rest_.remove_prefix(1);
    }
    return count;
  }

  constexpr Count read_count() {
    if (take("{") == 0) return read_number();
    const Count index = read_number();
    valid_ = valid_ && take("}") != 0;
    const bool numbered = index.source == Count::Source::value;
    return {numbered ? Count::Source::argument : Count::Source::next_argument, index.value};
  }

  std::string_view rest_;
  bool valid_ = true;
};

inline constexpr const char* bad_spec_message = "invalid format specification for a decimal";
inline constexpr const char* too_long_message =
    "formatting this decimal would add more than 1000000 zeros or fill characters";

/// Empty if the text would pass `max_format_padding`. A null locale stands for the global one.
std::string formatted(const Decimal& x, const FormatSpec& spec, const std::locale* locale);

}  // namespace detail

}  // namespace decadic
