#include "engine/core/finalize.hpp"
#include "engine/elementary/driver.hpp"
#include "engine/elementary/exact_power.hpp"
#include "engine/elementary/in_limbs.hpp"

namespace decadic::detail {
namespace {

/// From this precision on, it pays to learn the result's size before its digits.
constexpr I64 scouting_precision = 4000;

/// The result, off by less than 10^-digits of itself.
Term<Natural> estimate_of(const Problem& problem, I64 digits) {
  const Unpacked operand(problem.x);
  const Real x = real(operand.term());
  if (problem.function == Function::exp) return exp_in_limbs(x, digits);
  if (problem.function == Function::ln) return ln_in_limbs(x, problem.magnitude, digits);
  if (problem.function == Function::log10) return log10_in_limbs(x, problem.magnitude, digits);
  const std::optional<I64> count = small_integer(problem.y);
  Term<Natural> power =
      count ? integer_power_in_limbs(x, *count, digits)
            : power_in_limbs(x, problem.magnitude, real(Unpacked(problem.y).term()), digits);
  power.negative = problem.negative;
  return power;
}

/// The digits that rounding keeps, or a few more: under the precision for a subnormal result, and
/// one for a result that is out of range.
I64 digits_kept(const Problem& problem) {
  const Context& context = problem.context;
  if (context.precision() < scouting_precision) return context.precision();
  const I64 place = adjusted(estimate_of(problem, 2));  // Off by one at most.
  if (place - 1 > context.settings().emax) return 1;
  return std::clamp<I64>(place + 2 - context.etiny(), 1, context.precision());
}

bool same_answer(const Answer& a, const Answer& b) {
  return a.raised == b.raised && compare_values(a.value, b.value) == 0;
}

}  // namespace

// Two different ends that give one answer are both inexact, as the true value is by now known to
// be. Rounding is monotonic, so every inexact value between them gives that answer too.
void solve_in_limbs(const Problem& problem) {
  const I64 kept = digits_kept(problem);
  if (store_exact_power(problem, kept + 1)) return;
  for (I64 digits = kept + 4;; digits += digits / 2 + limb_digits) {
    const Term<Natural> estimate = estimate_of(problem, digits);
    const I64 excess = digit_count(estimate.coefficient) - digits;
    // The error is below one unit of `middle`, and cutting loses less than another.
    Natural middle = shifted(estimate.coefficient, -excess);
    const auto rounded = [&](Natural end) {
      return finalized({std::move(end), estimate.exponent + excess, estimate.negative},
                       Residue::zero, problem.mode(), problem.context);
    };
    // Usually the four spare digits show at once that no whole or half lies between the ends.
    if (const Limb spare = middle[0] % 5000; spare > 1 && spare < 4998) {
      return deliver(problem.result, rounded(std::move(middle)), problem.context);
    }
    Answer low = rounded(difference(middle, one_limb));
    if (same_answer(low, rounded(sum(middle, std::array<Limb, 1>{2})))) {
      return deliver(problem.result, std::move(low), problem.context);
    }
  }
}

void store_beside_one(const Problem& problem, bool below) {
  const I64 precision = problem.context.precision();
  const auto store = [&]<class Coefficient>(Coefficient kept) {
    finalize(problem.result, Term{std::move(kept), !below - precision, problem.negative},
             below ? Residue::above_half : Residue::below_half, problem.mode(), problem.context);
  };
  if (precision <= inline_digits) return store(power_of_ten<U128>(precision - !below) - below);
  store(below ? nines(precision) : scaled(one_limb, precision - 1));
}

}  // namespace decadic::detail
