// The logical operations, shift and rotate, which see the last `precision` digits of an operand.

#include "decadic/operations.hpp"
#include "engine/core/dispatch.hpp"

namespace decadic {
namespace detail {
namespace {

/// One bit for each digit of the limb, or nothing if a digit is above 1.
std::optional<unsigned> digit_bits(Limb limb) {
  unsigned bits = 0;
  for (int i = 0; limb != 0; ++i, limb /= 10) {
    if (limb % 10 > 1) return std::nullopt;
    bits |= static_cast<unsigned>(limb % 10) << i;
  }
  return bits;
}

Limb digits_of(unsigned bits) {
  Limb limb = 0;
  for (; bits != 0; bits &= bits - 1) limb += power_of_ten<U64>(__builtin_ctz(bits));
  return limb;
}

/// Combines the digits of a and b. With `Inverts`, b stands for ones through the whole precision.
template <class Combine, bool Inverts = false>
void combine_digits(Decimal& result, const Decimal& a, const Decimal& b, Context& context) {
  for (const Decimal* x : {&a, &b}) {
    if (!is_finite(*x) || is_signed(*x) || x->exponent() != 0) return invalid(result, context);
  }
  const Unpacked x(a);
  const Unpacked y(b);
  // An invalid operand must not cost the whole precision.
  if (Inverts && !std::ranges::all_of(x.limbs(), [](Limb limb) { return !!digit_bits(limb); }))
    return invalid(result, context);
  const std::size_t width = Inverts ? limbs_for(context.precision()) : 1;
  Natural limbs = Natural::with_size(std::max({x.limbs().size(), y.limbs().size(), width}));
  for (std::size_t i = 0; i < limbs.size(); ++i) {
    const auto left = digit_bits(i < x.limbs().size() ? x.limbs()[i] : 0);
    const auto right = digit_bits(i < y.limbs().size() ? y.limbs()[i] : 0);
    if (!left || !right) return invalid(result, context);
    limbs[i] = digits_of(Combine{}(*left, Inverts ? (1U << limb_digits) - 1 : *right));
  }
  limbs.trim();
  result = packed({low_digits(limbs, context.precision()), 0, false});
}

/// Gives a with `Move(digits, places, precision)` as its coefficient.
template <auto Move>
void move_digits(Decimal& result, const Decimal& a, const Decimal& b, Context& context) {
  if (propagate_nans(result, context, a, b)) return;
  if (!is_word_integer(b) || static_cast<I64>(fields_of(b).low) > context.precision())
    return invalid(result, context);
  if (is_infinite(a)) return assign(result, fields_of(a));
  const Natural digits = low_digits(Unpacked(a).limbs(), context.precision());
  result = packed({Move(digits, word_integer(b), context.precision()), a.exponent(), is_signed(a)});
}

/// x moved `places` to the left, or right if negative, in a register of `width` digits.
Natural shifted(Limbs x, I64 places, I64 width) {
  return places < 0 ? without_low_digits(x, -places)
                    : scaled(low_digits(x, width - places), places);
}

Natural rotated(Limbs x, I64 places, I64 width) {
  const I64 left = places < 0 ? places + width : places;
  return sum(shifted(x, left, width), shifted(x, left - width, width));
}

}  // namespace
}  // namespace detail

using detail::combine_digits;
using detail::move_digits;
using detail::Operation;

void logical_and(Decimal& result, const Decimal& a, const Decimal& b, Context& context) {
  perform(Operation::logical_and, combine_digits<std::bit_and<>>, result, context, a, b);
}

void logical_or(Decimal& result, const Decimal& a, const Decimal& b, Context& context) {
  perform(Operation::logical_or, combine_digits<std::bit_or<>>, result, context, a, b);
}

void logical_xor(Decimal& result, const Decimal& a, const Decimal& b, Context& context) {
  perform(Operation::logical_xor, combine_digits<std::bit_xor<>>, result, context, a, b);
}

void invert(Decimal& result, const Decimal& x, Context& context) {
  const auto rule = [](Decimal& value, const Decimal& a, Context& inner) {
    combine_digits<std::bit_xor<>, true>(value, a, 0, inner);
  };
  perform(Operation::invert, rule, result, context, x);
}

void shift(Decimal& result, const Decimal& a, const Decimal& b, Context& context) {
  perform(Operation::shift, move_digits<detail::shifted>, result, context, a, b);
}

void rotate(Decimal& result, const Decimal& a, const Decimal& b, Context& context) {
  perform(Operation::rotate, move_digits<detail::rotated>, result, context, a, b);
}

}  // namespace decadic
