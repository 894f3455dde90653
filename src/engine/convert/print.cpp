#include "decadic/text.hpp"
#include "engine/core/term.hpp"
#include "engine/kernel/text.hpp"
#include "engine/word/text.hpp"

namespace decadic {
namespace detail {
namespace {

/// Where the point and the exponent go in the text of a finite number.
struct Layout {
  bool negative;
  I64 width;     ///< The digits shown, with any leading zeros.
  I64 fraction;  ///< How many of them follow the point; there is no point if none does.
  I64 exponent;  ///< Not shown if zero.
  I64 exponent_digits = 0;

  /// `before` digits of the coefficient precede the point; if negative, that many zeros follow it.
  [[gnu::always_inline]] Layout(const Fields& x, I64 digits, I64 before)
      : negative(x.negative()),
        width(digits + std::max<I64>(1 - before, 0)),
        fraction(digits - before),
        exponent(x.exponent + fraction) {
    if (exponent != 0) exponent_digits = digit_count(static_cast<U64>(std::abs(exponent)));
  }

  I64 size() const {
    return negative + width + (fraction != 0) + 2 * (exponent != 0) + exponent_digits;
  }
};

bool needs_exponent(const Fields& x, I64 digits) {
  return x.exponent > 0 || x.exponent + digits < -5;
}

[[gnu::always_inline]] inline Layout scientific(const Fields& x, I64 digits) {
  return {x, digits, choose<I64>(needs_exponent(x, digits), 1, digits + x.exponent)};
}

/// Writes a limb as `width` digits with a point before the last `fraction` of them.
[[gnu::always_inline]] inline char* write_with_point(char* out, Limb limb, I64 width,
                                                     I64 fraction) {
  // Moving the integer part up one place leaves a zero digit where the point goes.
  const I64 places = std::min<I64>(fraction, limb_digits);
  const Limb integer = places == 0 ? limb : power_factor(places).divide(limb).quotient;
  char* const end = write_digits(out, limb + 9 * integer * power_of_ten<U64>(places), width + 1);
  end[-1 - fraction] = '.';
  return end;
}

[[gnu::always_inline]] inline char* write_coefficient(char* out, Limb limb, const Layout& layout) {
  return layout.fraction == 0 ? write_digits(out, limb, layout.width)
                              : write_with_point(out, limb, layout.width, layout.fraction);
}

char* write_whole_limbs(char* out, Limbs limbs) {
  if (limbs.size() == 1) return write_digits(out, limbs[0], limb_digits);
  if (!limbs.empty()) kernel::write_limbs(out, limbs.data(), limbs.size());
  return out + limbs.size() * limb_digits;
}

/// Needs at least one limb.
[[gnu::always_inline]] inline char* write_coefficient(char* out, Limbs limbs,
                                                      const Layout& layout) {
  const std::size_t top = limbs.size() - 1;
  const I64 top_width = layout.width - static_cast<I64>(top) * limb_digits;
  if (layout.fraction == 0) {
    return write_whole_limbs(write_digits(out, limbs[top], top_width), limbs.first(top));
  }
  const std::size_t pointed =
      std::min(static_cast<std::size_t>(layout.fraction) / limb_digits, top);
  if (pointed != top) {
    out = write_digits(out, limbs[top], top_width);
    out = write_whole_limbs(out, limbs.subspan(pointed + 1, top - pointed - 1));
  }
  out = write_with_point(out, limbs[pointed], pointed == top ? top_width : limb_digits,
                         layout.fraction - static_cast<I64>(pointed) * limb_digits);
  return write_whole_limbs(out, limbs.first(pointed));
}

template <class Coefficient>
[[gnu::always_inline]] inline std::to_chars_result write_finite(char* out, char* last,
                                                                Coefficient coefficient,
                                                                const Layout& layout) {
  if (layout.size() > last - out) [[unlikely]]
    return {last, std::errc::value_too_large};
  *out = '-';
  out = write_coefficient(out + layout.negative, coefficient, layout);
  if (layout.exponent != 0) {
    out[0] = 'E';
    out[1] = static_cast<char>('+' + ('-' - '+') * (layout.exponent < 0));
    out = write_digits(out + 2, std::abs(layout.exponent), layout.exponent_digits);
  }
  return {out, std::errc{}};
}

[[gnu::noinline]] std::to_chars_result write_limbs(char* out, char* last, Limbs limbs,
                                                   const Layout& layout) {
  static constexpr Limb zero = 0;
  return write_finite(out, last, limbs.empty() ? Limbs(&zero, 1) : limbs, layout);
}

[[gnu::noinline]] std::to_chars_result write_special(char* out, char* last, const Decimal& x) {
  const std::string_view signed_word = is_infinite(x) ? "-Infinity" : is_snan(x) ? "-sNaN" : "-NaN";
  const std::string_view word = signed_word.substr(is_signed(x) ? 0 : 1);
  if (std::ssize(word) > last - out) return {last, std::errc::value_too_large};
  out = std::copy(word.begin(), word.end(), out);
  const Unpacked payload(x);
  if (is_zero(payload.limbs())) return {out, std::errc{}};
  return write_limbs(out, last, payload.limbs(), Layout(Fields{}, x.digits(), x.digits()));
}

[[gnu::noinline]] std::to_chars_result write_any(char* out, char* last, const Decimal& x) {
  if (!is_finite(x)) [[unlikely]]
    return write_special(out, last, x);
  const Unpacked value(x);
  return write_finite(out, last, value.limbs(),
                      scientific(fields_of(x), value.term().coefficient.digits));
}

/// The text that `write(first, last)` gives for x.
template <class Write>
std::string text_of(const Decimal& x, Write write) {
  if (!fields_of(x).is_long()) {
    std::array<char, inline_digits + max_text_overhead> text;
    return {text.data(), write(text.data(), text.data() + text.size()).ptr};
  }
  std::string text(x.digits() + max_text_overhead, '\0');
  text.resize(write(text.data(), text.data() + text.size()).ptr - text.data());
  return text;
}

}  // namespace
}  // namespace detail

using detail::I64;

std::to_chars_result to_chars(char* first, char* last, const Decimal& x) noexcept {
  const detail::Fields& fields = fields_of(x);
  if (fields.high != 0 || fields.low >= detail::limb_base) return detail::write_any(first, last, x);
  return detail::write_finite(first, last, fields.low,
                              detail::scientific(fields, detail::digit_count(fields.low)));
}

std::string to_string(const Decimal& x) {
  return detail::text_of(x, [&](char* first, char* last) { return to_chars(first, last, x); });
}

std::string to_engineering_string(const Decimal& x) {
  const detail::Fields& fields = fields_of(x);
  if (!is_finite(x) || !detail::needs_exponent(fields, x.digits())) return to_string(x);
  // The exponent shown is a multiple of three: the next one up for a zero, else the next one down.
  const I64 past_multiple = (detail::adjusted(x) % 3 + 3) % 3;
  const I64 before = is_zero(x) ? 1 - (3 - past_multiple) % 3 : 1 + past_multiple;
  if (const I64 padding = before - x.digits(); padding > 0) {
    const detail::U128 padded = fields.low * detail::power_of_ten<detail::U128>(padding);
    const auto longer = detail::Fields::finite(is_signed(x), padded, x.exponent() - padding);
    return to_engineering_string(Decimal{longer});
  }
  return detail::text_of(x, [&](char* first, char* last) {
    return detail::write_limbs(first, last, detail::Unpacked(x).limbs(),
                               detail::Layout(fields, x.digits(), before));
  });
}

}  // namespace decadic
