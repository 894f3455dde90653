#include "engine/natural/root.hpp"

#include "engine/natural/divide.hpp"
#include "engine/natural/shift.hpp"
#include "engine/natural/thresholds.hpp"

namespace decadic::detail {
namespace {

/// The root of x to within 1.01, by Newton's step from that of its top half. That root is above
/// 1e9 * limb_base^added, so the step's own error and the ignored limbs come to less than 1e-8.
/// Needs what `root_by_recurrence` needs.
Natural approximate_root(Padded x) {
  const std::size_t size = x.size() / 2;
  if (size <= on_target(thresholds.newton_root)) return root_by_recurrence(x).value;
  const std::size_t added = (size - 1) / 2;
  const Padded top = x.without_low(2 * added);
  const Natural rough = approximate_root(top);
  const auto [rest, negative] = residual(top.limbs, top.zero_limbs, rough, rough, size - added + 1);
  const Natural shifted = scaled(rough, static_cast<I64>(added) * limb_digits);
  const Natural step =
      rest.size() == 0 ? Natural{} : estimate_quotient({rest, added}, sum(rough, rough)).value;
  return signed_sum(shifted, step, negative).magnitude;
}

/// Needs what `root_by_recurrence` needs.
Floor even_root(Padded x) {
  auto [root, settled] = x.size() / 2 < on_target(thresholds.newton_root)
                             ? root_by_recurrence(x)
                             : without_guard_limb(approximate_root({x.limbs, x.zero_limbs + 2}));
  if (settled) return {std::move(root), true};
  const std::size_t zeros = low_zero_limbs(root, x.zero_limbs / 2);
  const Limbs digits = Limbs(root).subspan(zeros);
  const auto [rest, negative] =
      residual(x.limbs, x.zero_limbs - 2 * zeros, digits, digits, digits.size() + 1);
  if (negative) decrement(root);
  return {std::move(root), rest.size() != 0};
}

}  // namespace

Floor root_floor(Limbs x, std::size_t zero_limbs) {
  if (x.empty()) return {{}, false};
  // The base is a square, so zero limbs can be added at will and taken off the root as half limbs.
  const std::size_t size = x.size() + zero_limbs;
  const I64 padding = size < 4 ? 4 - size : size % 2;
  Floor result = even_root({x, zero_limbs + padding});
  if (padding != 0) result.value = without_low_digits(result.value, padding * limb_digits / 2);
  return result;
}

}  // namespace decadic::detail
