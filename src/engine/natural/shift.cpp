#include "engine/natural/shift.hpp"

#include <cassert>

#include "engine/kernel/linear.hpp"
#include "engine/natural/add.hpp"

namespace decadic::detail {

[[gnu::flatten]] Natural scaled(Limbs x, I64 count) {
  const Shift shift(count);
  return scaled(x, *shift.factor, shift.limbs);
}

Natural without_low_digits(Limbs x, I64 count) {
  const auto [limbs, digits] = in_limbs(count);
  if (limbs >= x.size()) return {};
  return digits == 0 ? Natural(x.subspan(limbs)) : divided(x.subspan(limbs), power_factor(digits));
}

Natural low_digits(Limbs x, I64 count) {
  const auto [limbs, digits] = in_limbs(count);
  if (limbs >= x.size()) return Natural(x);
  Natural result(x.first(limbs + 1));
  result[limbs] %= power_of_ten<U64>(digits);
  result.trim();
  return result;
}

Natural nines(I64 count) {
  const auto [limbs, digits] = in_limbs(count);
  Natural result = Natural::with_size(limbs + 1);
  std::fill_n(result.data(), limbs, limb_base - 1);
  result[limbs] = power_of_ten<U64>(digits) - 1;
  result.trim();
  return result;
}

I64 strip_zeros(Natural& x, I64 limit) {
  assert(!is_zero(x));
  const I64 count = x[0] % 10 != 0 ? 0 : std::min(trailing_zeros(x), limit);
  if (count <= 0) return 0;
  x = without_low_digits(x, count);
  return count;
}

int compare_aligned(Limbs a, I64 shift, Limbs b) noexcept {
  assert(digit_count(a) + shift == digit_count(b));
  const auto [limbs, factor] = Shift(shift);
  const Limbs beside = b.subspan(limbs);
  if (factor->cofactor == 1) {
    if (const int order = compare(a, beside)) return order;
  } else {
    // Scales a from the top, a piece at a time; most comparisons end in the first.
    std::array<Limb, 128> piece;
    for (std::size_t end = a.size(), step = 1; end != 0; step = piece.size() - 1) {
      const std::size_t start = end - std::min(step, end);
      const Limb carry = start == 0 ? 0 : factor->divide(a[start - 1]).quotient;
      kernel::scale(piece.data(), &a[start], end - start, {factor, carry});
      const std::size_t size = (end == a.size() ? beside.size() : end) - start;
      if (const int order = compare({piece.data(), size}, beside.subspan(start, size)))
        return order;
      end = start;
    }
  }
  return trimmed(b.first(limbs)).empty() ? 0 : -1;
}

}  // namespace decadic::detail
