#include "engine/elementary/exact_power.hpp"

#include <cassert>

#include "engine/core/finalize.hpp"
#include "engine/elementary/in_limbs.hpp"
#include "engine/elementary/operand.hpp"
#include "engine/natural/add.hpp"
#include "engine/natural/divide.hpp"
#include "engine/natural/root.hpp"
#include "engine/natural/shift.hpp"

// With y = m / d in lowest terms, x^y is rational only if x is a d-th power. A coefficient without
// trailing zeros lacks the factor 2 or 5, and so do its powers. Hence the coefficient of x must be
// a d-th power, and its exponent a multiple of d.

namespace decadic::detail {
namespace {

/// |y| = numerator / denominator in lowest terms.
struct Ratio {
  U64 numerator;
  I64 denominator;
};

/// Nothing if a part is past 2^62: no x has such a root, and no such power is short and in range.
std::optional<Ratio> lowest_terms(const Real& y) {
  constexpr U64 limit = U64{1} << 62;
  const I64 places = std::max<I64>(-y.exponent - trailing_zeros(y.coefficient), 0);
  if (places > 62 || adjusted(y) > 18) return std::nullopt;
  Natural numerator = shifted(y.coefficient, y.exponent + places);
  U64 denominator = 1;
  for (const BaseFactor* prime : {&base_factors[1][0], &base_factors[0][1]}) {
    for (I64 i = 0; i < places; ++i) {
      if (prime->divide(numerator[0]).remainder == 0) {
        numerator = divided(numerator, *prime);
      } else if (product(denominator, prime->divisor) > limit) {
        return std::nullopt;
      } else {
        denominator *= prime->divisor;
      }
    }
  }
  if (numerator.size() > 2 || to_words(numerator) > limit) return std::nullopt;
  return Ratio{low_half(to_words(numerator)), static_cast<I64>(denominator)};
}

bool is_unit(Limbs x) { return x.size() == 1 && x[0] == 1; }

/// The integer nearest the fifth root, if it is the root. Needs x > 1.
std::optional<Natural> exact_fifth_root(Limbs x) {
  assert(!is_zero(x) && !is_unit(x));
  // Of the 20 residues modulo 25 that are prime to 5, four are fifth powers.
  const Limb last = x[0] % 25;
  if (last != 0 && last != 1 && last != 7 && last != 18 && last != 24) return std::nullopt;
  const std::array<Limb, 1> two{2};
  const I64 digits = digit_count(x);
  const Term<Natural> root =
      power_in_limbs({x, 0, false}, decade_magnitude(digits - 1), {two, -1, false}, digits / 5 + 3);
  const Natural tenths = shifted(root.coefficient, root.exponent + 1);
  Natural nearest = without_low_digits(sum(tenths, two), 1);
  if (compare(whole_power(nearest, 5), x) != 0) return std::nullopt;
  return nearest;
}

/// Needs a degree with no factors but 2 and 5.
std::optional<Natural> exact_root(Natural x, I64 degree) {
  for (; degree % 2 == 0 && !is_unit(x); degree /= 2) {
    Floor root = root_floor(x, 0);
    if (root.inexact) return std::nullopt;
    x = std::move(root.value);
  }
  for (; degree % 5 == 0 && !is_unit(x); degree /= 5) {
    std::optional<Natural> root = exact_fifth_root(x);
    if (!root) return std::nullopt;
    x = std::move(*root);
  }
  assert(degree == 1 || is_unit(x));
  return x;
}

/// Replaces x with 1 / x if that ends, which it does for a power of 2 or of 5.
bool invert_exactly(Term<Natural>& x) {
  const Limb last = x.coefficient[0];
  const bool is_long = x.coefficient.size() > 1;
  if (is_long && last % base_factors[limb_digits][0].divisor != 0 &&
      last % base_factors[0][limb_digits].divisor != 0) {
    return false;
  }
  const std::size_t limbs = limbs_for(digit_count(x.coefficient) * 10 / 3 + 1);
  Floor inverse = quotient_floor(one_limb, limbs, x.coefficient);
  if (inverse.inexact) return false;
  x.exponent = unit_exponent(limbs) - x.exponent + strip_zeros(inverse.value, max_exponent);
  x.coefficient = std::move(inverse.value);
  return true;
}

/// At most the number of digits of x^count.
U128 least_power_digits(Limbs x, U64 count) {
  return product((x.size() - 1) * 10 * limb_digits + 3 * top_bit(x.back()), count) / 10;
}

/// The most trailing zeros that matter to x: they reach one place past those that rounding keeps.
I64 most_zeros(const Term<Natural>& x, const Context& limits) {
  if (adjusted(x) > limits.settings().emax) return 0;
  const I64 last_kept = std::max(adjusted(x) + 1 - limits.precision(), limits.etiny());
  return std::max<I64>(x.exponent - last_kept + 1, 0);
}

/// Gives an exact result the trailing zeros that repeated multiplication would. Under an exponent
/// that is no integer it counts as inexact, and has all the zeros that fit.
void store_with_zeros(const Problem& problem, const Term<Natural>& power, const Context& limits) {
  const bool counts_as_exact = is_integer(problem.y);
  I64 zeros = most_zeros(power, limits);
  if (counts_as_exact) {
    const I64 times = is_signed(problem.y) ? 0 : small_integer(problem.y).value_or(zeros);
    zeros = I64(std::min<I128>(zeros, I128{times} * trailing_zeros(Unpacked(problem.x).limbs())));
  }
  Answer answer =
      finalized({scaled(power.coefficient, zeros), power.exponent - zeros, problem.negative},
                Residue::zero, problem.mode(), limits);
  if (!counts_as_exact) {
    answer.raised |= Condition::inexact;
    if (answer.raised.has(Condition::subnormal)) answer.raised |= Condition::underflow;
  }
  deliver(problem.result, std::move(answer), problem.context);
}

}  // namespace

std::optional<Term<Natural>> exact_power(const Real& x, const Real& y, I64 digits) {
  const std::optional<Ratio> ratio = lowest_terms(y);
  if (!ratio) return std::nullopt;
  const auto [times, degree] = *ratio;
  const I64 zeros = trailing_zeros(x.coefficient);
  assert(x.exponent != -zeros || !is_unit(without_low_digits(x.coefficient, zeros)));
  if ((x.exponent + zeros) % degree != 0) return std::nullopt;
  // The inverse of 5^k has more than a third as many digits.
  const I64 root_digits = (digit_count(x.coefficient) - zeros - 1) / degree;
  if (product(U64(root_digits), times) > U64(y.negative ? 3 * digits : digits)) return std::nullopt;

  std::optional<Natural> root = exact_root(without_low_digits(x.coefficient, zeros), degree);
  if (!root) return std::nullopt;
  Term base{std::move(*root), (x.exponent + zeros) / degree, false};
  if (y.negative && !invert_exactly(base)) return std::nullopt;
  const I128 exponent = I128{base.exponent} * times;
  if (exponent > remote_exponent || exponent < -remote_exponent) return std::nullopt;
  const U128 length = least_power_digits(base.coefficient, times);
  if (length > U64(digits)) return std::nullopt;
  require_memory_for(static_cast<I64>(length));
  return Term{whole_power(base.coefficient, times), static_cast<I64>(exponent), false};
}

bool store_exact_power(const Problem& problem, I64 digits) {
  if (problem.function != Function::power) return false;
  const auto power =
      exact_power(real(Unpacked(problem.x).term()), real(Unpacked(problem.y).term()), digits);
  if (power) store_with_zeros(problem, *power, problem.context);
  return power.has_value();
}

void store_power_of_one(const Problem& problem) {
  Settings settings = problem.context.settings();
  settings.clamp = false;  // The result is given outright, as that of x^0 is.
  store_with_zeros(problem, {Natural(one_limb), 0, false}, Context{settings});
}

}  // namespace decadic::detail
