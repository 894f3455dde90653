#pragma once

// The rounding modes, and the one place that applies them.

#include "decadic/conditions.hpp"
#include "decadic/rounding.hpp"
#include "engine/arithmetic/coefficient.hpp"

namespace decadic::detail {

/// What lies below the last digit kept, against half a unit of that digit.
enum class Residue : unsigned { zero, below_half, half, above_half };

/// The same exactly: a fraction of a unit of the last digit kept, below one.
template <BinaryWord Word>
struct Fraction {
  Word numerator;
  Word denominator;
};

template <BinaryWord Word>
constexpr bool is_zero(Fraction<Word> x) {
  return x.numerator == 0;
}

constexpr Fraction<U64> fraction_of(Residue residue) { return {static_cast<U64>(residue), 4}; }

/// One that rounds as remainder / divisor does.
template <BinaryWord Word>
constexpr Fraction<Word> fraction_of(Word remainder, Word divisor) {
  return {remainder, divisor};
}

/// One that rounds as x does with a little added, if `sticky`. Needs an even denominator.
template <BinaryWord Word>
constexpr Fraction<Word> with_sticky(Fraction<Word> x, bool sticky) {
  return {x.numerator + sticky, x.denominator + sticky};
}

/// Stands for any fraction but zero, if `inexact`, where at least one more digit is to be dropped.
constexpr Residue sticky_residue(bool inexact) { return static_cast<Residue>(inexact); }

/// A word that is congruent to x modulo 10.
constexpr U64 last_digits(U64 x) { return x; }
constexpr U64 last_digits(U128 x) { return low_half(x) % 10 + high_half(x) % 10 * 6; }
inline U64 last_digits(Limbs x) { return x.empty() ? 0 : x[0]; }

template <class Coefficient>
constexpr bool is_odd(const Coefficient& x) {
  if constexpr (BinaryWord<Coefficient>) return (x & 1) != 0;
  return (last_digits(x) & 1) != 0;
}

/// Whether to add one to the coefficient `kept`. Branches on the mode alone.
template <class Coefficient, BinaryWord Word>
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

template <BinaryWord Word>
[[gnu::always_inline]] inline void increment_if(bool condition, Word& x) {
  x = plus_word(x, condition);
}

/// A number without its last digits, and what they came to.
template <class Coefficient, BinaryWord Part = U64>
struct Truncated {
  Term<Coefficient> kept;
  Fraction<Part> dropped;
};

template <class Coefficient, BinaryWord Part>
Truncated(Term<Coefficient>, Fraction<Part>) -> Truncated<Coefficient, Part>;

/// The leading digits of a quotient or a root. Unless it is exact, they are more than the precision
/// asked for in the general tier, and just that in the others.
template <class Coefficient>
struct Leading {
  Coefficient coefficient;
  I64 places;  ///< How far its exponent is below the ideal one.
  /// In the general tier it says only whether anything lies below.
  Fraction<std::conditional_t<std::same_as<Coefficient, U128>, U128, U64>> below;
};

/// x in limbs, where `inexact` says that something lies below it.
template <class Coefficient>
Leading<Coefficient> leading(Coefficient x, I64 places, bool inexact) {
  return {std::move(x), places, fraction_of(sticky_residue(inexact))};
}

/// A result before any test of its range, and what making it raised.
template <class Coefficient>
struct Rounded {
  Term<Coefficient> value;
  Conditions raised = {};
};

template <class Coefficient>
Rounded(Term<Coefficient>, Conditions = {}) -> Rounded<Coefficient>;

/// The result may have one digit more than was kept.
template <class Coefficient, BinaryWord Part>
[[gnu::always_inline]] inline Rounded<Coefficient> round(Truncated<Coefficient, Part>&& x,
                                                         Rounding mode) {
  Coefficient& kept = x.kept.coefficient;
  increment_if(rounds_away(mode, x.kept.negative, kept, x.dropped), kept);
  const auto inexact = static_cast<std::uint32_t>(Condition::inexact) * !is_zero(x.dropped);
  return {std::move(x.kept),
          Conditions::from_bits(inexact + static_cast<std::uint32_t>(Condition::rounded))};
}

}  // namespace decadic::detail
