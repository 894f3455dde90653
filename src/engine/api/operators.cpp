#include "decadic/operators.hpp"

#include "decadic/local_context.hpp"
#include "decadic/trap.hpp"

namespace decadic::detail {
namespace {

using Binary = void(Decimal&, const Decimal&, const Decimal&, Context&);

/// Runs the operation, unless it would drop digits that are not zeros.
[[gnu::noinline]] void run_or_refuse(Decimal& result, const Decimal& a, const Decimal& b,
                                     Context& context, Binary* operation, const char* sign) {
  Context trial = changed(Context{context.settings()}, {.traps = Conditions{}});
  Decimal value;
  operation(value, a, b, trial);
  if (!trial.flags().has(Condition::inexact)) return operation(result, a, b, context);
  const Conditions raised = trial.flags() | Condition::lost_digits;
  context.add_flags(raised);
  const std::int64_t digits = a.digits() > b.digits() ? a.digits() : b.digits();
  throw Trap(std::string(sign) + " would lose digits of an operand that has " +
                 std::to_string(digits) + ", at the default precision of " +
                 std::to_string(context.precision()) +
                 ". Round the operand first, or choose a precision with "
                 "decadic::LocalContext scope{decadic::Changes{.precision = N}}, or compute under "
                 "decadic::exact",
             raised, std::move(value));
}

/// The default precision is that of an inline value, so the longer operands are the long ones.
template <Binary Any>
void guard(Decimal& result, const Decimal& a, const Decimal& b, Context& context,
           const char* sign) {
  static_assert(Settings{}.precision == inline_digits);
  if ((fields_of(a).is_long() || fields_of(b).is_long()) && context.guards_digits()) [[unlikely]] {
    return run_or_refuse(result, a, b, context, Any, sign);
  }
  Any(result, a, b, context);
}

}  // namespace

void add_guarded(Decimal& result, const Decimal& a, const Decimal& b, Context& context) {
  guard<add_any>(result, a, b, context, "+");
}

void subtract_guarded(Decimal& result, const Decimal& a, const Decimal& b, Context& context) {
  guard<subtract_any>(result, a, b, context, "-");
}

void multiply_guarded(Decimal& result, const Decimal& a, const Decimal& b, Context& context) {
  guard<multiply_any>(result, a, b, context, "*");
}

std::partial_ordering refuse_order(const Decimal& a, const Decimal& b) {
  Decimal nan;
  compare_signal(nan, a, b, current_context());
  return std::partial_ordering::unordered;
}

}  // namespace decadic::detail
