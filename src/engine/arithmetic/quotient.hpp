#pragma once

// Quotients to a precision. Each needs a and b other than zero.

#include "engine/arithmetic/round.hpp"
#include "engine/natural/divide.hpp"
#include "engine/natural/short_division.hpp"

namespace decadic::detail {

// Divisors of the form 2^i * 5^j, as in halves and percentages, need only a multiplication.

/// Takes their common factors out of both.
template <BinaryWord Word>
void cancel(Word& x, TwosAndFives& divisor) {
  const int twos = __builtin_ctzll(static_cast<U64>(x) | U64{1} << divisor.twos);
  x >>= twos & 63;
  divisor.twos -= twos;
  constexpr Word fifth = modular_inverse(Word{5});
  for (; divisor.fives != 0 && x * fifth <= ~Word{0} / 5; --divisor.fives) x *= fifth;
}

/// The places that dividing by this adds, when the dividend shares no factor with it.
inline int places_for(TwosAndFives divisor) { return std::max(divisor.twos, divisor.fives); }

/// 10^places_for(divisor) / divisor.
inline TwosAndFives complement(TwosAndFives divisor) {
  const int places = places_for(divisor);
  return {places - divisor.twos, places - divisor.fives};
}

/// a / divisor, exactly and in the fewest places.
template <BinaryWord Word>
Term<Wide<Word>> terminating_quotient(Term<Word> a, TwosAndFives divisor) {
  cancel(a.coefficient, divisor);
  return {product(a.coefficient, Word{complement(divisor).value()}),
          a.exponent - places_for(divisor), a.negative};
}

inline Term<Natural> terminating_quotient(const Term<Borrowed>& a, TwosAndFives divisor) {
  const Limbs x = a.coefficient;
  // The base is a multiple of the divisor, so the lowest limb has all the common factors.
  TwosAndFives rest = divisor;
  Limb lowest = x[0];
  cancel(lowest, rest);
  const TwosAndFives common{divisor.twos - rest.twos, divisor.fives - rest.fives};
  Natural quotient = places_for(common) != 0 ? divided(x, common.factor()) : Natural{};
  if (places_for(rest) != 0 || is_zero(quotient)) {
    const auto [twos, fives] = complement(rest);
    quotient = scaled(is_zero(quotient) ? x : Limbs(quotient),
                      base_factors[limb_digits - twos][limb_digits - fives]);
  }
  return {std::move(quotient), a.exponent - places_for(rest), a.negative};
}

/// a / b to `precision` digits, if `Result` can hold that.
template <BinaryWord Result, BinaryWord Word>
std::optional<Leading<Result>> leading_quotient(Word a, Word b, I64 precision) {
  if (!reaches<Result>(precision)) return std::nullopt;
  const I64 a_digits = digit_count(a);
  const I64 b_digits = digit_count(b);
  const I64 width = std::max(a_digits, b_digits);
  if (!reaches<Word>(width)) return std::nullopt;
  const auto pad = [width](Word x, I64 digits) {
    return sizeof(Word) > 8 && digits == width ? x : x * power_of_ten<Word>(width - digits);
  };
  const Word padded = pad(a, a_digits);
  const bool smaller = padded < pad(b, b_digits);
  const I64 shift = precision - 1 + smaller - (width - b_digits);
  if (shift < 0) return std::nullopt;
  const auto [quotient, remainder] = divided(scaled(Result{padded}, shift), Result{b});
  return Leading<Result>{quotient, shift + width - a_digits, {remainder, b}};
}

/// Leaves far more places than a has digits to the general tier, which looks for an early end.
template <std::same_as<Long> Tier>
std::optional<Leading<Natural>> leading_quotient(const Borrowed& a, Limb b, I64 precision) {
  const bool smaller = head_of(a) < b * power_of_ten<U64>(limb_digits - digit_count(b));
  const I64 places = precision - 1 + smaller - (a.digits - digit_count(b));
  if (places < 0 || places > 8 * a.digits) return std::nullopt;
  auto [quotient, rest] = quotient_by_limb(a, places, b);
  return Leading<Natural>{std::move(quotient), places, {rest, b}};
}

template <std::same_as<Borrowed> Tier>
Leading<Natural> leading_quotient(const Tier& a, const Tier& b, I64 precision) {
  const I64 places = precision + 1 + b.digits - a.digits;
  // A quotient that ends does so within log2(b) places. That is tried first when it is far fewer.
  if (const I64 ending = b.digits * 10 / 3 + 1; places > 8 * (a.digits + ending + limb_digits)) {
    Floor trial = quotient_floor(a, limbs_for(ending), b);
    if (!trial.inexact)
      return leading(std::move(trial.value), limbs_for(ending) * limb_digits, false);
    require_memory_for(places);
  }
  const std::size_t zeros = limbs_for(std::max<I64>(places, 0));
  if (b.limbs.size() == 2 && places > 0) {
    auto [quotient, rest] = short_quotient({a, zeros}, b);
    return leading(std::move(quotient), static_cast<I64>(zeros) * limb_digits, rest != 0);
  }
  const std::size_t unneeded = places < 0 ? -places / limb_digits : 0;
  auto [quotient, inexact] = quotient_floor(a.limbs.subspan(unneeded), zeros, b);
  return leading(std::move(quotient), static_cast<I64>(zeros - unneeded) * limb_digits,
                 inexact || !trimmed(a.limbs.first(unneeded)).empty());
}

}  // namespace decadic::detail
