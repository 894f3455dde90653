// A number is rounded, its point is placed, and it is then written into text of the final size.

#include "decadic/format.hpp"

#include <stdexcept>

#include "decadic/context.hpp"
#include "decadic/text.hpp"
#include "engine/convert/print.hpp"
#include "engine/convert/punctuation.hpp"
#include "engine/convert/quoted.hpp"
#include "engine/core/quantize.hpp"
#include "engine/word/text.hpp"

namespace decadic {

namespace detail {
namespace {

/// Where a finite number's digits stand. The places that they do not fill hold zeros.
struct Placement {
  Decimal value;
  I64 digits = digit_count(value);
  I64 before_point = 1;  ///< How many digits precede the point; under one, zeros follow it first.
  I64 places = digits - 1;
  std::optional<I64> exponent{};

  /// The adjusted exponent.
  I64 top() const { return value.exponent() + digits - 1; }

  void make_fixed() {
    before_point = (is_zero(value) ? std::min<I64>(top(), 0) : top()) + 1;
    places = std::max<I64>(-value.exponent(), 0);
  }

  /// Writes the digits on either side of `point`.
  void write(char* point) const {
    const bool split = before_point > 0 && before_point < digits;
    write_unsigned(point - before_point + (before_point <= 0), value, digits,
                   split ? digits - before_point : 0);
  }
};

Placement to_significant(const Decimal& x, I64 digits, Rounding mode) {
  const I64 excess = digit_count(x) - digits;
  if (excess <= 0) return {x, digits + excess};
  Placement number{shortened(x, x.exponent() + excess, mode), digits};
  // A carry adds a digit, and the last one is then a zero.
  if (digit_count(number.value) > digits) {
    number.value = shortened(number.value, number.value.exponent() + 1, mode);
  }
  return number;
}

Placement fixed(const Decimal& x, const Count& places, Rounding mode) {
  Placement number{places.is_present() ? shortened(x, -places.value, mode) : x};
  number.make_fixed();
  if (places.is_present()) number.places = places.value;
  return number;
}

Placement scientific(const Decimal& x, const FormatSpec& spec, Rounding mode) {
  const Count& precision = spec.precision;
  Placement number =
      precision.is_present() ? to_significant(x, precision.value + 1, mode) : Placement{x};
  number.exponent = number.top();
  if (!precision.is_present()) return number;
  number.places = precision.value;
  if (is_zero(x)) number.exponent = spec.zero_keeps_exponent ? x.exponent() + number.places : 0;
  return number;
}

/// The notation that `to_string` would choose.
Placement general(const Decimal& x, const Count& precision, Rounding mode) {
  Placement number = precision.is_present()
                         ? to_significant(x, std::max<I64>(precision.value, 1), mode)
                         : Placement{x};
  if (number.value.exponent() <= 0 && number.top() >= -6) {
    number.make_fixed();
  } else {
    number.exponent = number.top();
  }
  return number;
}

Placement placed(const Decimal& x, const FormatSpec& spec, Rounding mode) {
  switch (spec.type) {
    case '%':
      return fixed(shared(fields_of(x).with_exponent(x.exponent() + 2)), spec.precision, mode);
    case 'f':
    case 'F': return fixed(x, spec.precision, mode);
    case 'e':
    case 'E': return scientific(x, spec, mode);
    default: return general(x, spec.precision, mode);
  }
}

/// The exponent or the percent sign.
struct Suffix {
  char type;
  std::optional<I64> exponent;
  I64 size = exponent ? 2 + digit_count(static_cast<U64>(std::abs(*exponent))) : type == '%';

  void write(char* out) const {
    if (type == '%') *out = '%';
    if (!exponent) return;
    out[0] = type >= 'a' ? 'e' : 'E';
    out[1] = *exponent < 0 ? '-' : '+';
    write_digits(out + 2, std::abs(*exponent), size - 2);
  }
};

char sign_of(bool negative, const FormatSpec& spec) {
  if (negative) return '-';
  return spec.sign == '-' ? char{0} : spec.sign;
}

inline char* write_fill(char* out, I64 count, const FormatSpec& spec) {
  for (; count != 0; --count) {
    for (std::size_t i = 0; i < spec.fill_size; ++i) *out++ = spec.fill[i];
  }
  return out;
}

/// The sign and the fill, around `size` bytes that start as zeros and that `write` gets. They show
/// as `width` characters.
template <class Writer>
std::string aligned(char sign, I64 size, I64 width, const FormatSpec& spec, Writer write) {
  const I64 padding = std::max<I64>(spec.width.value - width - (sign != 0), 0);
  const I64 after = spec.align == '<' ? padding : spec.align == '^' ? padding - padding / 2 : 0;
  const I64 inside = spec.align == '=' ? padding : 0;
  std::string text((sign != 0) + size + padding * spec.fill_size, '0');
  char* out = write_fill(text.data(), padding - after - inside, spec);
  if (sign != 0) *out++ = sign;
  out = write_fill(out, inside, spec);
  write(out);
  write_fill(out + size, after, spec);
  return text;
}

/// Spreads `places` digits to the right, to put `separator` after each three.
void group_fraction(char* digits, I64 places, char separator) {
  for (I64 i = places - 1; i >= 3; --i) {
    digits[i + i / 3] = digits[i];
    if (i % 3 == 0) digits[i + i / 3 - 1] = separator;
  }
}

[[gnu::flatten]] std::string formatted_finite(const Decimal& x, const FormatSpec& spec,
                                              Rounding mode, const Punctuation& marks) {
  const Placement number = placed(x, spec, mode);
  I64 whole = std::max<I64>(number.before_point, 1);
  if (whole + number.places - number.digits > spec.max_padding) return {};

  const char sign = sign_of(is_signed(x) && !(spec.positive_zero && is_zero(number.value)), spec);
  const Suffix suffix{spec.type, number.exponent};
  const std::string_view point = number.places != 0 || spec.keep_point ? marks.point : "";
  const I64 fraction = number.places + (spec.fraction_separator != 0 ? (number.places - 1) / 3 : 0);
  const I64 tail_width = character_count(point) + fraction + suffix.size;
  if (spec.zero_pad && spec.align == 0) {
    whole = std::max(whole, digits_filling(spec.width.value - tail_width - (sign != 0), marks));
  }
  const Groups groups = groups_of(whole, marks);
  const I64 head = whole + groups.separators * std::ssize(marks.group);
  const I64 width = whole + groups.separators * character_count(marks.group) + tail_width;
  const I64 size = head + std::ssize(point) + fraction + suffix.size;
  return aligned(sign, size, width, spec, [&](char* out) {
    // The digits are written beside the point's last byte, and the whole part then moves left.
    const I64 slack = std::max<I64>(std::ssize(point) - 1, 0);
    number.write(out + head + slack);
    spread(out, out + head + slack - whole, groups, marks);
    out = put(out + head, point);
    if (spec.fraction_separator != 0) group_fraction(out, number.places, spec.fraction_separator);
    suffix.write(out + fraction);
  });
}

std::string formatted_special(const Decimal& x, const FormatSpec& spec) {
  const std::string name =
      to_string(shared(fields_of(x).with_sign(false))) + (spec.type == '%' ? "%" : "");
  return aligned(sign_of(is_signed(x), spec), std::ssize(name), std::ssize(name), spec,
                 [&](char* out) { name.copy(out, name.size()); });
}

[[gnu::flatten]] FormatSpec whole_spec(std::string_view text) {
  SpecReader reader(text, Braces::plain);
  const FormatSpec spec = reader.read();
  if (!reader.valid() || !reader.rest().empty()) {
    throw std::invalid_argument(std::string(bad_spec_message) + ": " + quoted(text));
  }
  return spec;
}

std::string formatted_in_locale(const Decimal& x, const FormatSpec& spec, Rounding mode,
                                const std::locale* locale) {
  if (spec.localized) {
    const LocaleMarks local(locale != nullptr ? *locale : std::locale());
    return formatted(x, spec, mode, local.marks());
  }
  return formatted(x, spec, mode, {.group = {&spec.separator, spec.separator != 0}});
}

std::string unless_refused(std::string text) {
  if (text.empty()) throw std::length_error(too_long_message);
  return text;
}

}  // namespace

std::string formatted(const Decimal& x, const FormatSpec& spec, Rounding mode,
                      const Punctuation& marks) {
  if (spec.width.value > spec.max_padding) return {};
  return is_finite(x) ? formatted_finite(x, spec, mode, marks) : formatted_special(x, spec);
}

std::string formatted(const Decimal& x, const FormatSpec& spec, const std::locale* locale) {
  return formatted_in_locale(x, spec, current_context().rounding(), locale);
}

}  // namespace detail

std::string format(const Decimal& x, std::string_view spec) {
  return format(x, spec, current_context().rounding());
}

std::string format(const Decimal& x, std::string_view spec, const std::locale& locale) {
  return detail::unless_refused(detail::formatted(x, detail::whole_spec(spec), &locale));
}

std::string format(const Decimal& x, std::string_view spec, Rounding mode) {
  return detail::unless_refused(
      detail::formatted_in_locale(x, detail::whole_spec(spec), mode, nullptr));
}

std::string format(const Decimal& x, std::string_view spec, Rounding mode,
                   const Punctuation& marks) {
  if (marks.point.empty() || !detail::is_utf8(marks.point) || !detail::is_utf8(marks.group)) {
    throw std::invalid_argument(
        "the marks of a decimal must be UTF-8, with a point that is not empty");
  }
  const detail::FormatSpec parsed = detail::whole_spec(spec);
  const bool grouped = parsed.separator != 0 || parsed.localized;
  return detail::unless_refused(
      detail::formatted(x, parsed, mode, grouped ? marks : Punctuation{marks.point, ""}));
}

}  // namespace decadic
