#pragma once

// Runs an operation in the first tier that answers. An operation derives from `Tiered`, and has:
//
//   name      its Operation;
//   special   (result, operands..., context): the rule for an infinite operand, with no NaN;
//   finite    (result, operands..., context): a template over the tier. It returns false to
//             decline, which the general tier may not do.
//   start     (result, operands..., context), optional: a template over the tier, which picks among
//             forms of the operation that are compiled apart, and calls `attempt` on one.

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

/// What an operation may say otherwise.
struct Tiered {
  /// Whether `special` gets the NaNs too.
  static constexpr bool has_nan_rule = false;
  /// Whether it tries the tier Long before the general one.
  static constexpr bool tries_long = false;
  /// What it flags but does not trap.
  static Conditions spared() { return {}; }
  /// What a trap's message shows after the operands.
  static std::optional<I64> last_argument() { return {}; }
};

/// An operation with no tiers.
struct Named : Tiered {
  Operation name;

  Named(Operation operation) : name(operation) {}
};

/// Throws the trap again, naming the call.
template <class Op, class... Numbers>
[[noreturn, gnu::noinline, gnu::cold]] void explain_call(const Trap& trap, Op op,
                                                         const Context& context,
                                                         const Numbers&... operands) {
  const char* const name = operation_names[static_cast<int>(op.name)];
  explain(trap, call_text(name, {&operands...}, op.last_argument()), context);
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
/// context)`.
template <class Op = Named, class Rule, class... Numbers>
[[gnu::always_inline]] inline void perform(std::type_identity_t<Op> op, Rule rule, Decimal& result,
                                           Context& context, const Numbers&... operands) try {
  if (context.settings().extended) [[likely]]
    return rule(result, operands..., context);
  deliver(result, answer_in_subset(op.name, rule, context, operands...), context, op.spared());
} catch (const Trap& trap) {
  explain_call(trap, op, context, operands...);
}

/// Whether an operand is not finite, or the context asks for the general tier.
template <class... Numbers>
bool are_special(const Context& context, const Numbers&... operands) {
  const U64 kinds = (fields_of(operands).tag | ...) & Fields::kind_bits;
  return (kinds | context.bounds().general_only) != 0;
}

bool suits_long(const Fields& first, const auto&... second) {
  return first.is_long() && ((second.high == 0 && second.low < limb_base) && ...);
}

/// Each tier is a function of its own, so that a quick one saves no registers for a slow one.
template <class Tier, class Op, class... Numbers>
[[gnu::noinline, gnu::flatten]] void attempt(Decimal& result, const Numbers&... operands,
                                             Context& context, Op op) {
  if constexpr (is_general<Tier>) {
    try {
      op.template finite<Tier>(result, operands..., context);
    } catch (const Trap& trap) {
      explain_call(trap, op, context, operands...);
    }
  } else if (!op.template finite<Tier>(result, operands..., context)) {
    using Next = std::conditional_t<std::same_as<Tier, U64>, U128, Borrowed>;
    attempt<Next, Op, Numbers...>(result, operands..., context, op);
  }
}

template <class Op, class... Numbers>
[[gnu::noinline]] void run_special(Decimal& result, const Numbers&... operands, Context& context,
                                   Op op) {
  const auto rule = [op](Decimal& value, const Numbers&... x, Context& inner) {
    if ((is_finite(x) && ...)) return attempt<Borrowed, Op, Numbers...>(value, x..., inner, op);
    if (Op::has_nan_rule || !propagate_nans(value, inner, x...)) op.special(value, x..., inner);
  };
  perform<Op>(op, rule, result, context, operands...);
}

template <class Tier, class Op, class... Numbers>
[[gnu::always_inline]] inline void start(Op op, Decimal& result, Context& context,
                                         const Numbers&... operands) {
  if constexpr (requires { Op::template start<Tier>(result, operands..., context); }) {
    Op::template start<Tier>(result, operands..., context);
  } else if (is_general<Tier> && Op::tries_long && suits_long(fields_of(operands)...)) {
    using Quick = std::conditional_t<Op::tries_long, Long, Tier>;
    attempt<Quick, Op, Numbers...>(result, operands..., context, op);
  } else {
    attempt<Tier, Op, Numbers...>(result, operands..., context, op);
  }
}

/// Picks the first tier that holds the operands.
template <class Op, class... Numbers>
[[gnu::always_inline]] inline void run(Op op, Decimal& result, Context& context,
                                       const Numbers&... operands) {
  const U64 high = (fields_of(operands).high | ... | context.bounds().general_only);
  if (high == 0) return start<U64>(op, result, context, operands...);
  if (high < Fields::general_bit) return start<U128>(op, result, context, operands...);
  if (are_special(context, operands...)) [[unlikely]]
    return run_special<Op, Numbers...>(result, operands..., context, op);
  start<Borrowed>(op, result, context, operands...);
}

}  // namespace decadic::detail
