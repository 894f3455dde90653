#pragma once

#include "engine/kernel/linear.hpp"
#include "engine/natural/natural.hpp"

namespace decadic::detail {

/// x += 1, quickly through a long run of nines; returns the carry.
Limb carry_into(std::span<Limb> x);

/// x += amount; returns the carry. Needs amount < limb_base.
inline Limb add_limb(std::span<Limb> x, Limb amount) {
  if (x.empty()) return amount;
  x[0] += amount;
  if (x[0] < limb_base) [[likely]]
    return 0;
  x[0] -= limb_base;
  return carry_into(x.subspan(1));
}

/// x -= amount; returns the borrow. Needs amount < limb_base.
inline Limb subtract_limb(std::span<Limb> x, Limb amount) {
  for (Limb& limb : x) {
    limb -= amount;
    if (limb < limb_base) [[likely]]
      return 0;
    limb += limb_base;
    amount = 1;
  }
  return amount;
}

/// x += y; returns the carry. Needs x.size() >= y.size().
inline Limb add_to(std::span<Limb> x, Limbs y) {
  return add_limb(x.subspan(y.size()),
                  kernel::combine(x.data(), x.data(), y.data(), y.size(), false));
}

/// x -= y; returns the borrow. Needs x.size() >= y.size().
inline Limb subtract_from(std::span<Limb> x, Limbs y) {
  const Limb borrow = kernel::combine(x.data(), x.data(), y.data(), y.size(), true);
  return subtract_limb(x.subspan(y.size()), borrow);
}

/// -1, 0 or 1. Needs trimmed numbers, or two of one size.
[[gnu::always_inline]] inline int compare(Limbs a, Limbs b) {
  if (a.size() != b.size()) return a.size() < b.size() ? -1 : 1;
  const std::size_t size = kernel::unequal_size(a.data(), b.data(), a.size());
  return size == 0 ? 0 : 2 * (a[size - 1] > b[size - 1]) - 1;
}

/// Sets `out` to the size of a + b or a - b, and returns whether b was the greater of a difference.
/// `out` needs room for one limb more than the longer, and may hold either.
[[gnu::always_inline]] inline bool signed_sum_into(Natural& out, Limbs a, Limbs b, bool subtract) {
  bool swap = a.size() < b.size();
  if (a.size() == b.size() && !a.empty()) {
    swap = a.back() < b.back();
    if ((a.back() == b.back()) & subtract) [[unlikely]]
      swap = compare(a, b) < 0;
  }
  const std::array operands{a.data(), b.data()};
  const Limb* const longer = operands[swap];
  const std::size_t size = std::max(a.size(), b.size());
  std::size_t at = std::min(a.size(), b.size());
  Limb carry = kernel::combine(out.data(), longer, operands[!swap], at, subtract);
  // One more limb nearly always absorbs the carry.
  for (const Limb passes = subtract ? 0 : limb_base - 1; at < size; ++at) {
    const Limb limb = longer[at];
    if ((limb == passes) & (carry != 0)) [[unlikely]] {
      out[at] = limb_base - 1 - passes;
      continue;
    }
    out[at] = limb + negate_if(subtract, carry);
    if (++at != size && longer != out.data()) std::copy(longer + at, longer + size, &out[at]);
    carry = 0;
    break;
  }
  out[size] = carry;
  out.resize(size + 1);
  out.trim();
  return swap & subtract;
}

/// a + b or a - b.
SignedSum<Natural> signed_sum(Limbs a, Limbs b, bool subtract);

inline Natural sum(Limbs a, Limbs b) { return signed_sum(a, b, false).magnitude; }

/// Needs a >= b.
inline Natural difference(Limbs a, Limbs b) { return signed_sum(a, b, true).magnitude; }

/// x += 1 if `condition`.
[[gnu::always_inline]] inline void increment_if(bool condition, Natural& x) {
  if (x.size() != 0 && x[0] != limb_base - 1) [[likely]] {
    x[0] += condition;
  } else if (condition) {
    static constexpr Limb one = 1;
    x = sum(x, {&one, 1});
  }
}

}  // namespace decadic::detail
