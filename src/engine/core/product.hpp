#pragma once

// Products before any rounding. Their exponents may be twice the usual limit.

#include "engine/core/term.hpp"
#include "engine/natural/multiply.hpp"

namespace decadic::detail {

template <class Coefficient>
[[gnu::always_inline]] inline auto exact_product(const Term<Coefficient>& a,
                                                 const Term<Coefficient>& b) {
  return Term{product(a.coefficient, b.coefficient), a.exponent + b.exponent,
              a.negative != b.negative};
}

/// Needs finite operands.
[[gnu::always_inline]] inline Decimal exact_product(const Fields& a, const Fields& b) {
  if ((a.high | b.high) >= Fields::general_bit) {
    return packed(exact_product(Unpacked(a).term(), Unpacked(b).term()));
  }
  const auto [wide, exponent, negative] = exact_product(narrow_term<U128>(a), narrow_term<U128>(b));
  if (wide < wide_powers_of_ten[inline_digits])
    return Decimal{Fields::finite(negative, wide.low, exponent)};
  return packed({to_natural(wide), exponent, negative});
}

}  // namespace decadic::detail
