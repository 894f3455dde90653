#pragma once

#include "audit/model/claims.hpp"
#include "audit/model/length.hpp"
#include "audit/model/number.hpp"

namespace decadic::audit {

/// How a claim meets the context of one case: what `lacks` and `judge` both ask.
struct Fit {
  Fit(const Claim& subject_claim, const Context& context)
      : claim(subject_claim), wanted(context), given(nearest_context(claim, context)) {}

  bool has(Feature feature) const { return claim.features.has(feature); }
  bool is_fixed() const { return !claim.formats.empty(); }

  bool keeps_precision() const { return given.precision == wanted.precision; }

  /// Whether the subject overflows and underflows where the case says.
  bool keeps_limits() const {
    return has(Feature::exponent_limits) && keeps_precision() && given.emin == wanted.emin &&
           given.emax == wanted.emax;
  }

  /// Whether the subject's type has the value of `number`.
  bool holds_value(const Number& number) const {
    if (!number.is_finite()) return true;
    if (!is_fixed()) {
      return keeps_limits() ||
             (number.exponent >= -claim.max_exponent && number.adjusted() <= claim.max_exponent);
    }
    const Number least = reduced(number);
    return least.length() <= given.precision && least.exponent > given.emin - given.precision &&
           least.adjusted() <= given.emax;
  }

  /// Whether it also has that coefficient and exponent.
  bool holds_exponent(const Number& number) const {
    if (!number.is_finite()) return true;
    if (!is_fixed()) return holds(claim.bounds, number);
    return number.length() <= given.precision && number.exponent > given.emin - given.precision &&
           number.exponent <= given.emax - given.precision + 1;
  }

  const Claim& claim;
  const Context& wanted;
  Context given;
};

}  // namespace decadic::audit
