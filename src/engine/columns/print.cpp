// A column as text. Vectors write a batch of rows as digits of one width; each row is then two
// copies of a fixed size, which may spill into the room of the next.

#include <limits>

#include "decadic/text.hpp"
#include "engine/columns/executor/reader.hpp"
#include "engine/columns/executor/rows.hpp"
#include "engine/columns/lanes/numerals.hpp"
#include "engine/kernel/text.hpp"

namespace decadic::columns {
namespace internal {
namespace {

constexpr std::size_t batch_rows = 64;
constexpr int most_limbs = 5;
/// The most that a copy reads or writes past what it needs.
constexpr std::size_t spill = 96;

/// Writes x as L limbs, and returns its count of digits.
template <int L, int N>
[[gnu::always_inline]] inline int to_limbs(Limb* limbs, Words<N> x) {
  for (int i = 0; i + 2 < L; ++i) {
    limbs[i] = divide_by_word(x, limb_base);
  }
  if constexpr (L == 1) {
    limbs[0] = x[0];
  } else {
    const auto [upper, lower] = split_limb(pair_of(x));
    limbs[L - 2] = lower;
    limbs[L - 1] = upper;
  }
  int top = 0;
  for (int i = 1; i < L; ++i) top = limbs[i] != 0 ? i : top;
  return limb_digits * top + static_cast<int>(digit_count(limbs[top]));
}

/// Prints rows of L limbs, of which `scale` digits, but not all, follow the point.
template <int L, class Offset>
[[gnu::noinline, gnu::flatten]] void print_rows(const Block& block, const Values values, int scale,
                                                char* const text, Offset* offsets) {
  constexpr int words = L == 1 ? 1 : L == 2 ? 2 : 4;
  constexpr int width = L * limb_digits;
  constexpr std::size_t copy = (width + 15) / 16 * 16;
  std::array<Limb, batch_rows * L> limbs;
  std::array<char, batch_rows * width + spill> digits;
  std::array<std::uint8_t, batch_rows> whole_digits;
  std::fill_n(digits.end() - spill, spill, '0');
  char* out = text + *offsets;
  for (std::size_t first = 0; first < block.rows; first += batch_rows) {
    const std::size_t count = std::min(batch_rows, block.rows - first);
    const U64 valid = block.valid[first / 64];
    U64 negative = 0;
    for (std::size_t i = 0; i < count; ++i) {
      Words<words> stored;
      if constexpr (L == 1) {
        stored[0] = values.low<1>(i + first)[0] & -(valid >> i & 1);
      } else if ((valid >> i & 1) != 0) {
        stored = values.at<words>(i + first);
      }
      const auto x = Signed<words>::of(stored);
      negative |= U64{x.negative} << i;
      whole_digits[i] = std::max(to_limbs<L>(&limbs[(count - 1 - i) * L], x.magnitude) - scale, 1);
    }
    kernel::write_limbs(digits.data(), limbs.data(), count * L);
    for (std::size_t i = 0; i < count; ++i) {
      const char* const point = &digits[(i + 1) * width - scale];
      *out = '-';
      char* next = out + (negative >> i & 1);
      std::memcpy(next, point - whole_digits[i], copy);
      next += whole_digits[i];
      *next = '.';
      std::memcpy(next + 1, point, copy);
      out += (next - out + scale + (scale != 0)) & -static_cast<I64>(valid >> i & 1);
      *++offsets = static_cast<Offset>(out - text);
    }
  }
}

/// For values of up to 15 digits, whose whole text the vectors make. It may decline.
template <class Offset>
[[gnu::noinline]] bool print_short(const Block& block, const Values& values, int scale,
                                   char* const text, Offset* offsets) {
  kernel::ShortTexts texts;
  if (!kernel::write_short(texts, block, values, scale)) return false;
  std::size_t end = *offsets;
  const std::size_t rows = block.rows;
#pragma GCC unroll 2
  for (std::size_t row = 0; row < rows; ++row) {
    const kernel::ShortTexts::Shape shape = texts.shapes[row];
    text[end] = '-';
    std::memcpy(text + end + shape.is_negative, &texts.characters[16 * row + shape.leading_zeros],
                16);
    offsets[row + 1] = static_cast<Offset>(end += shape.size);
  }
  return true;
}

template <class Offset>
void print_block(const Block& block, const Reader& reader, std::span<char> text, Offset* offsets) {
  const int scale = reader.scale();
  const int bits = kernel::survey(block, reader.values());
  if (bits <= kernel::ShortTexts::most_bits && scale >= 0 &&
      scale <= kernel::ShortTexts::most_places &&
      print_short(block, reader.values(), scale, text.data(), offsets)) {
    return count_use(Tier::numerals);
  }
  // A limb holds 59 bits.
  const int limbs = std::max((bits + 58) / 59, scale / limb_digits + 1);
  if (scale >= 0 && limbs <= most_limbs) {
    count_use(limbs == 1 ? Tier::lanes : limbs == 2 ? Tier::two_words : Tier::four_words);
    constexpr std::array printers{print_rows<1, Offset>, print_rows<2, Offset>,
                                  print_rows<3, Offset>, print_rows<4, Offset>,
                                  print_rows<most_limbs, Offset>};
    return printers[limbs - 1](block, reader.values(), scale, text.data(), offsets);
  }
  for (std::size_t row = 0; row < block.rows; ++row) {
    char* out = &text[offsets[row]];
    if (has_row(block.valid, row)) {
      count_use(Tier::general);
      out = to_chars(out, text.data() + text.size(), reader.at(row), std::chars_format::fixed).ptr;
    }
    offsets[row + 1] = static_cast<Offset>(out - text.data());
  }
}

template <class Offset>
std::size_t print(TextOutput<Offset> out, const Column& a) {
  const std::size_t room = text_capacity(a);
  if (room > std::numeric_limits<Offset>::max()) {
    throw std::invalid_argument("the text may be too long for 32-bit offsets");
  }
  if (out.characters.size() < room || out.offsets.size() <= a.rows()) {
    throw std::invalid_argument("the text needs room for " + std::to_string(room) +
                                " characters and " + std::to_string(a.rows() + 1) + " offsets");
  }
  Block block(a.rows(), {std::as_writable_bytes(out.offsets), out.validity}, 0);
  Reader reader(a, block);
  out.offsets[0] = 0;
  while (block.next()) {
    reader.next(block);
    print_block(block, reader, out.characters, &out.offsets[block.first]);
  }
  return block.nulls();
}

}  // namespace
}  // namespace internal

// A stored value may have one digit more than its type allows.
std::size_t text_capacity(const Column& a) {
  validate(a.type);
  const int digits = std::max(digits_of(a.type.storage), a.type.scale) + 1;
  const int sign_and_point = 2;
  return a.rows() * (digits + std::max(-a.type.scale, 0) + sign_and_point) + internal::spill;
}

std::size_t to_string(TextOutput<std::int32_t> out, const Column& a) {
  return internal::print(out, a);
}

std::size_t to_string(TextOutput<std::int64_t> out, const Column& a) {
  return internal::print(out, a);
}

}  // namespace decadic::columns
