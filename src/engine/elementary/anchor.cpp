#include "engine/elementary/anchor.hpp"

#include <atomic>
#include <cassert>
#include <memory>
#include <vector>

#include "engine/elementary/in_limbs.hpp"

namespace decadic::detail {
namespace {

/// A logarithm that is computed when a thread first needs it, and again when one needs it longer.
///
/// Readers take no lock, so a version is never changed or freed once it is published. Each is a
/// quarter longer than the last, which bounds them all by five times the longest.
class CachedLog {
 public:
  /// ln(1 + step / 100^level) with n limbs of fraction, off by less than 2 units.
  Limbs get(int level, U64 step, std::size_t n) {
    const Version* known = latest_.load(std::memory_order_acquire);
    if (known == nullptr || known->size <= n) [[unlikely]] {
      known = lengthened(level, step, n, known);
    }
    return without_low_limbs(known->limbs, known->size - n);
  }

 private:
  struct Version {
    std::vector<Limb> limbs;
    std::size_t size;  ///< The limbs of fraction. The last is too inexact to hand out.
    const Version* previous;
  };

  const Version* lengthened(int level, U64 step, std::size_t n, const Version* known) {
    const std::size_t size = std::max(n + 3, known == nullptr ? 0 : known->size + known->size / 4);
    const std::array factor{power_of_ten<U64>(2 * level) + step};
    const Natural log = log_of_mantissa(fixed({factor, I64{-2} * level, false}, size), size,
                                        -unit_exponent(size) - 3, Tables::unused);
    auto made =
        std::make_unique<Version>(Version{{log.data(), log.data() + log.size()}, size, known});
    while (!latest_.compare_exchange_weak(made->previous, made.get())) {
      if (made->previous != nullptr && made->previous->size > n) return made->previous;
    }
    return made.release();
  }

  std::atomic<const Version*> latest_;
};

Limbs step_log(int level, U64 step, std::size_t n) {
  static constinit std::array<std::array<CachedLog, 100>, most_anchor_levels + 1> logs;
  return logs[level][step].get(level, step, n);
}

}  // namespace

Limbs ln_10(std::size_t n) { return step_log(0, 9, n); }

Natural decade_log(U64 count, std::size_t n) {
  if (count == 0) return {};
  const auto [high, low] = split_limb(count);
  return product_floor(ln_10(n + 2), trimmed(std::array{low, high}), 2).value;
}

Anchor anchor_below(U64 target, int levels, std::size_t n) {
  assert(limb_base <= target && target < 11 * limb_base);
  std::array<U128, 2> halves{1, 1};  // Of the product, which has up to 58 digits.
  I64 exponent = 0;
  Natural log = Natural::with_size(n + 1);
  std::fill_n(log.data(), n + 1, 0);
#pragma GCC unroll 8
  for (int level = 0; level <= most_anchor_levels; ++level) {
    if (level > levels) break;
    const U64 whole = power_of_ten<U64>(2 * level);
    const U64 factor = target / power_of_ten<U64>(limb_digits - 2 * level);
    if (factor == whole) continue;
    target = divided(product(target, whole), factor).quotient;
    halves[level % 2] *= factor;
    exponent -= 2 * level;
    const Limbs term = step_log(level, factor - whole, n);
    for (std::size_t i = 0; i < term.size(); ++i) log[i] += term[i];
  }
  settle_carries(log);
  return {{to_natural(product(halves[0], halves[1])), exponent, false}, std::move(log)};
}

}  // namespace decadic::detail
