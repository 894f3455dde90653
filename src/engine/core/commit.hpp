#pragma once

// The last step of every operation: the test of the range, the test of the traps, and the write.

#include "decadic/context.hpp"
#include "engine/core/store.hpp"

namespace decadic::detail {

// A value is plain if it surely stands as it is: it fits the precision, is not subnormal, does not
// overflow and is not clamped. None is where the context asks for the general tier.

inline bool is_plain(I64 digits, I64 exponent, const Context& context) {
  return digits <= context.precision() && context.bounds().is_plain(exponent + digits - 1);
}

template <class Coefficient>
bool is_plain(const Term<Coefficient>& x, const Context& context) {
  if constexpr (BinaryWord<Coefficient>)
    return context.bounds().is_plain(x.coefficient, x.exponent);
  return is_plain(digit_count(x.coefficient), x.exponent, context);
}

inline bool is_plain(const Term<Shortened>& x, const Context& context) {
  const auto& [upper, scaler, digits] = x.coefficient;
  // The increment can add a digit only if the top limbs are all nines.
  return is_plain(digits, x.exponent, context) &&
         (upper[upper.size() - 2] != limb_base - 1 || is_plain(digits + 1, x.exponent, context) ||
          digit_count(upper.back() + 1) == digit_count(upper.back()));
}

[[gnu::always_inline]] inline bool is_plain(const Fields& x, const Context& context) {
  if (x.high < Fields::general_bit) return is_plain(word_term<U128>(x), context);
  return x.kind() == Kind::finite && is_plain(x.long_digits(), x.exponent, context);
}

/// Sets the flags and stores the value, or returns false and changes nothing if the context traps a
/// condition that is not `spared`.
template <class Value>
[[gnu::always_inline]] inline bool store_unless_trapped(Decimal& result, Value&& value,
                                                        Conditions raised, Context& context,
                                                        Conditions spared = {}) {
  if (context.settings().traps.has(raised - spared)) [[unlikely]]
    return false;
  context.add_flags(raised);
  store(result, std::forward<Value>(value));
  return true;
}

/// Stores a plain value that does not trap. Otherwise it returns false and changes nothing, and the
/// general tier is to `deliver` the result.
template <class Coefficient>
[[gnu::always_inline]] inline bool commit(Decimal& result, Rounded<Coefficient>&& x,
                                          Context& context, Conditions spared = {}) {
  return is_plain(x.value, context) &&
         store_unless_trapped(result, std::move(x.value), x.raised, context, spared);
}

/// The same for an operand, perhaps with another sign or exponent, whose limbs the result shares.
[[gnu::always_inline]] inline bool commit(Decimal& result, const Fields& x, Context& context) {
  return is_plain(x, context) && store_unless_trapped(result, x, {}, context);
}

/// A result that is not yet stored, and what it raises.
struct Answer {
  Decimal value;
  Conditions raised;
};

/// Sets the flags, then throws a Trap or stores the value.
void deliver(Decimal& result, Answer&& answer, Context& context, Conditions spared = {});

}  // namespace decadic::detail
