#pragma once

// decNumber's restrictions on exp, ln, log10 and power.

#include <initializer_list>
#include <optional>

#include "decadic/context.hpp"
#include "decadic/decimal.hpp"

namespace decadic::detail {

/// y, if it is an exponent that decNumber applies by multiplying, and so exempts from its limits.
std::optional<I64> legacy_count(const Decimal& y);

/// If the context or an operand is past decNumber's limits, gives a NaN and returns true.
bool refused_by_legacy_limits(Decimal& result, std::initializer_list<const Decimal*> operands,
                              Context& context);

}  // namespace decadic::detail
