#include "engine/natural/recurrence.hpp"

#include <cassert>

#include "engine/natural/shift.hpp"
#include "engine/word/accumulator.hpp"
#include "engine/word/root.hpp"

namespace decadic::detail {
namespace {

constexpr I64 signed_base = limb_base;

/// The sum of up[i] * down[-i] for i < count, of signed digits.
[[gnu::always_inline]] inline Accumulator crossed_sum(const Limb* up, const Limb* down,
                                                      std::size_t count) {
  Accumulator sum;
  const auto add = [&](int terms) __attribute__((always_inline)) {
#pragma GCC unroll 4
    for (int i = 0; i < terms; ++i) sum += Accumulator::of(I64(up[i]), I64(down[-i]));
    up += terms;
    down -= terms;
  };
  for (; count >= 4; count -= 4) add(4);
  if (count & 2) add(2);
  if (count & 1) add(1);
  return sum;
}

/// The top of a remainder, and the signed digits that it yields. Each is within 0.97 of the true
/// ratio (rounding 0.5, the cut window 0.25, the reciprocal 0.22), so with columns that come to
/// under 1 / 40 of the divisor, the next one is again smaller than the base.
class Recurrence {
 public:
  static constexpr U64 divisor_per_column = 40;

  /// Needs 2^66 <= divisor < 2^127 and |rest| <= divisor.
  [[gnu::always_inline]] Recurrence(Accumulator divisor, Accumulator rest)
      : divisor_low_(static_cast<I64>(divisor.low)),
        divisor_high_(divisor.high + (divisor.low >> 63)),
        rest_(rest),
        shift_(top_bit(divisor.high) - 2) {
    assert(divisor.high >= 4 && !is_past_half(divisor.high) &&
           rest.value() + divisor.value() <= 2 * divisor.value());
    const U64 top = funnel(divisor.high, divisor.low, shift_ + 3);
    reciprocal_ = static_cast<I64>(divided((U128{1} << 126) - 1, top).quotient);
  }

  /// Brings down `limb`, subtracts Weight * crossed_sum(up, down, count) + extra, and then the
  /// multiple of the divisor that it returns.
  template <int Weight>
  [[gnu::always_inline]] Limb next(Limb limb, const Limb* up, const Limb* down, std::size_t count,
                                   Accumulator extra = {}) {
    constexpr std::size_t batch = 128 / Weight;  // So that `lower` cannot overflow.
    Accumulator upper = Accumulator::of(static_cast<I64>(rest_.high), signed_base);
    Accumulator lower = Accumulator::of(rest_.low, limb_base);
    lower += {limb, 0};
    if (Weight != 1) lower -= extra;
    const auto subtract = [&](Accumulator sum) __attribute__((always_inline)) {
      for (int i = 0; i < Weight; ++i) lower -= sum;
      upper += {lower.high, static_cast<U64>(static_cast<I64>(lower.high) >> 63)};
      lower.high = 0;
    };
    for (; count > batch; count -= batch, up += batch, down -= batch) [[unlikely]] {
      subtract(crossed_sum(up, down, batch));
    }
    subtract(crossed_sum(up, down, count));
    const auto window = static_cast<I64>(funnel(upper.high, upper.low, shift_));
    const I64 digit = (static_cast<I64>(Accumulator::of(window, reciprocal_).high) + 1) >> 1;
    rest_ = {lower.low, upper.low - digit * divisor_high_};
    rest_ -= Accumulator::of(digit, divisor_low_);
    return digit;
  }

  /// Whether the remainder keeps its sign under the columns still to come, of `terms` products.
  [[gnu::always_inline]] bool settled(std::size_t terms) const {
    const U128 doubt = product(terms + 1, limb_base);
    return rest_.value() + doubt > 2 * doubt;
  }

  /// Turns the digits into limbs, less one if the remainder is surely negative. Returns the
  /// borrow, as 0 or -1.
  [[gnu::always_inline]] I64 normalize(std::span<Limb> digits, bool settled) const {
    I64 borrow = static_cast<I64>(rest_.high) >> 63 & -I64{settled};
    for (Limb& limb : digits) {
      const I64 digit = static_cast<I64>(limb) + borrow;
      borrow = digit >> 63;
      limb = digit + (signed_base & borrow);
    }
    return borrow;
  }

 private:
  I64 divisor_low_;
  U64 divisor_high_;
  Accumulator rest_;
  int shift_;
  I64 reciprocal_;
};

[[gnu::always_inline]] inline Accumulator appended(Accumulator x, Limb limb) {
  Accumulator result = Accumulator::of(x.low, limb_base);
  result += {limb, x.high * limb_base};
  return result;
}

/// A top limb below this leaves room for three limbs in the recurrence's divisor.
constexpr Limb small_top = 160;

/// The quotient of operands whose divisor is too short or starts too low for the recurrence.
[[gnu::noinline]] Estimate quotient_of_widened(const Padded& a, Limbs b) {
  if (b.size() == 2) {
    return quotient_by_recurrence({a.limbs, a.zero_limbs + 1}, std::array{Limb{0}, b[0], b[1]});
  }
  const BaseFactor& billion = power_factor(9);
  return quotient_by_recurrence({scaled(a.limbs, billion), a.zero_limbs}, scaled(b, billion));
}

}  // namespace

Estimate quotient_by_recurrence(const Padded& dividend, Limbs b) {
  assert(dividend.size() >= b.size() && b.size() >= 2 && b.size() < 1'000'000);
  const Padded a = dividend;
  const std::size_t size = a.size() - b.size() + 1;
  Accumulator divisor = appended({b.back(), 0}, b[b.size() - 2]);
  Accumulator rest{a[a.size() - 1], 0};
  std::size_t tail = b.size() - 2;  // The limbs of b below `divisor`.
  if (b.back() < small_top) {
    if (tail == 0) return quotient_of_widened(dividend, b);
    divisor = appended(divisor, b[--tail]);
    rest = appended(rest, a[a.size() - 2]);
  } else if (b.back() < Recurrence::divisor_per_column * tail) {
    return quotient_of_widened(dividend, b);
  }
  Recurrence recurrence(divisor, rest);
  Natural quotient = Natural::with_size(size);
  Limb* const digits = quotient.data();
  for (std::size_t i = size; i-- != 0;) {
    // The newest digit comes last, so that the other products need not wait for it.
    const std::size_t count = std::min(size - 1 - i, tail);
    digits[i] = recurrence.next<1>(a[i + tail], b.data() + tail - count, digits + i + count, count);
  }
  const bool settled = recurrence.settled(tail);
  recurrence.normalize({digits, size}, settled);
  // Just short of a power of the base, the estimate can be that power.
  const bool overflows = digits[size - 1] == limb_base;
  quotient.trim();
  if (overflows) [[unlikely]]
    return {scaled(std::array{Limb{1}}, size * limb_digits), settled};
  return {std::move(quotient), settled};
}

Estimate root_by_recurrence(Padded x) {
  assert(x.size() % 2 == 0 && x.size() >= 4 && x[x.size() - 1] != 0);
  const std::size_t size = x.size() / 2 - 2;  // The limbs below the leading two.
  const auto pair = [&](std::size_t i) { return appended({x[2 * i + 1], 0}, x[2 * i]).value(); };
  const auto [floor, rest] =
      square_root(U256{scaled(pair(size + 1), 2 * limb_digits) + U256{pair(size)}});
  // From the nearest root, the first digit is as small as the others.
  const bool up = rest > floor;
  const U128 root = floor + up;
  Recurrence recurrence(Accumulator::from(2 * root),
                        Accumulator::from(rest - choose(up, root + floor, U128{0})));
  Estimate result{Natural::with_size(size + 3), false};
  Limb* const digits = result.value.data();
  for (std::size_t i = size; i-- != 0;) {
    // The column pairs the known digits from both ends; the pair with the newest comes last.
    const std::size_t known = size - 1 - i;
    const std::size_t pairs = known / 2;
    const Limb* inner = digits + i + pairs;
    const auto middle = static_cast<I64>(known % 2 != 0 ? inner[1] : 0);
    digits[i] = recurrence.next<2>(x[i + size], digits + size - pairs, inner, pairs,
                                   Accumulator::of(middle, middle));
  }
  result.settled = recurrence.settled(size);
  const I64 borrow = recurrence.normalize({digits, size}, result.settled);
  result.value.resize(size + to_limbs(digits + size, root + borrow));
  return result;
}

}  // namespace decadic::detail
