// Reading numerals, one in each lane and eight characters at a time.

#include "engine/kernel/target.hpp"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "engine/columns/lanes/numerals.cpp"
#include <hwy/foreach_target.h>

#include "engine/columns/lanes/planes-inl.hpp"
#include "engine/kernel/digits-inl.hpp"
#include "engine/word/text.hpp"

HWY_BEFORE_NAMESPACE();
namespace decadic::kernel::HWY_NAMESPACE {
namespace {

#if HWY_TARGET == HWY_SCALAR

U64 read_numerals(Numerals& /*numerals*/, std::size_t /*rows*/) { return ~U64{0}; }

#else

using detail::each_byte;
using Bytes = hn::ScalableTag<std::int8_t>;

template <class T>
std::byte* bytes_of(T& first) {
  return reinterpret_cast<std::byte*>(&first);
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
    const LimbVector length = load_planes<1>(bytes_of(numerals.lengths[row]))[0];
    const auto lengths = repeated(length);
    hn::Vec<Bytes> digits[words + 1];
    auto points = hn::Zero(Bytes{});
    auto places = points;
    auto excess = hn::Zero(hn::ScalableTag<std::uint8_t>{});
#pragma GCC unroll 10
    for (int k = 0; k < words; ++k) {
      const LimbVector text =
          load_planes<2>(bytes_of(numerals.characters[Pieces - 1 - k / 2][row]))[1 - k % 2];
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
      store_planes<1>({value}, bytes_of(numerals.values[Pieces - 1 - k][row]));
    }
    store_planes<1>({place_count}, bytes_of(numerals.places[row]));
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

#endif

}  // namespace
}  // namespace decadic::kernel::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace decadic::kernel {

detail::U64 read_numerals(Numerals& numerals, std::size_t rows) {
  return DECADIC_DISPATCH(read_numerals)(numerals, rows);
}

}  // namespace decadic::kernel
#endif
