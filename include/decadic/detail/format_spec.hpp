#pragma once

// [[fill]align][sign][z][#][0][width][,|_][.[precision][,|_]][L][type]

#include <locale>
#include <string>
#include <string_view>

#include "decadic/decimal.hpp"
#include "decadic/rounding.hpp"

namespace decadic {

/// The most characters of width, and the most zeros, that formatting adds to a number's own digits.
inline constexpr int max_format_padding = 1'000'000;

/// The marks within a number, in UTF-8.
struct Punctuation {
  std::string_view point = ".";
  std::string_view group = ",";
  std::string_view grouping =
      "\3";  ///< As in std::numpunct: sizes from the point, the last repeating.
};

namespace detail {

inline constexpr I64 max_format_count = 999'999'999'999'999'999;

/// The length of the UTF-8 character that `text` starts with, or 0 if it starts with none.
constexpr std::size_t utf8_size(std::string_view text) {
  const auto byte = [&](std::size_t i) -> unsigned {
    return i < text.size() ? static_cast<unsigned char>(text[i]) : 0xFF;
  };
  const unsigned lead = byte(0);
  if (lead < 0x80) return 1;
  if (lead < 0xC2 || lead > 0xF4) return 0;
  // These bounds leave out overlong forms, surrogates, and what is past U+10FFFF.
  if (byte(1) < (lead == 0xE0 ? 0xA0U : lead == 0xF0 ? 0x90U : 0x80U)) return 0;
  if (byte(1) > (lead == 0xED ? 0x9FU : lead == 0xF4 ? 0x8FU : 0xBFU)) return 0;
  const std::size_t size = lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
  for (std::size_t i = 2; i < size; ++i) {
    if ((byte(i) & 0xC0) != 0x80) return 0;
  }
  return size;
}

/// A width or precision: a number, or the index of the argument that holds it.
struct Count {
  enum class Source : char { absent, value, argument, next_argument };
  Source source = Source::absent;
  I64 value = 0;
  bool leading_zero = false;

  constexpr bool is_present() const { return source != Source::absent; }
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
  char fraction_separator = 0;
  bool localized = false;
  char type = 0;  ///< One of "eEfFgG%", or 0, which acts as 'G'.

  // No text sets these. They are for a language whose own formatting differs.
  I64 max_padding = max_format_padding;
  bool zero_keeps_exponent = false;  ///< With 'e', the last place shown has a zero's own exponent.
};

/// Whether braces name arguments, as within a format string, or are characters like any other.
enum class Braces : bool { plain, arguments };

class SpecReader {
 public:
  constexpr SpecReader(std::string_view text, Braces braces) : rest_(text), braces_(braces) {}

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
      spec.fraction_separator = take(",_");
      valid_ = valid_ && (spec.precision.is_present() || spec.fraction_separator != 0);
    }
    spec.localized = spec.separator == 0 && take("L") != 0;
    spec.type = take("eEfFgG%");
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
    const std::size_t size = utf8_size(rest_);
    if (size == 0 || size >= rest_.size() || !is_among(rest_[size], aligns)) return;
    if (braces_ == Braces::arguments && is_among(rest_[0], "{}")) return;
    spec.fill_size = rest_.copy(spec.fill, size);
    rest_.remove_prefix(size);
  }

  constexpr Count read_number() {
    Count count;
    while (valid_ && !rest_.empty() && rest_[0] >= '0' && rest_[0] <= '9') {
      count.leading_zero = count.leading_zero || (count.is_present() && count.value == 0);
      count.source = Count::Source::value;
      valid_ = count.value <= max_format_count / 10;
      if (valid_) count.value = count.value * 10 + (rest_[0] - '0');
      rest_.remove_prefix(1);
    }
    return count;
  }

  constexpr Count read_count() {
    if (braces_ == Braces::plain || take("{") == 0) return read_number();
    const Count index = read_number();
    valid_ = valid_ && index.value <= INT32_MAX && take("}") != 0;
    return {index.is_present() ? Count::Source::argument : Count::Source::next_argument,
            index.value};
  }

  std::string_view rest_;
  Braces braces_;
  bool valid_ = true;
};

inline constexpr const char* bad_spec_message = "invalid format specification for a decimal";
inline constexpr const char* too_long_message =
    "formatting this decimal would add more than 1000000 zeros or fill characters";

/// Empty if the text would pass `spec.max_padding`. The whole part is grouped as `marks` says,
/// whatever `spec` does.
std::string formatted(const Decimal& x, const FormatSpec& spec, Rounding mode,
                      const Punctuation& marks);
/// In the thread's mode, with the marks that `spec` asks for. A null locale stands for the global
/// one.
std::string formatted(const Decimal& x, const FormatSpec& spec, const std::locale* locale);

}  // namespace detail

}  // namespace decadic
