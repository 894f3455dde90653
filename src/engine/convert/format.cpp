// A number is rounded, its point is placed, and it is then written into text of the final size.

#include "decadic/format.hpp"

#include <stdexcept>

#include "decadic/context.hpp"
#include "decadic/text.hpp"
#include "engine/convert/print.hpp"
#include "engine/convert/punctuation.hpp"
#include "engine/core/shorten.hpp"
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

bool has(const Count& count) { return count.source != Count::Source::absent; }

Placement to_significant(const Decimal& x, I64 digits) {
  const I64 excess = digit_count(x) - digits;
  if (excess <= 0) return {x, digits + excess};
  const Rounding mode = current_context().rounding();
  Placement number{shortened(x, x.exponent() + excess, mode), digits};
  // A carry adds a digit, and the last one is then a zero.
  if (digit_count(number.value) > digits) {
    number.value = shortened(number.value, number.value.exponent() + 1, mode);
  }
  return number;
}

Placement fixed(const Decimal& x, const Count& places) {
  Placement number{has(places) ? shortened(x, -places.value, current_context().rounding()) : x};
  number.make_fixed();
  if (has(places)) number.places = places.value;
  return number;
}

Placement scientific(const Decimal& x, const Count& precision) {
  Placement number = has(precision) ? to_significant(x, precision.value + 1) : Placement{x};
  if (has(precision)) number.places = precision.value;
  // The zeros that pad a zero take nothing from its exponent.
  number.exponent = number.top() + (is_zero(x) ? number.places : 0);
  return number;
}

/// The notation that `to_string` would choose.
Placement general(const Decimal& x, const Count& precision) {
  Placement number =
      has(precision) ? to_significant(x, std::max<I64>(precision.value, 1)) : Placement{x};
  if (number.value.exponent() <= 0 && number.top() >= -6) {
    number.make_fixed();
  } else {
    number.exponent = number.top();
  }
  return number;
}

Placement placed(const Decimal& x, const FormatSpec& spec) {
  switch (spec.type) {
    case '%': return fixed(shared(fields_of(x).with_exponent(x.exponent() + 2)), spec.precision);
    case 'f':
    case 'F': return fixed(x, spec.precision);
    case 'e':
    case 'E': return scientific(x, spec.precision);
    default: return general(x, spec.precision);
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

/// The sign and the fill, around `size` characters that start as zeros and that `write` gets.
template <class Writer>
std::string aligned(char sign, I64 size, const FormatSpec& spec, Writer write) {
  const I64 signed_size = size + (sign != 0);
  const I64 padding = std::max<I64>(spec.width.value - signed_size, 0);
  const I64 after = spec.align == '<' ? padding : spec.align == '^' ? padding - padding / 2 : 0;
  const I64 inside = spec.align == '=' ? padding : 0;
  std::string text(signed_size + padding * spec.fill_size, '0');
  char* out = write_fill(text.data(), padding - after - inside, spec);
  if (sign != 0) *out++ = sign;
  out = write_fill(out, inside, spec);
  write(out);
  write_fill(out + size, after, spec);
  return text;
}

/// The fewest digits, no fewer than `digits`, that fill `width` once they are grouped.
I64 digits_filling(I64 digits, I64 width, const Punctuation& marks) {
  I64 filling = 0;
  for (std::size_t index = 0; width > 0; ++index) {
    const I64 group = std::min(width, marks.group_size(index));
    filling += group;
    width -= group;
    if (width > 1) --width;  // A separator, which never comes first.
  }
  return std::max(digits, filling);
}

[[gnu::flatten]] std::string formatted_finite(const Decimal& x, const FormatSpec& spec,
                                              const Punctuation& marks) {
  const Placement number = placed(x, spec);
  I64 whole = std::max<I64>(number.before_point, 1);
  if (whole + number.places - number.digits > max_format_padding) return {};

  const char sign = sign_of(is_signed(x) && !(spec.positive_zero && is_zero(number.value)), spec);
  const Suffix suffix{spec.type, number.exponent};
  const bool has_point = number.places != 0 || spec.keep_point;
  const I64 tail = has_point + number.places + suffix.size;
  if (spec.zero_pad && spec.align == 0) {
    whole = digits_filling(whole, spec.width.value - tail - (sign != 0), marks);
  }
  const Punctuation::Groups groups = marks.groups_of(whole);
  const I64 head = whole + groups.separators;
  return aligned(sign, head + tail, spec, [&](char* out) {
    number.write(out + head);
    marks.spread(out, groups);
    if (has_point) out[head] = marks.point;
    suffix.write(out + head + has_point + number.places);
  });
}

std::string formatted_special(const Decimal& x, const FormatSpec& spec) {
  const std::string name =
      to_string(shared(fields_of(x).with_sign(false))) + (spec.type == '%' ? "%" : "");
  return aligned(sign_of(is_signed(x), spec), std::ssize(name), spec,
                 [&](char* out) { name.copy(out, name.size()); });
}

[[gnu::flatten]] FormatSpec whole_spec(std::string_view text) {
  SpecReader reader(text);
  const FormatSpec spec = reader.read();
  if (!reader.valid() || !reader.rest().empty() || spec.width.is_argument() ||
      spec.precision.is_argument()) {
    throw std::invalid_argument(bad_spec_message);
  }
  return spec;
}

std::string formatted_or_refused(const Decimal& x, const FormatSpec& spec,
                                 const std::locale* locale) {
  std::string text = formatted(x, spec, locale);
  if (text.empty()) throw std::length_error(too_long_message);
  return text;
}

}  // namespace

std::string formatted(const Decimal& x, const FormatSpec& spec, const std::locale* locale) {
  if (spec.width.value > max_format_padding) return {};
  if (!is_finite(x)) return formatted_special(x, spec);
  if (!spec.localized) return formatted_finite(x, spec, Punctuation(spec.separator));
  return formatted_finite(x, spec, Punctuation(locale != nullptr ? *locale : std::locale()));
}

}  // namespace detail

std::string format(const Decimal& x, std::string_view spec) {
  return detail::formatted_or_refused(x, detail::whole_spec(spec), nullptr);
}

std::string format(const Decimal& x, std::string_view spec, const std::locale& locale) {
  return detail::formatted_or_refused(x, detail::whole_spec(spec), &locale);
}

}  // namespace decadic
