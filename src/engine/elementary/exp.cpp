#include "decadic/operations.hpp"
#include "engine/core/dispatch.hpp"
#include "engine/elementary/driver.hpp"
#include "engine/elementary/in_limbs.hpp"
#include "engine/elementary/operand.hpp"

namespace decadic {
namespace detail {
namespace {

/// exp x for a finite x other than zero, which is irrational.
struct Exponential final : Problem {
  const Decimal& x;
  I64 place;  ///< The adjusted exponent of x.

  Exponential(Decimal& destination, const Decimal& argument, Context& in_context)
      : Problem(destination, Rounding::half_even, in_context),
        x(argument),
        place(leading_exponent(x)) {}

  I64 lost_digits() const { return place < word_range_digits ? 0 : no_words; }

  template <int N>
  Ball<N> in_words() const {
    return exp_in_words(to_ball<N>(x));
  }

  Term<Natural> in_limbs(I64 digits) const override {
    return exp_in_limbs(real(Unpacked(x).term()), digits);
  }
};

}  // namespace
}  // namespace detail

void exp(Decimal& result, const Decimal& x, Context& context) {
  using namespace detail;
  if (ran_in_subset(Operation::exp, result, context, x) || refused_or_nan(result, x, context))
    return;
  if (is_infinite(x)) return assign(result, is_signed(x) ? Fields{} : fields_of(x));
  if (is_zero(x)) return assign(result, Fields::finite(false, 1, 0));
  const Exponential problem(result, x, context);
  if (problem.place < -context.precision() - 2)
    return store_beside_one(problem, is_signed(x), false);
  solve(problem);
}

}  // namespace decadic
