#include "engine/kernel/linear.hpp"

#include <cstring>

#include "engine/kernel/target.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/kernel/linear.cpp"
#include <hwy/foreach_target.h>

#include "engine/kernel/carry-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace decadic::kernel::HWY_NAMESPACE {
namespace {

/// How many limbs fill whole vectors; none with one lane, where the serial loops are quicker.
constexpr std::size_t whole_vectors(std::size_t count) {
  return lane_count == 1 ? 0 : count - count % lane_count;
}

/// `Adder` in vectors. a - b is ~(~a + b), and ~a + b carries past -1 where a + b does past the
/// nines.
class LaneAdder {
 public:
  /// `carry` is all ones for a carry or a borrow.
  HWY_INLINE LaneAdder(LimbVector mask, Limb carry)
      : mask_(mask),
        base_(in_register(splat(limb_base))),
        greatest_((base_ - splat(1)) | mask),
        carries_(carry) {}

  /// Takes a + b, or ~a + b in a difference.
  HWY_INLINE LimbVector next(LimbVector sums) {
    // Until a carry meets a sum of all nines, a lane's carry depends only on the lane below.
    const LimbVector over = hn::VecFromMask(LimbLanes{}, sums > greatest_);
    LaneShifter moved = carries_;
    LimbVector limbs = sums - (over & base_) - moved.next(over);
    if (HWY_UNLIKELY(!hn::AllFalse(LimbLanes{}, limbs > greatest_))) {
      Limb rippled = carry();
      limbs = carried(sums + (mask_ & base_), rippled) - (mask_ & base_);
      moved = LaneShifter(-rippled);
    }
    carries_ = moved;
    return limbs ^ mask_;
  }

  HWY_INLINE Limb carry() const { return carries_.last() & 1; }

 private:
  LimbVector mask_;
  LimbVector base_;
  LimbVector greatest_;
  LaneShifter carries_;
};

/// What a factor's divisor is: the base, which leaves limbs as they are; one that a `LaneDivider`
/// takes as small; or another.
enum class Divisor { base, small, large };

bool is_small(const BaseFactor& factor) { return multiplies_words || factor.divisor >> 32 == 0; }

/// `Scaler` in vectors.
template <Divisor Kind>
class LaneScaler {
 public:
  HWY_INLINE explicit LaneScaler(const Scaler& scaler)
      : factor_(*scaler.factor),
        divider_(factor_),
        cofactor_(splat(factor_.cofactor)),
        quotients_(scaler.carry) {}

  HWY_INLINE LimbVector next(LimbVector limbs) {
    if constexpr (Kind == Divisor::base) {
      return limbs;
    } else if constexpr (lane_count == 1) {
      const auto [quotient, remainder] = factor_.divide(hn::GetLane(limbs));
      return splat(remainder * factor_.cofactor) + quotients_.next(splat(quotient));
    } else {
      const auto [quotient, remainder] = divider_.divide(limbs);
      return quotients_.next(quotient) + (Kind == Divisor::small
                                              ? multiply_by_half(cofactor_, remainder)
                                              : multiply_by_half(remainder, cofactor_));
    }
  }

  HWY_INLINE Limb carry() const { return quotients_.last(); }

 private:
  const BaseFactor& factor_;
  LaneDivider<Kind == Divisor::small> divider_;
  LimbVector cofactor_;
  LaneShifter quotients_;
};

[[maybe_unused]] HWY_NOINLINE Limb combine(Limb* out, Limbs a, Limbs b, Limb subtract) noexcept {
  const LimbVector mask = splat(subtract);
  LaneAdder adder(mask, 0);
  const std::size_t end = whole_vectors(b.size());
  for (std::size_t i = 0; i != end; i += lane_count) {
    store(adder.next((load(&a[i]) ^ mask) + load(&b[i])), out + i);
  }
  return combine_serially(out, a, b, end, Adder::start(subtract, adder.carry()));
}

template <Divisor Kind>
HWY_NOINLINE Limb scale_by(Limb* out, const Limb* a, std::size_t count, Scaler scaler) noexcept {
  const std::size_t end = whole_vectors(count);
  const Limb top = has_masks ? scaler.factor->divide(a[count - 1]).quotient : 0;
  LaneScaler<Kind> lanes(scaler);
  for (std::size_t i = 0; i != end; i += lane_count) store(lanes.next(load(a + i)), out + i);
  if constexpr (has_masks) {
    if (end != count) store_within(lanes.next(load_within(a, end, count)), out, end, count);
    return top;
  }
  scaler.carry = lanes.carry();
  for (std::size_t i = end; i != count; ++i) out[i] = scaler.next(a[i]);
  return scaler.carry;
}

Limb scale(Limb* out, const Limb* a, std::size_t count, Scaler scaler) noexcept {
  if (scaler.factor->cofactor == 1) return std::memmove(out, a, count * sizeof(Limb)), 0;
  return is_small(*scaler.factor) ? scale_by<Divisor::small>(out, a, count, scaler)
                                  : scale_by<Divisor::large>(out, a, count, scaler);
}

template <Divisor Kind>
HWY_NOINLINE HWY_FLATTEN void sum_by(Limb* out, std::size_t count, const Addends& terms) noexcept {
  static_assert(has_masks || limbs_at_once % lane_count == 0);
  const Limb* const plain = terms.plain.limbs;
  const Limb* const moved = terms.moved.limbs;
  const std::size_t plain_end = terms.plain.size;
  const std::size_t offset = terms.offset;
  const std::size_t moved_end = offset + terms.moved.size;
  const LimbVector plain_mask = splat(terms.plain.mask);
  const LimbVector moved_mask = splat(terms.moved.mask);
  LaneAdder adder(plain_mask | moved_mask, terms.borrow);
  LaneScaler<Kind> scaler(terms.scaler);
  std::size_t i = 0;
  const auto add = [&](LimbVector a, LimbVector b) HWY_ATTR {
    const LimbVector limbs = adder.next((a ^ plain_mask) + (b ^ moved_mask));
    if (has_masks && i + lane_count > count) return store_within(limbs, out, i, count);
    store(limbs, out + i);
  };
  const auto plain_limbs = [&]() HWY_ATTR {
    if (i + lane_count <= plain_end) return load(plain + i);
    return i < plain_end ? load_within(plain, i, plain_end) : splat(0);
  };
  // Beside the moved number the plain one stands as it is, once nothing is carried into it.
  const auto pass_plain = [&](std::size_t end) HWY_ATTR {
    while (i < end) {
      const std::size_t last = std::min(end, plain_end & -lane_count);
      if (i < last && (terms.moved.mask | adder.carry()) == 0) {
        for (; out != plain && i != last; i += lane_count) store(load(plain + i), out + i);
        i = last;
      } else {
        add(plain_limbs(), splat(0));
        i += lane_count;
      }
    }
  };
  const auto add_edge = [&]() HWY_ATTR {
    add(plain_limbs(),
        scaler.next(i < moved_end ? load_within(moved, i - offset, terms.moved.size) : splat(0)));
    i += lane_count;
  };
  pass_plain(offset & -lane_count);
  if (i < offset) add_edge();
  while (i + lane_count <= moved_end) {
    // One loop would hold more work in flight than the processor can, so it is two, a piece at a
    // time.
    Limb piece[Kind == Divisor::base ? 1 : 256];
    const Limb* from = moved + (i - offset);
    std::size_t size = (moved_end - i) & -lane_count;
    if constexpr (Kind != Divisor::base) {
      size = std::min(size, std::size(piece));
      for (std::size_t k = 0; k != size; k += lane_count)
        store(scaler.next(load(from + k)), piece + k);
      from = piece;
    }
    const std::size_t end = i + size;
    const std::size_t overlap = std::min(end, plain_end & -lane_count);
    for (; i < overlap; i += lane_count, from += lane_count) add(load(plain + i), load(from));
    for (; i < end; i += lane_count, from += lane_count) add(plain_limbs(), load(from));
  }
  if (i <= moved_end && i < count) add_edge();
  pass_plain(count);
}

void sum(Limb* out, std::size_t count, const Addends& terms) noexcept {
  const BaseFactor& factor = *terms.scaler.factor;
  if (factor.divisor == limb_base) return sum_by<Divisor::base>(out, count, terms);
  is_small(factor) ? sum_by<Divisor::small>(out, count, terms)
                   : sum_by<Divisor::large>(out, count, terms);
}

HWY_NOINLINE HWY_FLATTEN std::size_t unequal_size(const Limb* a, const Limb* b,
                                                  std::size_t count) noexcept {
  static_assert(2 * lane_count <= compared_limbs);
  const auto pair_differences = [&](std::size_t at) HWY_ATTR {
    const std::size_t next = at + lane_count;
    return (load(a + at) ^ load(b + at)) | (load(a + next) ^ load(b + next));
  };
  const auto agree = [](LimbVector differences)
                         HWY_ATTR { return hn::AllTrue(LimbLanes{}, differences == splat(0)); };
  constexpr std::size_t pair = 2 * lane_count;
  while (count >= 2 * pair &&
         agree(pair_differences(count - pair) | pair_differences(count - 2 * pair))) {
    count -= 2 * pair;
  }
  // The last pair overlaps the one before.
  while (count != 0) {
    const std::size_t at = count - std::min(count, pair);
    if (!agree(pair_differences(at))) break;
    count = at;
  }
  return unequal_size_serially(a, b, count);
}

}  // namespace
}  // namespace decadic::kernel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace decadic::kernel {

constinit LinearKernels in_vectors{N_SCALAR::combine, N_SCALAR::scale, N_SCALAR::sum, N_SCALAR::sum,
                                   N_SCALAR::unequal_size};

[[gnu::constructor(target_priority + 1)]] static void choose_linear_kernels() {
  in_vectors = {DECADIC_DISPATCH_TO_FOUR_LANES(combine), DECADIC_DISPATCH(scale),
                DECADIC_DISPATCH_TO_FOUR_LANES(sum), DECADIC_DISPATCH(sum),
                DECADIC_DISPATCH(unequal_size)};
}

}  // namespace decadic::kernel
#endif
