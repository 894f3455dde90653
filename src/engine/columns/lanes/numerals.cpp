// Reading and writing numerals, one in each lane and eight characters at a time.

#include "engine/kernel/target.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/columns/lanes/numerals.cpp"
#include <hwy/foreach_target.h>

#include "engine/columns/lanes/numerals.hpp"
#include "engine/columns/lanes/small-inl.hpp"
#include "engine/kernel/digits-inl.hpp"
#include "engine/word/text.hpp"

HWY_BEFORE_NAMESPACE();
namespace decadic::kernel::HWY_NAMESPACE {
namespace {

#if HWY_TARGET == HWY_SCALAR

U64 read_numerals(Numerals& /*numerals*/, std::size_t /*rows*/) { return ~U64{0}; }
U64 put_numerals(const Numerals& /*numerals*/, Block& /*block*/, const Fit& /*fit*/,
                 std::size_t /*first*/) {
  return ~U64{0};
}
bool write_short(ShortTexts& /*texts*/, const Block& /*block*/, const Values& /*a*/,
                 int /*scale*/) {
  return false;
}

#else

using columns::internal::block_rows;
using detail::each_byte;
using Bytes = hn::ScalableTag<std::int8_t>;

template <class T>
auto* address_of(T& first) {
  return reinterpret_cast<std::conditional_t<std::is_const_v<T>, const std::byte, std::byte>*>(
      &first);
}

/// For each character of the word `index` from the end, how many follow it.
HWY_INLINE auto distances(int index) {
  return as<std::int8_t>(splat(0x0001'0203'0405'0607 + 8 * index * each_byte));
}

/// A lane's low byte in each of its bytes.
HWY_INLINE auto repeated(LimbVector x) {
  const LimbVector firsts = (hn::Iota(LimbLanes{}, 0) & splat(1)) * splat(8 * each_byte);
  return hn::TableLookupBytes(as<std::int8_t>(x), as<std::int8_t>(firsts));
}

HWY_INLINE LimbVector sum_of_bytes(hn::Vec<Bytes> x) {
  return as<I64>(hn::SumsOf8(as<std::uint8_t>(x)));
}

/// The characters before a text become zeros. Then those before its point move up over it.
template <int Pieces>
HWY_NOINLINE U64 read_pieces(Numerals& numerals, std::size_t rows) {
  constexpr int words = 2 * Pieces;
  const Mask all_rows{~U64{0}};
  return Rows<false>{rows, all_rows}.where([&](std::size_t row, LimbVector) DECADIC_LANES {
    const LimbVector length = load_planes<1>(address_of(numerals.lengths[row]))[0];
    const auto lengths = repeated(length);
    hn::Vec<Bytes> digits[words + 1];
    auto points = hn::Zero(Bytes{});
    auto places = points;
    auto excess = hn::Zero(hn::ScalableTag<std::uint8_t>{});
#pragma GCC unroll 10
    for (int k = 0; k < words; ++k) {
      const LimbVector text =
          load_planes<2>(address_of(numerals.characters[Pieces - 1 - k / 2][row]))[1 - k % 2];
      digits[k] = hn::IfThenElseZero(distances(k) < lengths,
                                     as<std::int8_t>(text ^ splat(detail::zero_characters)));
      const auto is_point = digits[k] == each<std::int8_t>('.' ^ '0');
      points -= hn::VecFromMask(Bytes{}, is_point);
      places |= hn::IfThenElseZero(is_point, distances(k));
      excess = hn::Max(excess, as<std::uint8_t>(hn::IfThenZeroElse(is_point, digits[k])));
    }
    digits[words] = hn::Zero(Bytes{});
    const LimbVector point_count = sum_of_bytes(points);
    const LimbVector place_count = sum_of_bytes(places);
    const auto staying = repeated(place_count | (truth(point_count == splat(0)) & splat(127)));
    const auto value_of = [&](int k) DECADIC_LANES {
      const LimbVector moved =
          hn::ShiftLeft<8>(as<I64>(digits[k])) | shift_down(as<I64>(digits[k + 1]), 56);
      return lane_values(
          as<I64>(hn::IfThenElse(distances(k) < staying, digits[k], as<std::int8_t>(moved))));
    };
#pragma GCC unroll 5
    for (int k = 0; k < Pieces; ++k) {
      const LimbVector value =
          multiply_halves(value_of(2 * k + 1), splat(detail::eight_digits)) + value_of(2 * k);
      store_planes<1>({value}, address_of(numerals.values[Pieces - 1 - k][row]));
    }
    store_planes<1>({place_count}, address_of(numerals.places[row]));
    const LimbVector others = as<I64>(hn::SaturatedSub(excess, each<std::uint8_t>(9)));
    return hn::Not(truth(others == splat(0)) & truth(point_count < length)) |
           truth(point_count > splat(1)) | truth(length > splat(8 * words));
  })[0];
}

U64 read_numerals(Numerals& numerals, std::size_t rows) {
  return (numerals.pieces == 1   ? read_pieces<1>
          : numerals.pieces == 2 ? read_pieces<2>
          : numerals.pieces == 3 ? read_pieces<3>
                                 : read_pieces<Numerals::most_pieces>)(numerals, rows);
}

HWY_NOINLINE U64 put_numerals(const Numerals& numerals, Block& block, const Fit& fit,
                              std::size_t first) {
  const LaneWriter<false> writer(block, fit, 0, INT64_MAX);
  const LimbVector scale = splat(fit.scale);
  const Mask valid_rows{block.valid[first / 64]};
  const Rows<false> rows{std::min(Numerals::rows, block.rows - first), valid_rows};
  return rows.where([&](std::size_t row, LimbVector valid) DECADIC_LANES {
    const auto of_rows = [row](const auto& each_row)
                             DECADIC_LANES { return load_planes<1>(address_of(each_row[row]))[0]; };
    const LimbVector x = negated_if(of_rows(numerals.signs), of_rows(numerals.values[0]));
    return writer.put(first + row, x, valid) | hn::Not(truth(of_rows(numerals.places) == scale));
  })[0];
}

/// How many of a lane's digits are zero before the first that is not.
HWY_INLINE LimbVector leading_zeros(LimbVector digits) {
  const LimbVector below = hn::AndNot(digits, digits - splat(1));
  return sum_of_bytes(as<std::int8_t>(shift_down(below, 7) & splat(each_byte)));
}

/// Of 16 digits the first is zero, so those before the point move down over it.
HWY_NOINLINE bool write_short(ShortTexts& texts, const Block& block, const Values& a, int scale) {
  using detail::U128;
  const auto planes = [](U128 x) DECADIC_LANES { return Planes<2>{splat(x), splat(x >> 64)}; };
  const U128 last = U128{1} << 8 * (15 - scale);
  const Planes<2> moving = planes(scale == 0 ? 0 : last - 1);
  const Planes<2> staying = planes(scale == 0 ? ~U128{0} : -(last << 8));
  const Planes<2> point = planes(scale == 0 ? 0 : last * '.');
  const Planes<2> units = planes(scale == 0 ? last : last >> 8);
  const LaneDivider<true> divider(detail::power_factor(8));
  // One loop for all three steps would be a longer chain than the processor can overlap.
  on_rows(block, is_usual(a), [&](auto usual, auto rows) DECADIC_LANES {
    const auto text_at = [&](std::size_t row) { return address_of(texts.characters[16 * row]); };
    LimbVector signs[block_rows / lane_count];
    LaneReader<usual> reader(a);
    rows.for_each([&](std::size_t row, LimbVector valid) DECADIC_LANES {
      const LimbVector x = reader.at(row, valid) & valid;
      signs[row / lane_count] = is_negative(x);
      const auto [upper, lower] = divider.divide(negated_if(is_negative(x), x));
      store_planes<2>({upper, lower}, text_at(row));
    });
    rows.for_each([&](std::size_t row, LimbVector) DECADIC_LANES {
      const Planes<2> halves = load_planes<2>(text_at(row));
      const Planes<2> digits{lane_characters(halves[0]), lane_characters(halves[1])};
      const Planes<2> moved{shift_down(digits[0], 8) | hn::ShiftLeft<56>(digits[1]),
                            shift_down(digits[1], 8)};
      const Planes<2> text = planes_of<2>([&](int k) DECADIC_LANES {
        return (moved[k] & moving[k]) | (digits[k] & staying[k]) | point[k];
      });
      store_planes(text, text_at(row));
    });
    rows.for_each([&](std::size_t row, LimbVector valid) DECADIC_LANES {
      const Planes<2> text = load_planes<2>(text_at(row));
      const Planes<2> shown = planes_of<2>([&](int k) DECADIC_LANES {
        return (text[k] ^ splat(detail::zero_characters)) | units[k];
      });
      const LimbVector zeros =
          leading_zeros(shown[0]) + (leading_zeros(shown[1]) & truth(shown[0] == splat(0)));
      const LimbVector negative = signs[row / lane_count];
      const LimbVector size = (splat(16) - zeros - negative) & valid;
      store_planes<1>({zeros | (negative & splat(1 << 8)) | hn::ShiftLeft<16>(size)},
                      address_of(texts.shapes[row]));
    });
  });
  return true;
}

#endif

}  // namespace
}  // namespace decadic::kernel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace decadic::kernel {

detail::U64 read_numerals(Numerals& numerals, std::size_t rows) {
  return DECADIC_DISPATCH(read_numerals)(numerals, rows);
}

detail::U64 put_numerals(const Numerals& numerals, Block& block, const Fit& fit,
                         std::size_t first) {
  return DECADIC_DISPATCH(put_numerals)(numerals, block, fit, first);
}

bool write_short(ShortTexts& texts, const Block& block, const Values& a, int scale) {
  return DECADIC_DISPATCH(write_short)(texts, block, a, scale);
}

}  // namespace decadic::kernel
#endif
