#pragma once

// Quotients to a precision. Each needs a and b other than zero.

#include "engine/arithmetic/leading.hpp"
#include "engine/natural/divide.hpp"
#include "engine/natural/short_division.hpp"

namespace decadic::detail {

// Divisors of the form 2^i * 5^j, as in halves and percentages, need only a multiplication.

inline std::optional<TwosAndFives> as_twos_and_fives(U64 x) { return twos_and_fives(x); }
inline std::optional<TwosAndFives> as_twos_and_fives(U128 x) {
  return high_half(x) == 0 ? twos_and_fives(low_half(x)) : std::nullopt;
}
inline std::optional<TwosAndFives> as_twos_and_fives(Limbs x) {
  return x.size() == 1 ? twos_and_fives(x[0]) : std::nullopt;
}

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
Term<Wide<Word>> terminating_quotient(Term<Word> a, TwosAndFives divisor, Scratch<Word>& /*none*/) {
  cancel(a.coefficient, divisor);
  return {product(a.coefficient, Word{complement(divisor).value()}),
          a.exponent - places_for(divisor), a.negative};
}

template <InLimbs Tier>
auto terminating_quotient(const Term<Tier>& a, TwosAndFives divisor, Scratch<Tier>& scratch) {
  Limbs x = a.coefficient;
  // The base is a multiple of the divisor, so the lowest limb has all the common factors.
  TwosAndFives rest = divisor;
  Limb lowest = x[0];
  cancel(lowest, rest);
  const TwosAndFives common{divisor.twos - rest.twos, divisor.fives - rest.fives};
  const bool divides = places_for(common) != 0;
  const bool multiplies = places_for(rest) != 0 || !divides;
  Limb* const out = scratch.take(x.size() + 1);
  if (divides) {
    divide_by_factor_into<is_on_stack<Tier>>(out, x, common.factor());
    x = {out, x.size()};
  }
  if (multiplies) {
    const auto [twos, fives] = complement(rest);
    const BaseFactor& factor = base_factors[limb_digits - twos][limb_digits - fives];
    scale_into<is_on_stack<Tier>>(out, x, {0, &factor});
  }
  return Term{scratch.number(x.size() + multiplies), a.exponent - places_for(rest), a.negative};
}

/// a / b to `precision` digits, if the tier of the scratch can hold that.
template <BinaryWord Word, BinaryWord Result>
std::optional<Leading<Result>> leading_quotient(Word a, Word b, I64 precision,
                                                Scratch<Result>& /*none*/) {
  if (!reaches<Result>(precision)) return std::nullopt;
  const I64 a_digits = digit_count(a);
  const I64 b_digits = digit_count(b);
  const I64 width = std::max(a_digits, b_digits);
  if (!reaches<Word>(width)) return std::nullopt;
  const Word padded = a * power_of_ten<Word>(width - a_digits);
  const bool smaller = padded < b * power_of_ten<Word>(width - b_digits);
  const I64 shift = precision - 1 + smaller - (width - b_digits);
  if (shift < 0) return std::nullopt;
  const auto [quotient, remainder] = divided(scaled(Result{padded}, shift), Result{b});
  return Leading<Result>{quotient, shift + width - a_digits, {remainder, b}};
}

/// The most limbs in a divisor of the stack tier.
inline constexpr std::size_t stack_divisor_limbs = 2;

inline std::optional<Leading<StackLimbs>> leading_quotient(const StackLimbs& a, const StackLimbs& b,
                                                           I64 precision,
                                                           Scratch<StackLimbs>& scratch) {
  const I64 places = std::max<I64>(precision + 1 + b.digits - a.digits, 0);
  if (b.limbs.size() > stack_divisor_limbs || !reaches<StackLimbs>(places)) return std::nullopt;
  const Padded dividend{a, limbs_for(places)};
  const std::size_t size = dividend.size() + 1 - b.limbs.size();
  const U128 remainder = short_quotient_into(scratch.take(size), dividend, b);
  return leading(scratch.number(size), I64(dividend.zero_limbs) * limb_digits, remainder != 0);
}

inline std::optional<Leading<Owned>> leading_quotient(const Borrowed& a, const Borrowed& b,
                                                      I64 precision, Scratch<Borrowed>& /*none*/) {
  const auto to_places = [&](Limbs dividend, I64 limbs, bool sticky) {
    auto [quotient, inexact] = quotient_floor(dividend, std::max<I64>(limbs, 0), b);
    return leading(Owned{std::move(quotient)}, limbs * limb_digits, inexact || sticky);
  };
  const I64 places = precision + 1 + b.digits - a.digits;
  if (places <= 0) {
    const I64 unneeded = -places / limb_digits;
    return to_places(a.limbs.subspan(unneeded), -unneeded,
                     !trimmed(a.limbs.first(unneeded)).empty());
  }
  // A quotient that ends does so within log2(b) places. That is tried first when it is far fewer.
  const I64 ending = b.digits * 10 / 3 + 1;
  if (8 * (a.digits + ending + limb_digits) < a.digits + places) {
    Leading<Owned> trial = to_places(a, static_cast<I64>(limbs_for(ending)), false);
    if (is_zero(trial.below)) return trial;
    require_memory_for(places);
  }
  return to_places(a, static_cast<I64>(limbs_for(places)), false);
}

}  // namespace decadic::detail
