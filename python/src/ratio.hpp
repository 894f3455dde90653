#pragma once

#include "decadic/decimal.hpp"

namespace decadic::python {

/// Two integers; the denominator is positive.
struct Ratio {
  Decimal numerator;
  Decimal denominator;
};

/// Needs a finite x.
Ratio lowest_terms(const Decimal& x);

}  // namespace decadic::python
