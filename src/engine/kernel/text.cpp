#include "engine/kernel/text.hpp"

#include "engine/kernel/target.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/kernel/text.cpp"
#include <hwy/foreach_target.h>

#include "engine/kernel/digits-inl.hpp"

HWY_BEFORE_NAMESPACE();
namespace decadic::kernel::HWY_NAMESPACE {
namespace {

using detail::I64;
using detail::Limb;
using detail::limb_digits;

#if HWY_TARGET != HWY_SCALAR

using std::uint8_t;
using ByteLanes = hn::ScalableTag<uint8_t>;

/// A 16-byte block holds two lanes, so the text of one block's limbs is this far before the last's.
constexpr std::ptrdiff_t block_stride = 2 * limb_digits;

template <class Lanes = ByteLanes>
HWY_INLINE hn::Vec<Lanes> load_blocks(const char* text) {
  constexpr std::ptrdiff_t blocks = hn::MaxLanes(Lanes{}) / 16;
  if constexpr (blocks == 1) {
    return hn::LoadU(Lanes{}, reinterpret_cast<const uint8_t*>(text));
  } else {
    using Half = hn::Half<Lanes>;
    return hn::Combine(Lanes{}, load_blocks<Half>(text - blocks / 2 * block_stride),
                       load_blocks<Half>(text));
  }
}

template <class Lanes = ByteLanes>
HWY_INLINE void store_blocks(hn::Vec<Lanes> bytes, char* text, std::ptrdiff_t overlap = 0) {
  constexpr std::ptrdiff_t blocks = hn::MaxLanes(Lanes{}) / 16;
  if constexpr (blocks == 1) {
    hn::StoreU(bytes, Lanes{}, reinterpret_cast<uint8_t*>(text));
  } else {
    using Half = hn::Half<Lanes>;
    store_blocks<Half>(hn::LowerHalf(Half{}, bytes), text);
    store_blocks<Half>(hn::UpperHalf(Half{}, bytes), text - blocks / 2 * block_stride + overlap);
  }
}

/// Reads the vector of limbs whose text ends at `end`, as their first 2, next 8 and last 8 digits.
HWY_INLINE LimbVector read_vector(const char* end) {
  const LimbLanes lanes;
  const auto blocks = [end](int back) HWY_ATTR { return as<I64>(load_blocks(end - back)); };
  const LimbVector even = blocks(16);
  const LimbVector odd = blocks(16 + limb_digits);
  const LimbVector starts =
      hn::InterleaveLower(lanes, blocks(limb_digits), blocks(2 * limb_digits));
  const LimbVector top = as<I64>(pair_values(starts)) & splat(0xffff);
  const LimbVector base = splat(detail::eight_digits);
  const LimbVector upper =
      multiply_halves(top, base) + lane_values(hn::InterleaveLower(lanes, even, odd));
  return multiply_by_half(upper, base) + lane_values(hn::InterleaveUpper(lanes, even, odd));
}

/// The text of the vector's upper half ends `overlap` characters into that of the lower.
HWY_INLINE void write_vector(char* end, LimbVector limbs, std::ptrdiff_t overlap = 0) {
  const LimbLanes lanes;
  const auto [upper, low] = LaneDivider<true>(detail::power_factor(8)).divide(limbs);
  // upper / 10^8 is (upper >> 8) / 5^8, and the multiplier is exact below 2^26.
  const LimbVector top = shift_down(multiply_halves(shift_down(upper, 8), splat(90'071'993)), 45);
  const LimbVector first = characters_of_pairs(top);
  const LimbVector middle =
      lane_characters(upper - multiply_halves(top, splat(detail::eight_digits)));
  const LimbVector last = lane_characters(low);
  // The first two digits go as a whole block, and the other 16 overwrite what that spilt.
  store_blocks(as<uint8_t>(first), end - limb_digits, overlap);
  store_blocks(as<uint8_t>(hn::InterleaveLower(lanes, middle, last)), end - 16, overlap);
  store_blocks(as<uint8_t>(hn::InterleaveUpper(lanes, first, first)), end - 2 * limb_digits,
               overlap);
  store_blocks(as<uint8_t>(hn::InterleaveUpper(lanes, middle, last)), end - 16 - limb_digits,
               overlap);
}

#endif

HWY_NOINLINE const char* skip_digits(const char* first, const char* last) noexcept {
#if HWY_TARGET != HWY_SCALAR
  const hn::ScalableTag<std::int8_t> lanes;
  constexpr std::ptrdiff_t width = 8 * lane_count;
  if (last - first >= width) {
    for (;; first += width) {
      first = std::min(first, last - width);  // The last step overlaps the one before.
      const auto text = hn::LoadU(lanes, reinterpret_cast<const std::int8_t*>(first));
      const auto other = hn::Or(text<hn::Set(lanes, '0'), text> hn::Set(lanes, '9'));
      if (!hn::AllFalse(lanes, other)) return first + hn::FindKnownFirstTrue(lanes, other);
      if (first == last - width) return last;
    }
  }
#endif
  return detail::skip_digits(first, last);
}

HWY_NOINLINE void read_limbs(Limb* out, const char* text, std::size_t count) noexcept {
#if HWY_TARGET != HWY_SCALAR
  if (count >= lane_count) {
    for (std::size_t i = 0; i < count; i += lane_count) {
      const std::size_t at = std::min(i, count - lane_count);
      store(read_vector(text + (count - at) * limb_digits), out + at);
    }
    return;
  }
#endif
  read_limbs_serially(out, text, count);
}

HWY_NOINLINE void write_limbs(char* out, const Limb* limbs, std::size_t count) noexcept {
#if HWY_TARGET != HWY_SCALAR
  if (count >= lane_count) {
    for (std::size_t i = 0; i < count; i += lane_count) {
      const std::size_t at = std::min(i, count - lane_count);
      write_vector(out + (count - at) * limb_digits, load(limbs + at));
    }
    return;
  }
  if constexpr (lane_count >= 4) {
    if (count >= lane_count / 2) {
      const auto half = [limbs](std::size_t at) HWY_ATTR {
        return hn::LoadU(hn::Half<LimbLanes>{}, reinterpret_cast<const I64*>(limbs + at));
      };
      return write_vector(out + count * limb_digits,
                          hn::Combine(LimbLanes{}, half(count - lane_count / 2), half(0)),
                          static_cast<std::ptrdiff_t>(lane_count - count) * limb_digits);
    }
  }
#endif
  while (count != 0) out = detail::write_digits(out, limbs[--count], limb_digits);
}

}  // namespace
}  // namespace decadic::kernel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace decadic::kernel {

// From how many characters, or limbs, vectors of over four lanes are quicker.
constexpr std::ptrdiff_t widely_skipped = 256;
constexpr std::size_t widely_read = 8;
constexpr std::size_t widely_written = 5;

const char* skip_digits_in_vectors(const char* first, const char* last) noexcept {
  return DECADIC_DISPATCH_BY_LENGTH(skip_digits, last - first >= widely_skipped)(first, last);
}

void read_limbs_in_vectors(detail::Limb* out, const char* text, std::size_t count) noexcept {
  DECADIC_DISPATCH_BY_LENGTH(read_limbs, count >= widely_read)(out, text, count);
}

void write_limbs(char* out, const detail::Limb* limbs, std::size_t count) noexcept {
  DECADIC_DISPATCH_BY_LENGTH(write_limbs, count >= widely_written)(out, limbs, count);
}

}  // namespace decadic::kernel
#endif
