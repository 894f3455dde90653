#include <utility>

#include "decadic/text.hpp"
#include "engine/columns/executor/general.hpp"
#include "engine/columns/executor/rows.hpp"
#include "engine/columns/executor/text_reader.hpp"
#include "engine/columns/lanes/numerals.hpp"
#include "engine/convert/quoted.hpp"
#include "engine/convert/scan.hpp"

namespace decadic::columns {
namespace internal {
namespace {

using kernel::Numerals;

constexpr U64 piece_base = power_of_ten<U64>(16);

/// Lays the texts of a batch out for the vectors, and returns the length of the longest.
template <int Pieces>
[[gnu::noinline]] std::size_t lay_out(Numerals& numerals, const TextReader& texts,
                                      std::size_t first, U64 rows) {
  constexpr std::size_t width = 16 * Pieces;
  std::size_t longest = 0;
  numerals.pieces = Pieces;
  for (; rows != 0; rows &= rows - 1) {
    const auto i = static_cast<unsigned>(std::countr_zero(rows));
    const auto [end, size, floor] = texts.at(first + i);
    const char* digits = end - size;
    numerals.signs[i] = size != 0 ? -I64{scan_sign(digits)} : 0;
    numerals.lengths[i] = end - digits;
    longest = std::max(longest, size);
    std::array<char, width> spare;
    const char* window = spare.data();
    if (const std::size_t room = end - floor; room >= width) [[likely]] {
      window = end - width;
    } else {
      spare = {};
      std::copy(floor, end, spare.end() - room);
    }
#pragma GCC unroll 5
    for (int k = 0; k < Pieces; ++k) std::memcpy(&numerals.characters[k][i], window + 16 * k, 16);
  }
  return longest;
}

/// Writes those rows of a batch that has been read, and returns the ones that it declines.
template <int Pieces, int N>
[[gnu::noinline, gnu::flatten]] U64 put_rows(const Numerals& numerals, std::size_t first, U64 rows,
                                             const RowWriter<N> writer) {
  U64 left = 0;
  for (; rows != 0; rows &= rows - 1) {
    const auto i = static_cast<unsigned>(std::countr_zero(rows));
    const auto piece = [&](int k) { return static_cast<U64>(numerals.values[k][i]); };
    Signed<N> x{{piece(0)}, numerals.signs[i] != 0};
#pragma GCC unroll 5
    for (int k = 1; k < Pieces; ++k) x.magnitude = x.magnitude * piece_base + Words<N>{piece(k)};
    // The leading piece tells whether that wrapped.
    constexpr int room = capacity<N> - 16 * (Pieces - 1);
    const bool fits = room >= 16 || piece(0) < power_of_ten<U64>(std::min(room, 16));
    if (!fits || !writer.put_scaled(first + i, x, -numerals.places[i])) left |= U64{1} << i;
  }
  return left;
}

/// Writes the rows that are digits, with at most a sign and a point, and returns the rest. A batch
/// takes as many pieces as its longest text needs, up to what the result can hold; the first guess
/// is what the batch before needed.
template <int N>
Mask parse_block(Numerals& numerals, Block& block, const Fit& fit, const TextReader& texts,
                 const RowWriter<N>& writer) {
  constexpr int most = capacity<N> / 16 + 1;  // Serves any text of over three pieces.
  constexpr std::array layouts{lay_out<1>, lay_out<2>, lay_out<3>, lay_out<most>};
  constexpr std::array putters{put_rows<1, N>, put_rows<2, N>, put_rows<3, N>, put_rows<most, N>};
  Mask left{};
  std::size_t guess = 0;
  for (std::size_t first = 0; first < block.rows; first += Numerals::rows) {
    const U64 rows = block.valid[first / 64];
    const std::size_t longest = layouts[guess](numerals, texts, first, rows);
    const std::size_t needed = std::clamp<std::size_t>((longest + 15) / 16, 1, layouts.size()) - 1;
    if (std::exchange(guess, needed) != needed) layouts[needed](numerals, texts, first, rows);
    const U64 others = kernel::read_numerals(numerals, std::bit_width(rows)) & rows;
    const U64 unwritten = needed == 0 ? kernel::put_numerals(numerals, block, fit, first) : rows;
    if ((unwritten & rows) != rows) count_use(Tier::numerals);
    left[first / 64] =
        others | putters[needed](numerals, first, unwritten & rows & ~others, writer);
  }
  return left;
}

/// Without a byte-order mark, and the blanks at either end.
std::string_view trimmed_text(std::string_view text) {
  constexpr std::string_view mark = "\ufeff";
  constexpr std::string_view blanks = " \t\r\n";
  if (text.starts_with(mark)) text.remove_prefix(mark.size());
  text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
  return text.substr(0, text.find_last_not_of(blanks) + 1);
}

/// Gives null, or what is wrong with the text.
const char* read_number(Decimal& value, std::string_view text) {
  text = trimmed_text(text);
  if (text.empty()) return "it is empty";
  const auto [end, error] = from_chars(text.begin(), text.end(), value);
  if (error == std::errc::result_out_of_range) return "its exponent is out of range";
  if (error == std::errc{} && end == text.end()) return nullptr;
  if (text.find_first_of("0123456789") == text.npos) return "it has no digits from 0 to 9";
  return "if it is an amount, give its point, group mark or currency";
}

}  // namespace
}  // namespace internal

std::size_t parse(const Output& out, std::span<const TextChunk> text, Options options,
                  const std::optional<AmountStyle>& style) {
  using namespace internal;
  Block block(total_rows(text), out);
  const Fit fit(out.type, options.rounding);
  TextReader texts(text, block);
  General general(block, out.type, fit, options.errors);
  Numerals numerals{};
  Decimal x;
  // A style that can read nothing would otherwise turn every row into a null.
  if (const char* cause = style ? try_parse_amount(x, "0", *style) : nullptr) {
    throw std::invalid_argument(cause);
  }
  while (block.next()) {
    texts.next(block);
    block.clear_nulls();
    with_writer(block, fit, [&](const auto& writer) {
      const Mask left = style ? block.valid : parse_block(numerals, block, fit, texts, writer);
      if (left != block.valid) count_use(Tier::lanes);
      for_each_row(left, [&](std::size_t row) {
        const std::string_view numeral = texts.at(row).view();
        const auto describe = [numeral] { return quoted(numeral); };
        if (const char* why =
                style ? try_parse_amount(x, numeral, *style) : read_number(x, numeral)) {
          general.fail(row, Fault::not_a_number, describe, why);
        } else if (!writer.put(row, x)) {
          general.put(row, x, fit.scale, describe);
        }
      });
    });
  }
  return block.nulls();
}

}  // namespace decadic::columns
