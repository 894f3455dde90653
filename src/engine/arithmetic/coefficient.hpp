#pragma once

// Finite numbers as the arithmetic sees them. It is written once over three tiers, each named by
// the coefficient type of its operands: U64, U128 and Borrowed. The last takes any number, and its
// results are Naturals.

#include "engine/natural/add.hpp"
#include "engine/natural/shift.hpp"

namespace decadic::detail {

/// The number (-1)^negative * coefficient * 10^exponent.
template <class Coefficient>
struct Term {
  Coefficient coefficient;
  I64 exponent;
  bool negative;
};

template <class Coefficient>
Term(Coefficient, I64, bool) -> Term<Coefficient>;

/// Limbs that something else owns, and their count of digits.
struct Borrowed {
  Limbs limbs;
  I64 digits;

  operator Limbs() const { return limbs; }
};

/// x as its tier reads it, while x lives.
template <class Coefficient>
const Term<Coefficient>& borrowed(const Term<Coefficient>& x) {
  return x;
}
inline Term<Borrowed> borrowed(const Term<Natural>& x) {
  return {{x.coefficient, digit_count(x.coefficient)}, x.exponent, x.negative};
}

/// A tier that may decline, for a Borrowed of over 38 digits and any `Second` operand of one limb.
struct Long {};
template <class Tier>
using Second = std::conditional_t<std::same_as<Tier, Long>, U64, Tier>;

template <class Tier>
inline constexpr bool is_general = std::same_as<Tier, Borrowed>;

/// The most zeros that the tier can append to an operand.
template <class Tier>
inline constexpr I64 reach = INT64_MAX;
template <BinaryWord Word>
inline constexpr I64 reach<Word> = word_digits<Word>;

template <class Tier>
constexpr bool reaches(I64 digits) {
  return digits <= reach<Tier>;
}

inline I64 digit_count(const Borrowed& x) { return x.digits; }

/// The first 18 digits, padded with zeros.
inline Limb head_of(const Borrowed& x) {
  const std::size_t size = x.limbs.size();
  if (size == 0) return 0;
  const BaseFactor& top = power_factor(x.digits - static_cast<I64>(size - 1) * limb_digits);
  return x.limbs[size - 1] * top.cofactor + (size > 1 ? top.divide(x.limbs[size - 2]).quotient : 0);
}

/// Whether x < 10^digits. Needs a count from 0 that the tier reaches.
template <BinaryWord Word>
bool is_within(Word x, I64 digits) {
  return x < power_of_ten<Word>(digits);
}

/// The exponent of the leading digit.
template <class Coefficient>
I64 adjusted(const Term<Coefficient>& x) {
  return x.exponent + digit_count(x.coefficient) - 1;
}

/// Sets `out` to x * 10^count, or returns false if that may be past 10^(2 * word_digits).
template <BinaryWord Word>
bool widen(Wide<Word>& out, Word x, I64 count) {
  if (reaches<Word>(count)) [[likely]] {
    out = scaled(x, count);
    return true;
  }
  const I64 beyond = count - word_digits<Word>;
  if (!reaches<Word>(beyond) || !is_within(x, word_digits<Word> - beyond)) return false;
  out = scaled(x * power_of_ten<Word>(beyond), word_digits<Word>);
  return true;
}

}  // namespace decadic::detail
