#include "engine/natural/add.hpp"

#include <cassert>

namespace decadic::detail {

Limb add_limb(std::span<Limb> x, Limb amount) noexcept {
  assert(amount < limb_base);
  if (x.empty()) return amount;
  x[0] += amount;
  if (x[0] < limb_base) return 0;
  x[0] -= limb_base;
  return kernel::ripple(x.subspan(1), 0);
}

Limb subtract_limb(std::span<Limb> x, Limb amount) noexcept {
  assert(amount < limb_base);
  if (x.empty()) return amount;
  x[0] -= amount;
  if (x[0] < limb_base) return 0;
  x[0] += limb_base;
  return kernel::ripple(x.subspan(1), ~Limb{0});
}

Limb add_to(std::span<Limb> x, Limbs y) { return kernel::combine(x.data(), x, y, 0); }

Limb subtract_from(std::span<Limb> x, Limbs y) { return kernel::combine(x.data(), x, y, ~Limb{0}); }

int compare_twice(Limbs a, Limbs b) {
  // The top two limbs nearly always tell.
  if (b.size() >= 2) {
    const auto top = [at = b.size() - 2](Limbs x) { return to_words(without_low_limbs(x, at)); };
    const I128 excess = 2 * top(a) - top(b);
    if (excess > 0 || excess < -1) return excess > 0 ? 1 : -1;
  }
  return compare(sum(a, a), b);
}

bool undo_borrow(std::span<Limb> x) noexcept {
  if (x.back() < limb_base / 2) return false;
  kernel::sum(x.data(), x.size(),
              {{x, 0}, {x.first(0), ~Limb{0}}, 0, {&power_factor(limb_digits)}});
  return true;
}

Natural incremented(Natural x) {
  if (add_limb(x.span(), 1) == 0) return x;
  Natural longer = Natural::with_size(x.size() + 1);
  *std::fill_n(longer.data(), x.size(), 0) = 1;
  return longer;
}

[[gnu::flatten]] SignedSum<Natural> signed_sum(Limbs a, Limbs b, bool subtract) {
  const bool swap = subtract ? compare(a, b) < 0 : a.size() < b.size();
  if (swap) std::swap(a, b);
  Natural result = Natural::with_size(a.size() + 1);
  result[a.size()] = kernel::combine(result.data(), a, b, -Limb{subtract});
  result.trim();
  return {std::move(result), swap && subtract};
}

}  // namespace decadic::detail
