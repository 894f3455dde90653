#pragma once

// Dropping the last `count` digits of a number. Each function needs count > 0.

#include "engine/arithmetic/round.hpp"

namespace decadic::detail {

template <class Coefficient>
struct Cut {
  Coefficient kept;
  Fraction<U64> dropped;
};

/// The greatest power of ten in a word.
inline constexpr I64 widest_step = 19;

inline Cut<U64> cut(U64 x, I64 count) {
  if (count > widest_step) [[unlikely]]
    return {0, fraction_of(sticky_residue(x != 0))};
  const U64 divisor = power_of_ten<U64>(count);
  return {x / divisor, {x % divisor, divisor}};
}

/// Past `widest_step`, needs x < 2^127.
inline Cut<U128> cut(U128 x, I64 count) {
  if (count > 2 * widest_step) return {0, fraction_of(sticky_residue(x != 0))};
  if (count > widest_step) {
    const auto [upper, rest] = divided(x, power_of_ten<U64>(widest_step));
    const auto [kept, next] = split_word(upper, count - widest_step);
    return {kept, with_sticky<U64>({next, power_of_ten<U64>(count - widest_step)}, rest != 0)};
  }
  const U64 divisor = power_of_ten<U64>(count);
  const auto [upper, rest] = split_word(high_half(x), count);
  const auto [lower, remainder] = divided(joined(rest, low_half(x)), divisor);
  return {joined(upper, lower), {remainder, divisor}};
}

// `cut_wide` leaves half the width. It needs a count of up to one `widest_step`, or three for four
// words, and what is kept to be below half its range.

inline Cut<U64> cut_wide(U128 x, I64 count) {
  const auto [kept, rest] = divided(x, power_of_ten<U64>(count));
  return {kept, {rest, power_of_ten<U64>(count)}};
}

inline Cut<U128> cut_wide(U256 x, I64 count) {
  // Up to three of the processor's divisions are quicker than the product below.
  if (count <= widest_step) {
    const U64 divisor = power_of_ten<U64>(count);
    const auto [kept, rest] = divided(x, U128{divisor});
    return {kept, {low_half(rest), divisor}};
  }
  if (!reaches<U128>(count)) [[unlikely]] {  // An odd number is no tie, and rounds as x does.
    const U64 rest = divide_by_word(x, power_of_ten<U64>(count - reach<U128>));
    x[0] |= rest != 0;
    count = reach<U128>;
  }
  if ((x[3] | x[2] >> 62) == 0) {  // Below 2^190, so that `upper` is below 2^127.
    const auto [upper, rest] = divided(x, U128{power_of_ten<U64>(widest_step)});
    const auto [kept, dropped] = cut(upper, count - widest_step);
    return {kept, with_sticky(dropped, rest != 0)};
  }
  const Words<3> ratio = ratio_to_power(x, count);
  if (ratio[0] << 1 > 2 * ratio_doubt) [[likely]]
    return {pair_of<1>(ratio), fraction_of(static_cast<Residue>(ratio[0] >> 62 | 1))};
  // So close to a whole number of halves, the low words tell on which side it lies.
  U128 halves = pair_of<1>(ratio) << 1 | ratio[0] >> 63;
  const U128 excess = 2 * low_half(x) - halves * power_of_ten<U128>(count);
  halves -= is_past_half(excess);
  return {halves >> 1, fraction_of(static_cast<Residue>(2 * is_odd(halves) + (excess != 0)))};
}

/// The upper digits of a long number, which are moved down only as they are written: `upper`
/// through the scaler, then what that carries out.
struct Shortened {
  Limbs upper;
  Scaler scaler;
  I64 digits;  ///< Before any increment, which may make the lowest limb the base.
};

inline U64 last_digits(const Shortened& x) {
  // Unless it is 1, the cofactor is a multiple of ten.
  return (x.scaler.factor->cofactor == 1 ? x.upper[0] : 0) + x.scaler.carry;
}
inline void increment_if(bool condition, Shortened& x) { x.scaler.carry += condition; }

/// `sticky` says that something lies below x, which then may not be zero. `KeepsLimbs` promises
/// that the cut falls within x.
template <bool KeepsLimbs = false>
Cut<Shortened> cut(const Borrowed& number, I64 count, bool sticky = false) {
  const auto [x, length] = number;
  const auto [index, digits] = in_usual_limbs(count - 1);
  if (!KeepsLimbs && index >= x.size()) [[unlikely]]
    return {{{}, {&power_factor(1)}, 0}, fraction_of(sticky_residue(!x.empty()))};
  const BaseFactor& factor = power_factor(static_cast<I64>(digits) + 1);
  const auto [quotient, remainder] = factor.divide(x[index]);
  bool below = index != 0;
  if (x[0] == 0) [[unlikely]]
    below = !trimmed(x.first(index)).empty();
  return {{x.subspan(index + 1), {&factor, quotient}, length - count},
          with_sticky<U64>({remainder, factor.divisor}, sticky | below)};
}

/// x with the exponent of what a cut of it kept.
template <class Number, class Coefficient>
Truncated<Coefficient> truncated(const Term<Number>& x, I64 count, Cut<Coefficient>&& part) {
  return {{std::move(part.kept), x.exponent + count, x.negative}, part.dropped};
}

/// x without its last digits, rounded, in new storage.
[[gnu::noinline]] inline Rounded<Natural> rounded_off(const Term<Borrowed>& x, I64 count,
                                                      Rounding mode, bool sticky = false) {
  Cut<Natural> part{without_low_digits(x.coefficient, count),
                    cut(x.coefficient, count, sticky).dropped};
  return round(truncated(x, count, std::move(part)), mode);
}

// `round_off` drops digits, rounds, and returns what `then` makes of that, or false if the tier
// cannot do so quickly.

template <BinaryWord Tier, class Then>
bool round_off(const Term<Tier>& x, I64 count, Rounding mode, Then then) {
  if (count > widest_step && U128{x.coefficient} >> 127 != 0) return false;
  return then(round(truncated(x, count, cut(x.coefficient, count)), mode));
}

/// Needs what is kept to be below half the range of the tier.
template <BinaryWord Tier, class Then>
bool round_off(const Term<Wide<Tier>>& x, I64 count, Rounding mode, Then then) {
  if (std::same_as<Tier, U128> && high_half(x.coefficient) == 0) {
    return round_off<Tier>(Term{low_half(x.coefficient), x.exponent, x.negative}, count, mode,
                           then);
  }
  if (count > (sizeof(Tier) == 8 ? 1 : 3) * widest_step) return false;
  return then(round(truncated(x, count, cut_wide(x.coefficient, count)), mode));
}

template <class Tier = Borrowed, class Then>
bool round_off(const Term<Borrowed>& x, I64 count, Rounding mode, Then then, bool sticky = false) {
  if (x.coefficient.digits - count <= inline_digits) {
    auto [part, dropped] = cut(x.coefficient, count, sticky);
    const U128 kept = to_words(part.upper) * part.scaler.factor->cofactor + part.scaler.carry;
    return kept != power_of_ten<U128>(inline_digits) - 1 &&
           then(round(truncated(x, count, Cut<U128>{kept, dropped}), mode));
  }
  return then(round(truncated(x, count, cut<true>(x.coefficient, count, sticky)), mode));
}

}  // namespace decadic::detail
