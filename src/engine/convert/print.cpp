#include "engine/convert/print.hpp"

#include "decadic/text.hpp"
#include "engine/core/term.hpp"
#include "engine/kernel/text.hpp"
#include "engine/word/window.hpp"

namespace decadic {
namespace detail {
namespace {

using Written = std::to_chars_result;

/// Writes a limb as `width` digits, with a point before the last `fraction` of them if `pointed`.
[[gnu::always_inline]] inline char* write_limb(char* out, Limb limb, I64 width, I64 fraction,
                                               bool pointed) {
  // Moving the integer part up one place leaves a zero digit where the point goes. The limb is
  // split with a digit to spare, since `split_word` cannot drop none.
  if (pointed && fraction < limb_digits) {
    limb += 9 * split_word(10 * limb, fraction + 1).quotient * power_of_ten<U64>(fraction);
  }
  char* const end = write_digits(out, limb, width + pointed);
  if (pointed) end[-1 - fraction] = '.';
  return end;
}

// A coefficient as `width` digits, with a point before the last `fraction` unless that is none.

[[gnu::always_inline]] inline char* write_coefficient(char* out, Limb limb, I64 width,
                                                      I64 fraction) {
  return write_limb(out, limb, width, fraction, fraction != 0);
}

/// Needs a width from 16 to 47. Windows at each end, and one between if they do not meet, make room
/// for the point: the digits after it move up in the first, and those before it down in the others.
[[gnu::always_inline]] inline char* write_coefficient(char* out, U128 x, I64 width, I64 fraction) {
  constexpr U64 sixteen_digits = power_of_ten<U64>(window_size);
  const I64 integer = width - fraction;
  const bool pointed = fraction != 0;
  char* const end = out + width + pointed;
  const auto write_back = [&](I64 back, Window digits, Window next) __attribute__((always_inline)) {
    const Window moved = across<1>(digits, Window{}) | across<1>(Window{}, next);
    store_bytes(end - back, blended(first_bytes(pointed ? back - 1 - fraction : 0), moved, digits));
  };
  Window first;
  Window last;
  if (width == window_size) {
    first = last = window_of(low_half(x));
  } else if (end - out <= 2 * window_size) {
    first = window_of(divided(x, power_of_ten<U64>(width - window_size)).quotient);
    last = window_of(divided(x, sixteen_digits).remainder);
  } else {
    const auto [lower, rest] =
        divided(joined(high_half(x) % sixteen_digits, low_half(x)), sixteen_digits);
    const U128 upper = joined(high_half(x) / sixteen_digits, lower);
    first = window_of(divided(upper, power_of_ten<U64>(width - 2 * window_size)).quotient);
    last = window_of(rest);
    write_back(2 * window_size, window_of(divided(upper, sixteen_digits).remainder), last);
  }
  write_back(window_size, last, Window{});
  store_bytes(out, blended(first_bytes(integer), first, across<15>(Window{}, first)));
  if (pointed) out[integer] = '.';
  return end;
}

char* write_whole_limbs(char* out, Limbs limbs) {
  if (!limbs.empty()) kernel::write_limbs(out, limbs.data(), limbs.size());
  return out + limbs.size() * limb_digits;
}

char* write_coefficient(char* out, Limbs limbs, I64 width, I64 fraction) {
  if (limbs.size() <= 1)
    return write_coefficient(out, limbs.empty() ? 0 : limbs[0], width, fraction);
  const std::size_t top = limbs.size() - 1;
  const I64 below_top = static_cast<I64>(top) * limb_digits;
  if (fraction == 0 || fraction >= below_top) {
    out = write_limb(out, limbs[top], width - below_top, fraction - below_top, fraction != 0);
    return write_whole_limbs(out, limbs.first(top));
  }
  // The digits are written in one pass, and then the shorter side moves over for the point.
  const I64 integer = width - fraction;
  const bool move_integer = integer < fraction;
  char* const digits = out + move_integer;
  write_whole_limbs(write_digits(digits, limbs[top], width - below_top), limbs.first(top));
  if (move_integer) {
    std::memmove(out, digits, integer);
  } else {
    std::memmove(out + integer + 1, out + integer, fraction);
  }
  out[integer] = '.';
  return out + width + 1;
}

/// The characters of a sign and digits, with the last `fraction` of them after a point.
constexpr I64 plain_size(bool negative, I64 digits, I64 fraction) {
  return negative + std::max(digits, fraction + 1) + (fraction != 0);
}

/// Writes the sign and the digits, with the last `fraction` of them after a point.
template <class Coefficient>
[[gnu::always_inline]] inline Written write_plain(char* out, char* last, bool negative,
                                                  const Coefficient& coefficient, I64 digits,
                                                  I64 fraction) {
  const I64 width = std::max(digits, fraction + 1);
  if (plain_size(negative, digits, fraction) > last - out) [[unlikely]] {
    return {last, std::errc::value_too_large};
  }
  *out = '-';
  return {write_coefficient(out + negative, coefficient, width, fraction), std::errc{}};
}

[[gnu::noinline]] Written write_exponent(Written written, char* last, I64 exponent) {
  if (written.ec != std::errc{}) return written;
  const auto size = static_cast<U64>(std::abs(exponent));
  const I64 digits = size < 100 ? 1 + (size >= 10) : digit_count(size);
  char* const out = written.ptr;
  if (2 + digits > last - out) return {last, std::errc::value_too_large};
  out[0] = 'E';
  out[1] = static_cast<char>('+' + ('-' - '+') * (exponent < 0));
  return {write_digits(out + 2, size, digits), std::errc{}};
}

bool needs_exponent(const Fields& x, I64 digits) {
  return static_cast<U64>(-x.exponent) > static_cast<U64>(digits + 5);
}

template <class Coefficient>
[[gnu::always_inline]] inline Written write_scientific(char* out, char* last, const Fields& x,
                                                       const Coefficient& coefficient, I64 digits) {
  const I64 fraction = needs_exponent(x, digits) ? digits - 1 : -x.exponent;
  const I64 exponent = x.exponent + fraction;
  const Written written = write_plain(out, last, x.negative(), coefficient, digits, fraction);
  return exponent == 0 ? written : write_exponent(written, last, exponent);
}

std::string_view special_word(const Decimal& x) {
  const std::string_view signed_word = is_infinite(x) ? "-Infinity" : is_snan(x) ? "-sNaN" : "-NaN";
  return signed_word.substr(is_signed(x) ? 0 : 1);
}

Written write_special(char* out, char* last, const Decimal& x) {
  const std::string_view word = special_word(x);
  if (std::ssize(word) > last - out) return {last, std::errc::value_too_large};
  out = std::copy(word.begin(), word.end(), out);
  const Unpacked payload(x);
  if (is_zero(payload.limbs())) return {out, std::errc{}};
  return write_plain(out, last, false, payload.limbs(), x.digits(), 0);
}

[[gnu::noinline]] Written write_few_digits(char* out, char* last, const Fields& x) {
  return write_scientific(out, last, x, x.low, digit_count(x.low));
}

[[gnu::noinline]] Written write_in_windows(char* out, char* last, const Fields& x) {
  const U128 coefficient = joined(x.high, x.low);
  return write_scientific(out, last, x, coefficient, digit_count(coefficient));
}

[[gnu::noinline]] Written write_any(char* out, char* last, const Decimal& x) {
  if (!is_finite(x)) [[unlikely]]
    return write_special(out, last, x);
  const Unpacked value(x);
  return write_scientific(out, last, fields_of(x), value.limbs(), value.term().coefficient.digits);
}

/// Needs a finite x.
Written write_fixed(char* out, char* last, const Decimal& x) {
  const I64 digits = digit_count(x);
  const I64 fraction = std::max<I64>(-x.exponent(), 0);
  const I64 zeros = is_zero(x) ? 0 : std::max<I64>(x.exponent(), 0);
  if (plain_size(is_signed(x), digits, fraction) + zeros > last - out) {
    return {last, std::errc::value_too_large};
  }
  if (is_signed(x)) *out++ = '-';
  if (fraction < digits) {
    write_unsigned(out, x, digits, fraction);
    return {std::fill_n(out + digits + (fraction != 0), zeros, '0'), std::errc{}};
  }
  char* const leading = std::fill_n(out, 2 + fraction - digits, '0');
  out[1] = '.';
  write_unsigned(leading, x, digits, 0);
  return {leading + digits, std::errc{}};
}

}  // namespace

void write_unsigned(char* out, const Decimal& x, I64 digits, I64 fraction) {
  const Fields& fields = fields_of(x);
  if (digits < window_size) {
    write_coefficient(out, fields.low, digits, fraction);
  } else if (digits <= inline_digits) {
    write_coefficient(out, fields.inline_coefficient(), digits, fraction);
  } else {
    write_coefficient(out, Unpacked(x).limbs(), digits, fraction);
  }
}

}  // namespace detail

using detail::I64;
using detail::U128;

std::to_chars_result to_chars(char* first, char* last, const Decimal& x) noexcept {
  const detail::Fields& fields = fields_of(x);
  if (fields.high == 0 && fields.low < detail::power_of_ten<detail::U64>(detail::window_size - 1)) {
    if (x.exponent() == 0 || detail::needs_exponent(fields, 1))
      return detail::write_few_digits(first, last, fields);
    // An amount has a few places, which need no exponent however short it is.
    return detail::write_plain(first, last, fields.inline_negative(), fields.low,
                               detail::digit_count(fields.low), -x.exponent());
  }
  if (fields.high < detail::Fields::general_bit)
    return detail::write_in_windows(first, last, fields);
  return detail::write_any(first, last, x);
}

std::to_chars_result to_chars(char* first, char* last, const Decimal& x,
                              std::chars_format notation) noexcept {
  if (notation == std::chars_format::hex) return {first, std::errc::invalid_argument};
  if (notation == std::chars_format::general || !is_finite(x)) return to_chars(first, last, x);
  if (notation == std::chars_format::fixed) return detail::write_fixed(first, last, x);
  const Decimal significand = detail::shared(fields_of(x).with_exponent(1 - x.digits()));
  return detail::write_exponent(detail::write_fixed(first, last, significand), last,
                                detail::adjusted(x));
}

std::size_t text_size(const Decimal& x) noexcept {
  using namespace detail;
  const I64 digits = digit_count(x);
  if (!is_finite(x)) [[unlikely]]
    return special_word(x).size() + (is_zero(Unpacked(x).limbs()) ? 0 : digits);
  if (!needs_exponent(fields_of(x), digits)) return plain_size(is_signed(x), digits, -x.exponent());
  const auto exponent = static_cast<U64>(std::abs(x.exponent() + digits - 1));
  return plain_size(is_signed(x), digits, digits - 1) + 2 + digit_count(exponent);
}

[[gnu::flatten]] std::string to_string(const Decimal& x) {
  const auto in_string = [&x](std::size_t size) {
    std::string text(size, '\0');
    text.erase(to_chars(text.data(), text.data() + size, x).ptr - text.data());
    return text;
  };
  const detail::Fields& fields = fields_of(x);
  // A size that is known here is cleared without a call. A string holds 15 characters inline.
  const auto places = static_cast<detail::U64>(-x.exponent());
  if (fields.high == 0 && fields.low < detail::power_of_ten<detail::U64>(13) && places <= 12)
    return in_string(15);
  if (fields.high < detail::Fields::general_bit && places <= detail::inline_digits &&
      (fields.high != 0 || fields.low >= detail::power_of_ten<detail::U64>(14))) {
    return fields.high == 0 && places <= 20 ? in_string(23) : in_string(detail::inline_digits + 3);
  }
  if (fields.is_long()) return in_string(text_size(x));
  std::array<char, detail::inline_digits + max_text_overhead> room;
  return {room.data(), to_chars(room.data(), room.data() + room.size(), x).ptr};
}

std::string to_engineering_string(const Decimal& x) {
  const detail::Fields& fields = fields_of(x);
  if (!is_finite(x) || !detail::needs_exponent(fields, x.digits())) return to_string(x);
  // The exponent shown is a multiple of three: the next one up for a zero, else the next one down.
  const I64 past_multiple = (detail::adjusted(x) % 3 + 3) % 3;
  const I64 fraction = is_zero(x) ? (3 - past_multiple) % 3 : x.digits() - 1 - past_multiple;
  if (fraction < 0) {
    const U128 padded = fields.low * detail::power_of_ten<U128>(-fraction);
    const auto longer = detail::Fields::finite(is_signed(x), padded, x.exponent() + fraction);
    return to_engineering_string(Decimal{longer});
  }
  // A zero can gain two digits.
  std::string text(x.digits() + 2 + max_text_overhead, '\0');
  char* const last = text.data() + text.size();
  auto written = detail::write_plain(text.data(), last, is_signed(x), detail::Unpacked(x).limbs(),
                                     x.digits(), fraction);
  const I64 exponent = x.exponent() + fraction;
  if (exponent != 0) written = detail::write_exponent(written, last, exponent);
  text.resize(written.ptr - text.data());
  return text;
}

}  // namespace decadic
