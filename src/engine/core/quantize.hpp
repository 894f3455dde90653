#pragma once

// Giving a result a chosen exponent, which quantize, rescale and the `*_to_places` functions share.

#include "engine/core/finalize.hpp"

namespace decadic::detail {

struct Target {
  I64 exponent;
  Rounding mode;
  Conditions spared = {};  ///< What is flagged but does not trap.
};

/// Quantize's rules for the ends of the range, for a value that has its exponent already.
Answer quantized(Rounded<Natural>&& x, const Context& context);

/// The same for a value at any exponent.
Answer quantized(const Term<Borrowed>& x, Target target, const Context& context);

/// x rounded to `exponent`; x itself if it is not finite or has no digit below that.
Decimal shortened(const Decimal& x, I64 exponent, Rounding mode);

/// Commits x with `count` more zeros.
template <class Tier, class Coefficient>
bool commit_padded(Decimal& result, const Term<Coefficient>& x, I64 count, Context& context) {
  const I64 exponent = x.exponent - count;
  if constexpr (BinaryWord<Tier>) {
    Wide<Tier> padded = x.coefficient;
    if (high_half(padded) != 0 || !widen<Tier>(padded, low_half(padded), count)) return false;
    const U256 size = padded;
    return high_half(size) == 0 &&
           commit(result, Rounded{Term{low_half(size), exponent, x.negative}}, context);
  } else {
    return !is_zero(x.coefficient) && is_plain(x.coefficient.digits + count, exponent, context) &&
           commit(result, Rounded{Term{scaled(x.coefficient, count), exponent, x.negative}},
                  context);
  }
}

template <class Tier, class Coefficient>
bool quantize_term(Decimal& result, const Term<Coefficient>& x, Target target, Context& context) {
  const auto then = [&]<class Kept>(Rounded<Kept>&& rounded) {
    if (is_zero(x.coefficient)) rounded.raised = {};
    return commit(result, std::move(rounded), context, target.spared);
  };
  const I64 count = target.exponent - x.exponent;
  if constexpr (BinaryWord<Tier> && !std::same_as<Coefficient, Tier>) {
    // A product may be too long for the tier even so.
    const Tier high = high_half(x.coefficient);
    if (high != 0 && (count <= 0 || !reaches<Tier>(count) || high >= power_of_ten<Tier>(count) / 2))
      return false;
  }
  if (count > 0 ? round_off<Tier>(x, count, target.mode, then)
                : commit_padded<Tier>(result, x, -count, context)) [[likely]]
    return true;
  if constexpr (is_general<Tier>)
    deliver(result, quantized(Term{x}, target, context), context, target.spared);
  return is_general<Tier>;
}

}  // namespace decadic::detail
