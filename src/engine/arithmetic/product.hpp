#pragma once

// Products before any rounding. Their exponents may be twice the usual limit.

#include "engine/arithmetic/coefficient.hpp"
#include "engine/natural/multiply.hpp"

namespace decadic::detail {

/// The term a * b, given its coefficient.
template <class Tier, class Coefficient>
Term<Coefficient> product_term(const Term<Tier>& a, const Term<Tier>& b, Coefficient coefficient) {
  return {std::move(coefficient), a.exponent + b.exponent, a.negative != b.negative};
}

template <class Tier>
auto exact_product(const Term<Tier>& a, const Term<Tier>& b) {
  return product_term(a, b, product(a.coefficient, b.coefficient));
}

}  // namespace decadic::detail
