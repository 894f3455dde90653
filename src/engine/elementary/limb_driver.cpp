#include "decadic/operations.hpp"
#include "engine/core/finalize.hpp"
#include "engine/elementary/driver.hpp"
#include "engine/elementary/exact_power.hpp"
#include "engine/elementary/in_limbs.hpp"
#include "engine/elementary/landmark.hpp"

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

/// An estimate cut to a number of digits. Its error is below one unit, and cutting loses less than
/// another, so the result lies strictly between the two ends.
struct Bracket {
  Term<Natural> middle;

  Bracket(const Problem& problem, I64 digits) : middle(estimate_of(problem, digits)) {
    const I64 excess = digit_count(middle.coefficient) - digits;
    middle.coefficient = shifted(middle.coefficient, -excess);
    middle.exponent += excess;
  }

  Term<Natural> low() const { return end(difference(middle.coefficient, one_limb)); }
  Term<Natural> high() const { return end(sum(middle.coefficient, std::array<Limb, 1>{2})); }

  /// Whether a number with fewer digits lies from one end to the other in size.
  bool holds(const Term<Natural>& x) const {
    if (std::abs(adjusted(x) - adjusted(middle)) > 1) return false;
    const Natural size = shifted(x.coefficient, x.exponent - middle.exponent);
    return compare(low().coefficient, size) <= 0 && compare(size, high().coefficient) <= 0;
  }

 private:
  Term<Natural> end(Natural size) const {
    return {std::move(size), middle.exponent, middle.negative};
  }
};

/// A short bound above the result, which is past emax only if the result is. Needs the result not
/// to be a power of ten.
Term<Natural> scouted(const Problem& problem) {
  const I64 emax = problem.context.settings().emax;
  for (I64 digits = 4;; digits *= 4) {
    const Bracket bracket(problem, digits);
    Term<Natural> high = bracket.high();
    if (adjusted(high) <= emax || adjusted(bracket.low()) > emax) return high;
  }
}

bool same_answer(const Answer& a, const Answer& b) {
  return a.raised == b.raised && compare_values(a.value, b.value) == 0;
}

/// Needs rounding to keep at most `kept` digits.
///
/// Two different ends that give one answer are both inexact, as the true value is by then known to
/// be. Rounding is monotonic, so every inexact value between them gives that answer too.
void solve_to_digits(const Problem& problem, I64 kept) {
  if (store_exact_power(problem, kept + 1)) return;
  require_memory_for(kept);
  const auto rounded = [&](Term<Natural>&& x) {
    return finalized(std::move(x), Residue::zero, problem.mode(), problem.context);
  };
  for (I64 digits = kept + 4;; digits += digits / 2 + limb_digits) {
    Bracket bracket(problem, digits);
    // Usually the four spare digits show at once that no whole or half lies between the ends.
    if (const Limb spare = bracket.middle.coefficient[0] % 5000; spare > 1 && spare < 4998) {
      return deliver(problem.result, rounded(std::move(bracket.middle)), problem.context);
    }
    Answer low = rounded(bracket.low());
    if (same_answer(low, rounded(bracket.high()))) {
      return deliver(problem.result, std::move(low), problem.context);
    }
    // The ends are too close for a second whole or half to lie between them.
    if (const auto mark = landmark_of(problem, digits, kept + 1);
        mark && bracket.holds(mark->size)) {
      Answer answer = mark->is_passed ? rounded(bracket.high()) : std::move(low);
      return deliver(problem.result, std::move(answer), problem.context);
    }
  }
}

}  // namespace

void solve_in_limbs(const Problem& problem) {
  Context& context = problem.context;
  const I64 precision = context.precision();
  if (precision < scouting_precision) return solve_to_digits(problem, precision);
  if (store_exact_power(problem, 1)) return;
  const Term<Natural> bound = scouted(problem);
  if (adjusted(bound) > context.settings().emax) {
    return deliver(problem.result, overflowed(bound.negative, problem.mode(), context), context);
  }
  solve_to_digits(problem, std::clamp<I64>(adjusted(bound) + 1 - context.etiny(), 1, precision));
}

void store_beside_one(const Problem& problem, bool below) {
  const I64 precision = problem.context.precision();
  const auto store = [&]<class Coefficient>(Coefficient kept) {
    settle(problem.result, Term{std::move(kept), !below - precision, problem.negative},
           below ? Residue::above_half : Residue::below_half, problem.mode(), problem.context);
  };
  if (precision <= inline_digits) return store(power_of_ten<U128>(precision - !below) - below);
  store(below ? nines(precision) : scaled(one_limb, precision - 1));
}

}  // namespace decadic::detail
