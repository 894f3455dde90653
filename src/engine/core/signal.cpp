#include "engine/core/signal.hpp"

namespace decadic::detail {

[[gnu::noinline]] void invalid(Decimal& result, Context& context, Condition cause) {
  deliver(result, refused(cause), context);
}

[[gnu::noinline]] void divided_by_zero(Decimal& result, const Decimal& dividend, bool negative,
                                       Context& context) {
  if (is_zero(dividend)) return invalid(result, context, Condition::division_undefined);
  deliver(result, {Decimal::infinity(negative), Condition::division_by_zero}, context);
}

[[gnu::noinline]] Answer propagated(std::initializer_list<const Decimal*> operands,
                                    const Context& context) {
  const auto rank = [](const Decimal* x) { return is_nan(*x) + is_snan(*x); };
  const Decimal& nan = *std::ranges::max(operands, {}, rank);
  Natural payload = low_digits(Unpacked(nan).limbs(), payload_digits(context));
  return {packed_nan(Kind::quiet_nan, is_signed(nan), std::move(payload)),
          is_snan(nan) ? Condition::invalid_operation : Conditions{}};
}

}  // namespace decadic::detail
