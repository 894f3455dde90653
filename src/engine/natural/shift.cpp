#include "engine/natural/shift.hpp"

#include "engine/kernel/linear.hpp"
#include "engine/natural/add.hpp"

namespace decadic::detail {
namespace {

/// A count of digits as whole limbs and the digits left over.
Division<std::size_t> in_limbs(I64 count) {
  const auto digits = static_cast<std::size_t>(count);
  return {digits / limb_digits, digits % limb_digits};
}

/// Clears `count` limbs, and may clear the two after them.
void clear_low_limbs(Limb* out, std::size_t count) {
  out[0] = out[1] = 0;
  if (count > 2) std::fill_n(out, count, 0);
}

}  // namespace

Natural scaled(Limbs x, const BaseFactor& factor, std::size_t zero_limbs) {
  if (x.empty()) return {};
  const std::size_t size = zero_limbs + x.size();
  Natural result = Natural::with_size(size + 1);
  clear_low_limbs(result.data(), zero_limbs);
  const Limb top = kernel::scale(&result[zero_limbs], x.data(), x.size(), factor, 0);
  result[size] = top;
  result.resize(size + (top != 0));
  return result;
}

Natural scaled(Limbs x, I64 count) {
  const auto [limbs, digits] = in_limbs(count);
  if (digits != 0 || x.empty()) return scaled(x, power_factor(limb_digits - digits), limbs);
  Natural result = Natural::with_size(limbs + x.size());
  clear_low_limbs(result.data(), limbs);
  std::copy(x.begin(), x.end(), &result[limbs]);
  return result;
}

Natural divided(Limbs x, const BaseFactor& factor) {
  if (x.empty()) return {};
  const std::size_t size = x.size() - 1;
  Natural result = Natural::with_size(x.size());
  const Limb lowest = factor.divide(x[0]).quotient;
  const Limb top = kernel::scale(result.data(), x.data() + 1, size, factor, lowest);
  result[size] = top;
  result.resize(size + (top != 0));
  return result;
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

I64 trailing_zeros(Limbs x) {
  if (x[0] % 10 != 0) return 0;
  I64 limbs = 0;
  while (x[limbs] == 0) ++limbs;
  Limb lowest = x[limbs];
  return limbs * limb_digits + strip_zeros(lowest, limb_digits);
}

I64 strip_zeros(Natural& x, I64 limit) {
  const I64 count = std::min(trailing_zeros(x), limit);
  if (count <= 0) return 0;
  x = without_low_digits(x, count);
  return count;
}

int compare_aligned(Limbs a, I64 shift, Limbs b) noexcept {
  const auto [limbs, digits] = in_limbs(shift);
  const Limbs beside = b.subspan(limbs);
  if (digits == 0) {
    if (const int order = compare(a, beside)) return order;
  } else {
    // Scales a from the top, a piece at a time; most comparisons end in the first.
    const BaseFactor& factor = power_factor(limb_digits - digits);
    std::array<Limb, 129> piece;
    for (std::size_t end = a.size(), step = 1; end != 0; step = piece.size() - 1) {
      const std::size_t start = end - std::min(step, end);
      const Limb carry = start == 0 ? 0 : factor.divide(a[start - 1]).quotient;
      piece[end - start] = kernel::scale(piece.data(), &a[start], end - start, factor, carry);
      const std::size_t size = (end == a.size() ? beside.size() : end) - start;
      if (const int order = compare({piece.data(), size}, beside.subspan(start, size)))
        return order;
      end = start;
    }
  }
  return trimmed(b.first(limbs)).empty() ? 0 : -1;
}

}  // namespace decadic::detail
