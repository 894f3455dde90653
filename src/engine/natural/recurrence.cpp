#include "engine/natural/recurrence.hpp"

#include "engine/natural/columns.hpp"
#include "engine/natural/shift.hpp"
#include "engine/word/root.hpp"

namespace decadic::detail {
namespace {

constexpr I64 signed_base = limb_base;

/// The top of a remainder, and the digits that it yields. Each digit is within 0.97 of the true
/// ratio (rounding 0.5, the cut window 0.25, the reciprocal 0.22), so with columns that come to
/// under 1 / 128 of the divisor, the next one is again smaller than the base.
class Recurrence {
 public:
  /// Needs 2^66 <= divisor < 2^121.
  [[gnu::always_inline]] Recurrence(U128 divisor, I128 rest)
      : divisor_(divisor), rest_(rest), shift_(top_bit(high_half(divisor)) - 2) {
    const U64 top = low_half_from(divisor, shift_ + 3);
    reciprocal_ = static_cast<I64>(divided((U128{1} << 126) - 1, top).quotient);
  }

  /// Brings down `limb`, subtracts Weight * crossed_sum(up, down, count) + extra, and then the
  /// multiple of the divisor that it returns.
  template <int Weight>
  [[gnu::always_inline]] I64 next(Limb limb, const I64* up, const I64* down, std::size_t count,
                                  I128 extra = 0) {
    constexpr std::size_t batch = 128 / Weight;  // So that `lower` cannot overflow.
    I128 upper = I128{static_cast<I64>(rest_ >> 64)} * signed_base;
    I128 lower = static_cast<I128>(product(low_half(rest_), limb_base) + limb) - extra;
    for (; count > batch; count -= batch, up += batch, down -= batch) [[unlikely]] {
      lower -= Weight * crossed_sum<I128>(up, down, batch);
      upper += lower >> 64;
      lower = low_half(lower);
    }
    lower -= Weight * crossed_sum<I128>(up, down, count);
    upper += lower >> 64;
    const auto window = static_cast<I64>(low_half_from(upper, shift_));
    const I64 digit = (static_cast<I64>(I128{window} * reciprocal_ >> 64) + 1) >> 1;
    rest_ = static_cast<I128>(joined(low_half(upper), low_half(lower)) - digit * divisor_);
    return digit;
  }

  /// Whether the remainder keeps its sign under the columns still to come, of `terms` products.
  bool settled(std::size_t terms) const {
    const U128 doubt = product(terms + 1, limb_base);
    return static_cast<U128>(rest_) + doubt > 2 * doubt;
  }

  /// Turns the digits into limbs, less one if the remainder is surely negative. Returns the
  /// borrow, as 0 or -1.
  [[gnu::always_inline]] I64 normalize(std::span<Limb> digits, bool settled) const {
    I64 borrow = static_cast<I64>(rest_ >> 127) & -I64{settled};
    for (Limb& limb : digits) {
      const I64 digit = static_cast<I64>(limb) + borrow;
      borrow = digit >> 63;
      limb = digit + (signed_base & borrow);
    }
    return borrow;
  }

 private:
  U128 divisor_;
  I128 rest_;
  int shift_;
  I64 reciprocal_;
};

U128 two_limbs(Limb high, Limb low) { return product(high, limb_base) + low; }

const I64* as_signed(const Limb* limbs) { return reinterpret_cast<const I64*>(limbs); }

}  // namespace

Estimate quotient_by_recurrence(Padded a, Limbs b) {
  const std::size_t size = a.size() - b.size() + 1;
  const std::size_t tail = b.size() - 2;
  const std::size_t terms = std::min(size, tail);
  if (b.back() < 128 * (terms + 2)) {
    const BaseFactor& billion = power_factor(9);
    return quotient_by_recurrence({scaled(a.limbs, billion), a.zero_limbs}, scaled(b, billion));
  }
  Recurrence recurrence(two_limbs(b[tail + 1], b[tail]), a[a.size() - 1]);
  Estimate result{Natural::with_size(size), false};
  Limb* const digits = result.value.data();
  for (std::size_t i = size; i-- != 0;) {
    const std::size_t count = std::min(size - 1 - i, tail);
    // The newest digit comes last, so that the other products need not wait for it.
    digits[i] = recurrence.next<1>(a[i + tail], as_signed(b.data() + tail - count),
                                   as_signed(digits + i + count), count);
  }
  result.settled = recurrence.settled(terms);
  recurrence.normalize(result.value.span(), result.settled);
  result.value.trim();
  return result;
}

Estimate root_by_recurrence(Padded x) {
  const std::size_t size = x.size() / 2 - 2;  // The limbs below the leading two.
  const auto pair = [&](std::size_t i) { return two_limbs(x[2 * i + 1], x[2 * i]); };
  const auto [floor, rest] =
      square_root<U128>(scaled(pair(size + 1), 2 * limb_digits) + U256{pair(size)});
  // From the nearest root, the first digit is as small as the others.
  const bool up = rest > floor;
  const U128 root = floor + up;
  Recurrence recurrence(2 * root, static_cast<I128>(rest - choose(up, root + floor, U128{0})));
  Estimate result{Natural::with_size(size + 3), false};
  Limb* const digits = result.value.data();
  for (std::size_t i = size; i-- != 0;) {
    // The column pairs the known digits from both ends; the pair with the newest comes last.
    const std::size_t known = size - 1 - i;
    const std::size_t pairs = known / 2;
    const I64* inner = as_signed(digits + i + pairs);
    const I128 square = known % 2 != 0 ? I128{inner[1]} * inner[1] : 0;
    digits[i] =
        recurrence.next<2>(x[i + size], as_signed(digits + size - pairs), inner, pairs, square);
  }
  result.settled = recurrence.settled(size + 1);
  const I64 borrow = recurrence.normalize({digits, size}, result.settled);
  result.value.resize(size + to_limbs(digits + size, root + borrow));
  return result;
}

}  // namespace decadic::detail
