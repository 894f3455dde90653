#pragma once

// Runs an operation in the first tier that answers. An operation derives from `Tiered`, and has:
//
//   name      its Operation;
//   special   (result, operands..., context): the rule for an infinite operand, with no NaN;
//   finite    (result, operands..., context): a template over the tier. It returns false to
//             decline, which the general tier may not do.

#include <functional>

#include "decadic/detail/operation_list.hpp"
#include "engine/core/finalize.hpp"
#include "engine/core/trap.hpp"

namespace decadic::detail {

#define DECADIC_NAMED_OPERATIONS(EACH) \
  DECADIC_OPERATIONS(EACH, EACH, EACH) \
  EACH(round_to_places) EACH(multiply_to_places) EACH(divide_to_places) EACH(divmod)

#define DECADIC_ENUMERATOR(name) name,
enum class Operation { DECADIC_NAMED_OPERATIONS(DECADIC_ENUMERATOR) };
#define DECADIC_SPELLING(name) #name,
inline constexpr const char* operation_names[]{DECADIC_NAMED_OPERATIONS(DECADIC_SPELLING)};

#undef DECADIC_SPELLING
#undef DECADIC_ENUMERATOR
#undef DECADIC_NAMED_OPERATIONS

// The way into subset arithmetic, a layer above this one that is handed the extended operation.

using Operands = std::array<Decimal, 3>;
using Extended = std::function<void(Decimal&, const Operands&, Context&)>;
Answer in_subset(Operation operation, const Extended& extended, const Operands& operands,
                 const Settings& settings);
Answer parsed_in_subset(std::string_view text, const Settings& settings);

/// Runs `action`, and names the call in any trap.
template <class Action, class... Numbers>
[[gnu::always_inline]] inline void explained(Operation operation, const Context& context,
                                             Action action, const Numbers&... operands) {
  try {
    action();
  } catch (const Trap& trap) {
    explain(trap, call_text(operation_names[static_cast<int>(operation)], {&operands...}), context);
  }
}

template <class Rule, class... Numbers>
[[gnu::noinline, gnu::cold]] Answer answer_in_subset(Operation operation, Rule rule,
                                                     const Context& context,
                                                     const Numbers&... operands) {
  const auto extended = [&]<std::size_t... I>(std::index_sequence<I...>) {
    return [&](Decimal& value, const Operands& x, Context& inner) { rule(value, x[I]..., inner); };
  }(std::index_sequence_for<Numbers...>{});
  return in_subset(operation, extended, {operands...}, context.settings());
}

/// Runs an operation whose whole rule, in extended arithmetic, is `rule(result, operands...,
/// context)`. The `spared` conditions are flagged but do not trap.
template <class Rule, class... Numbers>
[[gnu::always_inline]] inline void perform(Operation operation, Conditions spared, Rule rule,
                                           Decimal& result, Context& context,
                                           const Numbers&... operands) {
  const auto action = [&]() __attribute__((always_inline)) {
    if (context.settings().extended) [[likely]]
      return rule(result, operands..., context);
    deliver(result, answer_in_subset(operation, rule, context, operands...), context, spared);
  };
  explained(operation, context, action, operands...);
}

template <class Rule, class... Numbers>
[[gnu::always_inline]] inline void perform(Operation operation, Rule rule, Decimal& result,
                                           Context& context, const Numbers&... operands) {
  perform(operation, Conditions{}, rule, result, context, operands...);
}

/// What an operation with tiers may say otherwise.
struct Tiered {
  /// Whether `special` gets the NaNs too.
  static constexpr bool has_nan_rule = false;
  /// Whether the stack tier is worth trying; a std::false_type leaves it out.
  static bool suits_stack(const auto&... /*operands*/) { return true; }
  /// What it flags but does not trap.
  static Conditions spared() { return {}; }
};

/// Whether an operand is not finite, or the context asks for the general tier.
template <class... Numbers>
bool are_special(const Context& context, const Numbers&... operands) {
  const U64 kinds = (fields_of(operands).tag | ...) & Fields::kind_bits;
  return (kinds | context.bounds().general_only) != 0;
}

template <class Tier, class Op, class... Numbers>
[[gnu::noinline, gnu::flatten]] void attempt(Decimal& result, const Numbers&... operands,
                                             Context& context, Op op);

/// Needs operands that the stack tier holds.
template <class Op, class... Numbers>
[[gnu::always_inline]] inline void attempt_in_limbs(Decimal& result, const Numbers&... operands,
                                                    Context& context, Op op) {
  const auto suits = Op::suits_stack(operands...);
  if constexpr (!std::same_as<decltype(suits), const std::false_type>) {
    if (suits) return attempt<StackLimbs, Op, Numbers...>(result, operands..., context, op);
  }
  attempt<Borrowed, Op, Numbers...>(result, operands..., context, op);
}

/// Each tier is a function of its own, so that a quick one saves no registers for a slow one.
template <class Tier, class Op, class... Numbers>
[[gnu::noinline, gnu::flatten]] void attempt(Decimal& result, const Numbers&... operands,
                                             Context& context, Op op) {
  if constexpr (is_general<Tier>) {
    const auto action = [&] { op.template finite<Tier>(result, operands..., context); };
    explained(Op::name, context, action, operands...);
  } else if (!op.template finite<Tier>(result, operands..., context)) {
    if constexpr (std::same_as<Tier, U128>) {
      attempt_in_limbs<Op, Numbers...>(result, operands..., context, op);
    } else {
      using Next = std::conditional_t<is_on_stack<Tier>, Borrowed, U128>;
      attempt<Next, Op, Numbers...>(result, operands..., context, op);
    }
  }
}

template <class Op, class... Numbers>
[[gnu::noinline]] void run_special(Decimal& result, const Numbers&... operands, Context& context,
                                   Op op) {
  const auto rule = [op](Decimal& value, const Numbers&... x, Context& inner) {
    if ((is_finite(x) && ...)) return attempt<Borrowed, Op, Numbers...>(value, x..., inner, op);
    if (Op::has_nan_rule || !propagate_nans(value, inner, x...)) {
      op.special(value, x..., inner);
    }
  };
  perform(Op::name, op.spared(), rule, result, context, operands...);
}

/// Picks the first tier that holds the operands.
template <class Op, class... Numbers>
[[gnu::always_inline]] inline void run(Op op, Decimal& result, Context& context,
                                       const Numbers&... operands) {
  const U64 high = (fields_of(operands).high | ... | context.bounds().general_only);
  if (high == 0) return attempt<U64, Op, Numbers...>(result, operands..., context, op);
  if (high < Fields::general_bit) {
    return attempt<U128, Op, Numbers...>(result, operands..., context, op);
  }
  constexpr U64 on_stack =
      (StackLimbs::limit - 1) << Fields::size_shift | Fields::long_bit | Fields::sign_bit;
  if (((fields_of(operands).tag | ... | context.bounds().general_only) & ~on_stack) == 0) {
    return attempt_in_limbs<Op, Numbers...>(result, operands..., context, op);
  }
  if (are_special(context, operands...)) [[unlikely]]
    return run_special<Op, Numbers...>(result, operands..., context, op);
  attempt<Borrowed, Op, Numbers...>(result, operands..., context, op);
}

}  // namespace decadic::detail
