#include <cassert>
#include <cmath>
#include <limits>

#include "decadic/convert.hpp"
#include "decadic/text.hpp"
#include "engine/core/term.hpp"
#include "engine/kernel/nearest.hpp"
#include "engine/natural/multiply.hpp"

namespace decadic {

namespace detail {
namespace {

using DoubleLimits = std::numeric_limits<double>;

/// Every integer below this is a double.
constexpr U64 double_integers = U64{1} << DoubleLimits::digits;

/// A float or a double taken apart by its bits. The processor's own tests would call a subnormal
/// number zero in a program that is linked with -ffast-math.
template <class Binary>
struct Dissected {
  using Limits = std::numeric_limits<Binary>;
  using Bits = std::conditional_t<sizeof(Binary) == 8, U64, std::uint32_t>;
  static constexpr int stored = Limits::digits - 1;

  bool negative;
  bool finite;
  U64 significand;  ///< If not finite, zero for an infinity.
  int twos;

  explicit Dissected(Binary value) {
    const auto bits = std::bit_cast<Bits>(value);
    const int biased = static_cast<Bits>(bits << 1) >> (stored + 1);
    negative = bits >> (8 * sizeof bits - 1) != 0;
    finite = biased != 2 * Limits::max_exponent - 1;
    significand = (bits & ((U64{1} << stored) - 1)) | U64{finite && biased != 0} << stored;
    twos = std::max(biased, 1) + Limits::min_exponent - Limits::digits - 1;
  }

  bool is_subnormal() const { return significand != 0 && significand >> stored == 0; }

  Decimal special() const {
    const Kind kind = significand != 0 ? Kind::quiet_nan : Kind::infinity;
    return Decimal{Fields{}.with_sign(negative).as(kind)};
  }
};

/// x * base^count, where the base is 2 or 5.
Decimal times_power(Term<U128> x, U64 base, int count) {
  const auto next_factor = [&]() -> Limb {
    const int step = std::min(count, limb_digits);
    return base == 2 ? U64{1} << step : power_of_ten<U64>(step) >> step;
  };
  for (; count > 0; count -= limb_digits) {
    const U256 next = product(x.coefficient, U128{next_factor()});
    if (!(next < wide_powers_of_ten[inline_digits])) break;
    x.coefficient = low_half(next);
  }
  if (count <= 0) return Decimal{Fields::finite(x.negative, x.coefficient, x.exponent)};
  // Two words hold three factors, so an everyday double needs no long product.
  U128 factors = 1;
  for (int i = 0; i < 3 && count > 0; ++i, count -= limb_digits) factors *= next_factor();
  Natural limbs = to_natural(product(x.coefficient, factors));
  for (; count > 0; count -= limb_digits) {
    const Limb factor = next_factor();
    limbs = product(limbs, {&factor, 1});
  }
  return packed({std::move(limbs), x.exponent, x.negative});
}

/// The standard library's conversion of the text of |x|.
template <class Binary>
Binary read_back(const Decimal& x) {
  std::array<char, inline_digits + max_text_overhead> local;
  std::string spilled;
  std::string_view text;
  if (fields_of(x).is_long()) {
    text = spilled = to_string(x);
  } else {
    text = {local.data(), to_chars(local.data(), local.data() + local.size(), x).ptr};
  }
  // The standard conversion leaves this in place for a value out of range.
  Binary value = adjusted(x) > 0 ? std::numeric_limits<Binary>::infinity() : 0;
  std::from_chars(text.data() + is_signed(x), text.data() + text.size(), value);
  return value;
}

/// x * 10^exponent: its leading 62 bits or more, with the last one set if any follow, round as it
/// does. Needs 0 < x < 2^127 and |exponent| <= 38.
double scaled_to_double(U128 x, I64 exponent) {
  assert(x != 0 && !is_past_half(x) && std::abs(exponent) <= inline_digits);
  const U128 power = power_of_ten<U128>(std::abs(exponent));
  const int x_shift = 126 - top_bit(x);
  const int power_shift = 127 - top_bit(power);
  U128 rest = x << x_shift;
  U64 leading = 0;
  int twos = -x_shift;
  if (exponent < 0) {
    leading = divide_step(rest, 0, power << power_shift);
    twos += power_shift - 64;
  } else {
    const U256 exact = product(rest, power << power_shift);
    leading = high_half(high_half(exact));
    rest = low_half(exact) | low_half(high_half(exact));
    twos += 192 - power_shift;
  }
  const auto scale = std::bit_cast<double>(static_cast<U64>(twos + 1023) << 52);
  return static_cast<double>(leading | (rest != 0)) * scale;
}

/// The shortest digits of `size` if it is an integer below 2^53, or has at most 15 of them at an
/// everyday scale. No two such short numbers round to one double, so one that converts back is it.
std::optional<Term<U64>> few_digits(double size) {
  if (size >= double_integers) return std::nullopt;
  const auto whole = static_cast<I64>(size);
  if (static_cast<double>(whole) == size) return Term<U64>{static_cast<U64>(whole), 0, false};
  const I64 places = 15 - digit_count(static_cast<U64>(whole));
  if (places <= 0) return std::nullopt;
  const double power = double_powers.values[places];
  const auto nearest =
      static_cast<I64>(size * power + 0.5);  // NOLINT(bugprone-incorrect-roundings): checked below
  if (static_cast<double>(nearest) / power != size) return std::nullopt;
  U64 digits = nearest;
  const I64 zeros = strip_zeros(digits, places);
  return Term{digits, zeros - places, false};
}

double nearest_magnitude(const Decimal& x) {
  const Fields& fields = fields_of(x);
  const I64 distance = std::abs(fields.exponent);
  if (fields.high == 0 && fields.low < double_integers &&
      distance < std::ssize(double_powers.values)) {
    // Both operands are exact, so the processor rounds the true result (Clinger, 1990).
    const auto digits = static_cast<double>(static_cast<I64>(fields.low));
    const double power = double_powers.values[distance];
    return fields.exponent < 0 ? digits / power : digits * power;
  }
  if (fields.high < Fields::general_bit && distance <= inline_digits && !is_zero(x)) {
    return scaled_to_double(fields.inline_coefficient(), fields.exponent);
  }
  if (is_nan(x)) return DoubleLimits::quiet_NaN();
  if (is_zero(x) || adjusted(x) < 2 * DoubleLimits::min_exponent10) return 0;
  if (is_infinite(x) || adjusted(x) > DoubleLimits::max_exponent10) return DoubleLimits::infinity();
  return read_back<double>(x);
}

template <class Binary>
Decimal exact_value(Binary value) {
  const Dissected<Binary> x(value);
  if (!x.finite) return x.special();
  if (x.significand == 0) return Decimal{Fields::finite(x.negative, 0, 0)};
  const int zeros = std::countr_zero(x.significand);
  const int twos = x.twos + zeros;
  const Term<U128> odd{x.significand >> zeros, std::min(twos, 0), x.negative};
  return twos >= 0 ? times_power(odd, 2, twos) : times_power(odd, 5, -twos);
}

/// The standard library's shortest text of a finite value, as a number.
template <class Binary>
Decimal printed(Binary value) {
  const kernel::RoundToNearest mode;
  std::array<char, 32> text;
  const char* end =
      std::to_chars(text.data(), text.data() + text.size(), value, std::chars_format::scientific)
          .ptr;
  Decimal result;
  from_chars(text.data(), end, result);
  return result;
}

}  // namespace
}  // namespace detail

Decimal from_double_exact(double value) { return detail::exact_value(value); }
Decimal from_double_exact(float value) { return detail::exact_value(value); }

Decimal from_double_shortest(double value) noexcept {
  using namespace detail;
  const Dissected<double> parts(value);
  if (!parts.finite) return parts.special();
  if (kernel::rounds_to_nearest() && !parts.is_subnormal()) {
    if (const auto x = few_digits(std::fabs(value))) {
      return Decimal{Fields::finite(parts.negative, x->coefficient, x->exponent)};
    }
  }
  return printed(value);
}

Decimal from_double_shortest(float value) noexcept {
  const detail::Dissected<float> parts(value);
  if (!parts.finite) return parts.special();
  const bool is_small_integer =
      parts.twos <= 0 && !parts.is_subnormal() && std::trunc(value) == value;
  return is_small_integer ? from_double_exact(value) : detail::printed(value);
}

[[gnu::noinline]] double to_double(const Decimal& x) {
  if (!kernel::rounds_to_nearest()) [[unlikely]] {
    const kernel::RoundToNearest mode;
    return to_double(x);
  }
  return std::copysign(detail::nearest_magnitude(x), is_signed(x) ? -1.0 : 1.0);
}

float to_float(const Decimal& x) {
  using detail::U64;
  // The nearest double rounds as x does, unless it is halfway between two floats.
  constexpr int surplus = detail::Dissected<double>::stored - detail::Dissected<float>::stored;
  constexpr U64 half = U64{1} << (surplus - 1);
  constexpr U64 rebias = std::bit_cast<U64>(0x1p-127);
  const double size = std::fabs(to_double(x));
  const auto bits = std::bit_cast<U64>(size);
  float nearest = 0;
  if (!(size < 0x1p128)) {
    nearest = is_nan(x) ? NAN : INFINITY;
  } else if (size >= 0x1p-126 && bits % (2 * half) != half) {
    nearest = std::bit_cast<float>(static_cast<std::uint32_t>((bits - rebias + half) >> surplus));
  } else if (size != 0) {
    const kernel::RoundToNearest mode;
    nearest = detail::read_back<float>(x);
  }
  return std::copysign(nearest, is_signed(x) ? -1.0F : 1.0F);
}

Decimal::operator double() const { return to_double(*this); }
Decimal::operator float() const { return to_float(*this); }

}  // namespace decadic
