#pragma once

// What the elementary functions ask of an operand before they compute.

#include "engine/core/signal.hpp"
#include "engine/core/term.hpp"

namespace decadic::detail {

/// `adjusted(x)` without a call, for a finite x.
inline I64 leading_exponent(const Decimal& x) {
  const Fields& fields = fields_of(x);
  const I64 digits =
      fields.is_long() ? fields.long_digits() : digit_count(fields.inline_coefficient());
  return fields.exponent + digits - 1;
}

/// A finite number other than zero, as the argument of a logarithm. Its sign is ignored.
struct LogArgument {
  const Decimal& x;
  I64 decades;           ///< The adjusted exponent.
  bool is_power_of_ten;  ///< Whether x is 10^decades.
  I64 magnitude = 0;     ///< Unless x is one, 10^magnitude / 4 < |ln x| < 26 * 10^magnitude.

  explicit LogArgument(const Decimal& argument);

  bool is_one() const { return is_power_of_ten && decades == 0; }
};

/// Whether an integer is odd.
bool is_odd_integer(const Decimal& x);

/// If the context or an operand is past decNumber's limits, gives a NaN and returns true.
bool refused_by_legacy_limits(Decimal& result, std::initializer_list<const Decimal*> operands,
                              Context& context);

/// What exp, ln and log10 begin with. Returns true if it has given the result.
inline bool refused_or_nan(Decimal& result, const Decimal& x, Context& context) {
  return (context.settings().legacy_limits && refused_by_legacy_limits(result, {&x}, context)) ||
         propagate_nans(result, context, x);
}

}  // namespace decadic::detail
