#pragma once

#include "audit/model/operation.hpp"
#include "decadic/decadic.hpp"

namespace decadic::test {

/// exp, ln or log10 of x, or else x to the power y.
inline Decimal computed(audit::Operation operation, const std::string& x, const std::string& y,
                        Context& context) {
  switch (operation) {
    case audit::Operation::exp: return exp(Decimal{x}, context);
    case audit::Operation::ln: return ln(Decimal{x}, context);
    case audit::Operation::log10: return log10(Decimal{x}, context);
    default: return power(Decimal{x}, Decimal{y}, context);
  }
}

}  // namespace decadic::test
