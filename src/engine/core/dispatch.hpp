#pragma once

// Runs an operation in the narrowest tier that answers. An operation is a type with:
//
//   name      its Operation, for subset arithmetic;
//   special   (result, context, Decimals...): the rule for an infinite operand, with no NaN;
//   finite    (result, context, Terms...): a template over the tier. It returns false to decline,
//             which the general tier may not do.
//
// An operand that is not a Decimal is handed on as it is.

#include "engine/core/finalize.hpp"

namespace decadic::detail {

/// The operations whose rules differ in subset arithmetic.
// clang-format off
enum class Operation {
  abs, plus, minus, add, subtract, multiply, fma, divide, divide_integer, remainder, remainder_near,
  sqrt, exp, ln, log10, power, quantize, rescale, to_integral, to_integral_exact, reduce, trim,
  compare, compare_total, max, max_magnitude, min, min_magnitude,
};
// clang-format on

// The subset layer, which is built on the extended operations.
void subset_operation(Operation operation, Decimal& result,
                      std::initializer_list<const Decimal*> operands, Context& context);
void subset_parse(Decimal& result, std::string_view text, Context& context);

/// In subset arithmetic, runs the operation there and returns true.
template <class... Operands>
bool ran_in_subset(Operation operation, Decimal& result, Context& context,
                   const Operands&... operands) {
  if (context.settings().extended) [[likely]]
    return false;
  subset_operation(operation, result, {&operands...}, context);
  return true;
}

/// If subset arithmetic or a NaN decides the result, gives that and returns true.
template <class... Operands>
bool settled(Operation operation, Decimal& result, Context& context, const Operands&... operands) {
  return ran_in_subset(operation, result, context, operands...) ||
         ((is_nan(operands) || ...) && propagate_nans(result, context, operands...));
}

/// Whether the tier can scale by this many digits, or round to them.
template <class Coefficient>
constexpr bool tier_reaches(I64 digits) {
  if constexpr (Narrow<Coefficient>) return digits <= word_digits<Coefficient>;
  return true;
}

/// Whether an operand is not finite, or the arithmetic is the subset.
template <class... Operands>
[[gnu::always_inline]] inline bool are_special(const Context& context,
                                               const Operands&... operands) {
  return (((fields_of(operands).tag | ...) & Fields::kind_bits) | context.inline_bounds().gate) !=
         0;
}

template <class Op, class... Operands>
[[gnu::noinline]] void run_special(Decimal& result, const Operands&... operands, Context& context) {
  if (!settled(Op::name, result, context, operands...)) Op::special(result, context, operands...);
}

template <class Operand>
using Passed = std::conditional_t<std::same_as<Operand, Decimal>, const Decimal&, Operand>;

/// An operand as the tier sees it. Needs a finite number that the tier holds.
template <class Tier, class Operand>
[[gnu::always_inline]] inline auto in_tier(const Operand& x, LimbBuffer&& buffer = {}) {
  if constexpr (!std::same_as<Operand, Decimal>) {
    return x;
  } else if constexpr (Narrow<Tier>) {
    return narrow_term<Tier>(fields_of(x));
  } else if constexpr (is_few<Tier>) {
    const auto [coefficient, exponent, negative] = long_term(fields_of(x));
    const std::size_t size = coefficient.limbs.size();
    if (size < limbs_for(inline_digits + 1) || size >= Few::limit) __builtin_unreachable();
    return Term{Few{coefficient}, exponent, negative};
  } else {
    return general_term(fields_of(x), buffer);
  }
}

/// Each attempt is a function of its own, so that a quick one saves no registers for a slow one.
template <class Op, class Tier, auto Otherwise, class... Operands>
[[gnu::noinline]] void attempt(Decimal& result, Passed<Operands>... operands, Context& context) {
  if (Op::finite(result, context, in_tier<Tier>(operands)...)) return;
  if constexpr (!std::is_null_pointer_v<decltype(Otherwise)>)
    Otherwise(result, operands..., context);
}

/// The word of a number that picks its tier; zero for any other operand.
template <class Operand>
[[gnu::always_inline]] inline U64 high_word(const Operand& x) {
  if constexpr (std::same_as<Operand, Decimal>) return fields_of(x).high;
  return 0;
}

/// Whether the arithmetic is extended, and every operand finite and long, with few limbs.
template <class... Operands>
[[gnu::always_inline]] inline bool are_few(const Context& context, const Operands&... operands) {
  constexpr U64 free_bits = (Few::limit - 1) << Fields::size_shift | Fields::sign_bit;
  const U64 bits =
      ((fields_of(operands).tag ^ Fields::long_bit) | ... | context.inline_bounds().gate);
  return (bits & ~free_bits) == 0;
}

/// Runs the special rules of `Op` or its general tier.
template <class Op, class... Operands>
void run_general(Decimal& result, const Operands&... operands, Context& context) {
  if (are_special(context, operands...)) [[unlikely]] {
    return run_special<Op, Operands...>(result, operands..., context);
  }
  attempt<Op, Borrowed, nullptr, Operands...>(result, operands..., context);
}

/// Runs the narrow tiers of `Op`, and then `Wider`, which is also for what `are_special`.
template <class Op, auto Wider, class... Operands>
[[gnu::always_inline]] inline void run(Decimal& result, Context& context,
                                       const Operands&... operands) {
  constexpr auto two_words = attempt<Op, U128, Wider, Operands...>;
  constexpr auto one_word = attempt<Op, U64, two_words, Operands...>;
  const U64 high = (high_word(operands) | ... | context.inline_bounds().gate);
  if (high == 0) return one_word(result, operands..., context);
  if (high < Fields::general_bit) return two_words(result, operands..., context);
  Wider(result, operands..., context);
}

template <class Op, class... Operands>
[[gnu::always_inline]] inline void run(Decimal& result, Context& context,
                                       const Operands&... operands) {
  run<Op, run_general<Op, Operands...>>(result, context, operands...);
}

}  // namespace decadic::detail
