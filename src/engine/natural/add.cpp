#include "engine/natural/add.hpp"

namespace decadic::detail {
namespace {

/// out = a + b or a - b, over the limbs of a; returns the carry. Needs a.size() >= b.size().
template <bool Subtract>
[[gnu::always_inline]] inline Limb combine(Limb* out, Limbs a, Limbs b) {
  const Limb carry = (Subtract ? kernel::subtract : kernel::add)(out, a.data(), b.data(), b.size());
  if (a.size() == b.size()) return carry;
  const std::span rest(out + b.size(), a.size() - b.size());
  if (rest.size() == 1) {
    rest[0] = a.back();
  } else {
    std::copy_n(a.data() + b.size(), rest.size(), rest.data());
  }
  return Subtract ? subtract_limb(rest, carry) : add_limb(rest, carry);
}

}  // namespace

int compare(Limbs a, Limbs b) {
  if (a.size() != b.size()) return a.size() < b.size() ? -1 : 1;
  const std::size_t size = kernel::unequal_size(a.data(), b.data(), a.size());
  return size == 0 ? 0 : 2 * (a[size - 1] > b[size - 1]) - 1;
}

Natural sum(Limbs a, Limbs b) {
  if (a.size() < b.size()) std::swap(a, b);
  Natural result = Natural::with_size(a.size() + 1);
  const Limb carry = combine<false>(result.data(), a, b);
  result[a.size()] = carry;
  result.resize(a.size() + carry);
  return result;
}

Natural difference(Limbs a, Limbs b) {
  Natural result = Natural::with_size(a.size());
  combine<true>(result.data(), a, b);
  result.trim();
  return result;
}

SignedSum<Natural> signed_sum(Limbs a, Limbs b, bool subtract) {
  if (!subtract) return {sum(a, b), false};
  if (a.size() == b.size() && !a.empty() && a.back() == b.back()) [[unlikely]] {
    const std::size_t size = kernel::unequal_size(a.data(), b.data(), a.size());
    if (size == 0) return {Natural{}, false};
    a = a.first(size);
    b = b.first(size);
  }
  const bool flipped =
      a.size() == b.size() ? !a.empty() && a.back() < b.back() : a.size() < b.size();
  return {difference(flipped ? b : a, flipped ? a : b), flipped};
}

}  // namespace decadic::detail
