#include "engine/natural/multiply.hpp"

namespace decadic::detail {

Natural product(Limbs a, Limbs b) {
  if (a.empty() || b.empty()) return {};
  Natural result = Natural::with_size(a.size() + b.size());
  std::fill_n(result.data(), a.size(), 0);
  for (std::size_t j = 0; j < b.size(); ++j) {
    Limb carry = 0;
    for (std::size_t i = 0; i < a.size(); ++i) {
      const auto [high, low] = split_limb(product(a[i], b[j]) + result[i + j] + carry);
      result[i + j] = low;
      carry = high;
    }
    result[a.size() + j] = carry;
  }
  result.trim();
  return result;
}

Floor product_floor(Limbs a, Limbs b, std::size_t dropped) {
  const Natural whole = product(a, b);
  dropped = std::min(dropped, whole.size());
  return {Natural(Limbs(whole).subspan(dropped)), !trimmed(Limbs(whole).first(dropped)).empty()};
}

}  // namespace decadic::detail
