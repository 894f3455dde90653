#include "engine/elementary/landmark.hpp"

#include "decadic/by_value.hpp"
#include "engine/elementary/exact_power.hpp"
#include "engine/elementary/operand.hpp"

namespace decadic::detail {
namespace {

Context widest_context(I64 precision) {
  return Context{
      {.precision = precision, .emin = -max_exponent, .emax = max_exponent, .traps = {}}};
}

bool left_the_range(const Context& context) {
  return context.flags().has({Condition::overflow, Condition::subnormal});
}

std::optional<Landmark> logarithms_landmark(const Decimal& x, const Decimal& near_x) {
  const LogArgument near(near_x);
  const I64 order = compare_values(x, near_x);
  if (!near.is_power_of_ten || near.is_one() || order == 0) return std::nullopt;
  Term<Natural> size{to_natural(U128(std::abs(near.decades))), 0, false};
  size.exponent = strip_zeros(size.coefficient, max_exponent);
  return Landmark{std::move(size), (order > 0) == (near.decades > 0)};
}

/// Needs x > 0.
std::optional<Landmark> powers_landmark(const Decimal& x, const Decimal& near_x, const Decimal& y,
                                        const Decimal& near_y, I64 most) {
  assert(!is_signed(x));
  if (LogArgument(near_x).is_one()) return std::nullopt;
  auto size = exact_power(real(Unpacked(near_x).term()), real(Unpacked(near_y).term()), most);
  if (!size) return std::nullopt;
  // The logarithm of the result moves by (y - near_y) ln x + near_y ln(x / near_x). Both terms are
  // found to three digits or more, so their sum has the right sign unless they all but cancel.
  Context c = widest_context(9);
  const Decimal by_y = multiply(subtract(y, near_y, c), ln(x, c), c);
  const Decimal by_x = multiply(divide(subtract(x, near_x, c), near_x, c), near_y, c);
  const Decimal change = add(by_x, by_y, c);
  const bool cancels = is_zero(change) || (!is_zero(by_x) && adjusted(change) < adjusted(by_x) - 1);
  if (cancels || left_the_range(c)) return std::nullopt;
  return Landmark{std::move(*size), !is_signed(change)};
}

}  // namespace

std::optional<Landmark> landmark_of(const Problem& problem, I64 digits, I64 most) {
  const bool is_power = problem.function == Function::power;
  if (!is_power && problem.function != Function::log10) return std::nullopt;
  const I64 longest = std::max(problem.x.digits(), is_power ? problem.y.digits() : 0);
  if (longest < 2 * digits || digits > max_precision) return std::nullopt;
  Context shorter = widest_context(digits);
  const Decimal x = copy_abs(problem.x, shorter);
  const Decimal near_x = plus(x, shorter);
  const Decimal near_y = is_power ? plus(problem.y, shorter) : 1;
  if (left_the_range(shorter)) return std::nullopt;
  std::optional<Landmark> found = is_power ? powers_landmark(x, near_x, problem.y, near_y, most)
                                           : logarithms_landmark(x, near_x);
  if (found && digit_count(found->size.coefficient) > most) return std::nullopt;
  return found;
}

}  // namespace decadic::detail
