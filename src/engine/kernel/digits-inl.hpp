// Digit characters to and from their values, eight in a lane; included once for each target.

#if defined(DECADIC_KERNEL_DIGITS) == defined(HWY_TARGET_TOGGLE)
#ifdef DECADIC_KERNEL_DIGITS
#undef DECADIC_KERNEL_DIGITS
#else
#define DECADIC_KERNEL_DIGITS
#endif

#include "engine/kernel/lanes-inl.hpp"
#include "engine/word/text.hpp"

#if HWY_TARGET != HWY_SCALAR
HWY_BEFORE_NAMESPACE();
namespace decadic::kernel::HWY_NAMESPACE {

template <class T>
HWY_INLINE auto each(T value) {
  return hn::Set(hn::ScalableTag<T>{}, value);
}

/// A multiplier that GCC cannot see, and so does not turn into a chain of shifts and sums.
HWY_INLINE auto factor(std::uint16_t value) { return in_register(each(value)); }

/// Each pair of digit characters as its value.
HWY_INLINE auto pair_values(LimbVector characters) {
  const auto digits = as<std::uint16_t>(characters) & each<std::uint16_t>(0x0f0f);
  return hn::ShiftRight<8>(digits * factor(10 << 8 | 1));
}

/// `value_of_digits` in each lane.
HWY_INLINE LimbVector lane_values(LimbVector characters) {
  const auto pairs = as<std::uint32_t>(pair_values(characters));
  const auto fours =
      as<detail::I64>(hn::ShiftRight<16>(pairs * each<std::uint32_t>(100 << 16 | 1)));
  return multiply_halves(fours, splat(10'000)) + shift_down(fours, 32);
}

/// Each value below 100 as its two characters.
HWY_INLINE LimbVector characters_of_pairs(LimbVector pairs) {
  const auto values = as<std::uint16_t>(pairs);
  const auto tens = hn::MulHigh(values, each<std::uint16_t>(6'554));
  return as<detail::I64>(hn::ShiftLeft<8>(values) - tens * factor((10 << 8) - 1)) |
         splat(detail::zero_characters);
}

/// `characters_of` in each lane.
HWY_INLINE LimbVector lane_characters(LimbVector x) {
  const LimbVector upper = shift_down(multiply_halves(x, splat(109'951'163)), 40);
  const auto fours =
      as<std::uint16_t>(upper | hn::ShiftLeft<32>(x - multiply_halves(upper, splat(10'000))));
  const auto hundreds = hn::ShiftRight<3>(hn::MulHigh(fours, each<std::uint16_t>(5'243)));
  const auto units = as<detail::I64>(fours - hundreds * factor(100));
  return characters_of_pairs(as<detail::I64>(hundreds) | hn::ShiftLeft<16>(units));
}

}  // namespace decadic::kernel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();
#endif

#endif
