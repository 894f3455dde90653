#pragma once

// Products before any rounding. Their exponents may be twice the usual limit.

#include "engine/arithmetic/coefficient.hpp"
#include "engine/natural/multiply.hpp"
#include "engine/natural/unrolled.hpp"

namespace decadic::detail {

/// Whether the tier multiplies these. On the stack it takes only what needs no vectors.
template <class Tier>
bool can_multiply(const Tier& a, const Tier& b) {
  if constexpr (is_on_stack<Tier>) {
    return std::min(a.limbs.size(), b.limbs.size()) - 1 < unrolled_limbs;
  }
  return true;
}

template <BinaryWord Word>
Wide<Word> product(Word a, Word b, Scratch<Word>& /*none*/) {
  return product(a, b);
}

inline StackLimbs product(Limbs a, Limbs b, Scratch<StackLimbs>& scratch) {
  if (a.size() < b.size()) std::swap(a, b);
  unrolled_product(scratch.take(a.size() + b.size()), a, b);
  return scratch.number(a.size() + b.size());
}

inline Owned product(Limbs a, Limbs b, Scratch<Borrowed>& /*none*/) { return Owned{product(a, b)}; }

/// The term a * b, given its coefficient.
template <class Tier, class Coefficient>
Term<Coefficient> product_term(const Term<Tier>& a, const Term<Tier>& b, Coefficient coefficient) {
  return {std::move(coefficient), a.exponent + b.exponent, a.negative != b.negative};
}

/// Needs `can_multiply`.
template <class Tier>
auto exact_product(const Term<Tier>& a, const Term<Tier>& b, Scratch<Tier>& scratch) {
  return product_term(a, b, product(a.coefficient, b.coefficient, scratch));
}

}  // namespace decadic::detail
