#pragma once

// Runs an operation in the narrowest tier that answers. An operation is a type with:
//
//   name      its Operation, for subset arithmetic;
//   special   (result, context, Decimals...): the rule for an infinite operand, with no NaN;
//   finite    (result, context, Terms...): a template over the tier. It returns false to decline,
//             which only a narrow tier may do;
//   Shortcut  optionally, a type with a `finite` for common cases, which narrow tiers try first.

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

template <class Op, class... Operands>
[[gnu::noinline]] void run_special(Decimal& result, const Operands&... operands, Context& context) {
  if (!settled(Op::name, result, context, operands...)) Op::special(result, context, operands...);
}

template <class Op, class... Operands>
[[gnu::noinline]] void run_general(Decimal& result, const Operands&... operands, Context& context) {
  const U64 special = (fields_of(operands).tag | ...) & Fields::kind_bits;
  if ((special | context.inline_bounds().gate) != 0) [[unlikely]] {
    return run_special<Op, Operands...>(result, operands..., context);
  }
  Op::finite(result, context, general_term(fields_of(operands), {})...);
}

/// Each attempt is a function of its own, so that a quick one saves no registers for a slow one.
template <class Op, Narrow Word, auto Otherwise, class... Operands>
[[gnu::noinline]] void attempt(Decimal& result, const Operands&... operands, Context& context) {
  if (Op::finite(result, context, narrow_term<Word>(fields_of(operands))...)) return;
  Otherwise(result, operands..., context);
}

/// The tier `Word` of `Op`, which starts with the shortcut if there is one.
template <class Op, Narrow Word, auto Otherwise, class... Operands>
constexpr auto narrow_tier() {
  constexpr auto whole = attempt<Op, Word, Otherwise, Operands...>;
  if constexpr (requires { typename Op::Shortcut; }) {
    return attempt<typename Op::Shortcut, Word, whole, Operands...>;
  } else {
    return whole;
  }
}

/// Runs the narrow tiers of `Op`, and then `General`.
template <class Op, auto General, class... Operands>
[[gnu::always_inline]] inline void run(Decimal& result, Context& context,
                                       const Operands&... operands) {
  constexpr auto two_words = narrow_tier<Op, U128, General, Operands...>();
  constexpr auto one_word = narrow_tier<Op, U64, two_words, Operands...>();
  const U64 high = (fields_of(operands).high | ... | context.inline_bounds().gate);
  if (high == 0) return one_word(result, operands..., context);
  if (high < Fields::general_bit) return two_words(result, operands..., context);
  General(result, operands..., context);
}

template <class Op, class... Operands>
[[gnu::always_inline]] inline void run(Decimal& result, Context& context,
                                       const Operands&... operands) {
  run<Op, run_general<Op, Operands...>>(result, context, operands...);
}

}  // namespace decadic::detail
