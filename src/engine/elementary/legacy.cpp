#include "engine/elementary/legacy.hpp"

#include "engine/core/signal.hpp"
#include "engine/core/term.hpp"

namespace decadic::detail {

std::optional<I64> legacy_count(const Decimal& y) {
  const std::optional<I64> count = small_integer(y);
  return count && *count >= -1'999'999'997 && *count <= 999'999'999 ? count : std::nullopt;
}

bool refused_by_legacy_limits(Decimal& result, std::initializer_list<const Decimal*> operands,
                              Context& context) {
  constexpr I64 limit = 999'999;
  const Settings& settings = context.settings();
  if (std::max({settings.precision, settings.emax, -settings.emin}) > limit) {
    invalid(result, context, Condition::invalid_context);
    return true;
  }
  const bool refused = std::any_of(operands.begin(), operands.end(), [](const Decimal* x) {
    if (!is_finite(*x) || is_zero(*x)) return false;
    return x->digits() > limit || adjusted(*x) > limit || adjusted(*x) < 1 - 2 * limit;
  });
  if (refused) invalid(result, context);
  return refused;
}

}  // namespace decadic::detail
