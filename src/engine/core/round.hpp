#pragma once

// Dropping digits, and the rounding modes.

#include "decadic/conditions.hpp"
#include "decadic/rounding.hpp"
#include "engine/natural/add.hpp"
#include "engine/natural/shift.hpp"

namespace decadic::detail {

/// What lies below the last digit kept, against half a unit of that digit.
enum class Residue : unsigned { zero, below_half, half, above_half };

/// The same exactly: a fraction of a unit of the last digit kept, below one.
template <Narrow Word>
struct Fraction {
  Word numerator;
  Word denominator;
};

/// The fraction that goes with a coefficient type.
template <class Coefficient>
using FractionBelow = Fraction<std::conditional_t<std::same_as<Coefficient, U128>, U128, U64>>;

template <Narrow Word>
constexpr bool is_zero(Fraction<Word> x) {
  return x.numerator == 0;
}

constexpr Fraction<U64> fraction_of(Residue residue) { return {static_cast<U64>(residue), 4}; }

/// One that rounds as remainder / divisor does.
template <Narrow Word>
constexpr Fraction<Word> fraction_of(Word remainder, Word divisor) {
  return {remainder, divisor};
}

Fraction<U64> fraction_of(Limbs remainder, Limbs divisor);

template <Narrow Word>
constexpr Residue residue_of(Fraction<Word> x) {
  const Word rest = x.denominator - x.numerator;
  return static_cast<Residue>((x.numerator != 0) + (x.numerator >= rest) + (x.numerator > rest));
}

/// One that rounds as x does with a little added, if `sticky`. Needs an even denominator below half
/// the range of `Word`.
template <Narrow Word>
constexpr Fraction<Word> with_sticky(Fraction<Word> x, bool sticky) {
  return {2 * x.numerator + sticky, 2 * x.denominator};
}

/// Stands for any fraction but zero, if `inexact`, where at least one more digit is to be dropped.
constexpr Residue sticky_residue(bool inexact) { return static_cast<Residue>(inexact); }

/// A word that is congruent to x modulo 10.
constexpr U64 last_digits(U64 x) { return x; }
constexpr U64 last_digits(U128 x) { return low_half(x) % 10 + high_half(x) % 10 * 6; }
inline U64 last_digits(Limbs x) { return x.empty() ? 0 : x[0]; }

template <Narrow Word>
constexpr bool is_odd(Word x) {
  return (x & 1) != 0;
}
inline bool is_odd(Limbs x) { return is_odd(last_digits(x)); }

/// Whether to add one to the coefficient `kept`. Branches on the mode alone.
template <class Coefficient, Narrow Word>
[[gnu::always_inline]] inline bool rounds_away(Rounding mode, bool negative,
                                               const Coefficient& kept, Fraction<Word> dropped) {
  const auto past_half = [dropped](bool on_a_tie) {
    return dropped.numerator + on_a_tie > dropped.denominator - dropped.numerator;
  };
  if (mode == Rounding::half_even) [[likely]]
    return past_half(is_odd(kept));
  if (mode <= Rounding::half_down) return past_half(mode == Rounding::half_up);
  const bool away = mode == Rounding::zero_five_up
                        ? last_digits(kept) % 5 == 0
                        : (mode == Rounding::up) | ((mode == Rounding::ceiling) & !negative) |
                              ((mode == Rounding::floor) & negative);
  return away & !is_zero(dropped);
}

template <Narrow Word>
constexpr void increment_if(bool condition, Word& x) {
  x += condition;
}

/// What dropping digits raises; nothing unless `any` are lost.
template <Narrow Word>
constexpr Conditions rounding_conditions(Fraction<Word> dropped, bool any = true) {
  const auto inexact = static_cast<std::uint32_t>(Condition::inexact) * !is_zero(dropped);
  return Conditions::from_bits((inexact + static_cast<std::uint32_t>(Condition::rounded)) * any);
}

template <class Coefficient>
struct Cut {
  Coefficient kept;
  FractionBelow<Coefficient> dropped;
};

/// Drops the last `count` digits. Needs what `divided_by_power` needs.
template <Narrow Word>
[[gnu::always_inline]] constexpr Cut<Word> cut_wide(const Wide<Word>& x, I64 count) {
  const auto [quotient, remainder] = divided_by_power<Word>(x, count);
  return {quotient, {remainder, power_of_ten<Word>(count)}};
}

/// Drops the last `count` digits. Needs what `split_digits` needs.
template <Narrow Word>
[[gnu::always_inline]] constexpr Cut<Word> cut(Word x, I64 count) {
  const auto [quotient, remainder] = split_digits(x, count);
  return {quotient, {remainder, power_of_ten<Word>(count)}};
}

/// A long number parted at a digit. What is kept is `upper`, scaled by `scaler`.
struct Parted {
  Limbs upper;
  Scaler scaler;
  Fraction<U64> dropped;
};

/// Parts x above its last `count` digits; `sticky` says that something lies below x. Needs
/// 0 < count <= limb_digits * x.size().
[[gnu::always_inline]] inline Parted parted(Limbs x, I64 count, bool sticky = false) {
  const auto [index, digits] = in_limbs(count - 1);
  const BaseFactor& factor = power_factor(static_cast<I64>(digits) + 1);
  const auto [quotient, remainder] = factor.divide(x[index]);
  bool below = index != 0;
  if (x[0] == 0) [[unlikely]]
    below = !trimmed(x.first(index)).empty();
  sticky |= below;
  return {x.subspan(index + 1),
          {&factor, quotient},
          with_sticky<U64>({remainder, factor.divisor}, sticky)};
}

/// Drops the last `count` digits, which may be more than there are. Needs count > 0.
Cut<Natural> cut(Limbs x, I64 count);

/// Rounds what a cut kept.
template <class Coefficient>
[[gnu::always_inline]] inline Coefficient rounded(Cut<Coefficient>&& x, bool negative,
                                                  Rounding mode) {
  increment_if(rounds_away(mode, negative, x.kept, x.dropped), x.kept);
  return std::move(x.kept);
}

}  // namespace decadic::detail
