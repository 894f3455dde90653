// Numbers of about 30 digits as pairs of doubles; included once for each target.

#if defined(DECADIC_COLUMNS_PAIRS) == defined(HWY_TARGET_TOGGLE)
#ifdef DECADIC_COLUMNS_PAIRS
#undef DECADIC_COLUMNS_PAIRS
#else
#define DECADIC_COLUMNS_PAIRS
#endif

#include "engine/columns/lanes/rounder-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace decadic::kernel::HWY_NAMESPACE {

/// The number high + low, where low is a few units of the last place of high, at most.
struct Pair {
  RealVector high;
  RealVector low;

  /// 10^count, exactly. Needs count <= 44.
  HWY_INLINE static Pair power(int count) {
    const RealVector first = all(detail::double_powers.values[count / 2]);
    const RealVector second = all(detail::double_powers.values[count - count / 2]);
    return {first * second, hn::MulSub(first, second, first * second)};
  }

  /// The sum, exactly. Needs larger to be zero or not below the other in size.
  HWY_INLINE static Pair sum(RealVector larger, RealVector smaller) {
    const RealVector high = larger + smaller;
    return {high, smaller - (high - larger)};
  }
};

/// With u for 2^-53, it is within 6u^2 of the product of two pairs whose lows are at most u.
HWY_INLINE Pair product(Pair x, Pair y) {
  const RealVector high = x.high * y.high;
  return {high,
          hn::MulAdd(x.low, y.high, hn::MulAdd(x.high, y.low, hn::MulSub(x.high, y.high, high)))};
}

/// Needs the nearest double to 1 / y.high. Dividing such a product so is right to 37u^2 < 2^-100.
HWY_INLINE Pair quotient(Pair x, Pair y, RealVector inverse) {
  const RealVector high = x.high * inverse;
  return {high, inverse * hn::NegMulAdd(high, y.low, hn::NegMulAdd(high, y.high, x.high) + x.low)};
}

}  // namespace decadic::kernel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#endif
