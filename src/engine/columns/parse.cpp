#include "decadic/text.hpp"
#include "engine/columns/executor/general.hpp"
#include "engine/columns/executor/rows.hpp"
#include "engine/columns/executor/text_reader.hpp"
#include "engine/columns/lanes/lanes.hpp"
#include "engine/convert/scan.hpp"
#include "engine/core/trap.hpp"

namespace decadic::columns {
namespace internal {
namespace {

using kernel::Numerals;

constexpr U64 piece_base = power_of_ten<U64>(16);

/// Lays the texts of a batch out for the vectors, and returns a bit for each that has a minus.
template <int Pieces>
U64 lay_out(Numerals& numerals, const TextReader& texts, std::size_t first, U64 rows) {
  constexpr std::size_t width = 16 * Pieces;
  U64 negative = 0;
  numerals.pieces = Pieces;
  for (; rows != 0; rows &= rows - 1) {
    const auto i = static_cast<unsigned>(std::countr_zero(rows));
    const auto [end, size, floor] = texts.at(first + i);
    const char* digits = end - size;
    if (size != 0) negative |= U64{scan_sign(digits)} << i;
    numerals.lengths[i] = end - digits;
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
  return negative;
}

/// Writes the rows of a batch that are digits, with at most a sign and a point, and returns the
/// rest.
template <int Pieces, int N>
[[gnu::noinline, gnu::flatten]] U64 parse_batch(Numerals& numerals, const TextReader& texts,
                                                std::size_t first, U64 rows,
                                                const RowWriter<N> writer) {
  const U64 negative = lay_out<Pieces>(numerals, texts, first, rows);
  U64 left = kernel::read_numerals(numerals, std::bit_width(rows)) & rows;
  for (rows &= ~left; rows != 0; rows &= rows - 1) {
    const auto i = static_cast<unsigned>(std::countr_zero(rows));
    const auto piece = [&](int k) { return static_cast<U64>(numerals.values[k][i]); };
    Signed<N> x{{piece(0)}, (negative >> i & 1) != 0};
#pragma GCC unroll 5
    for (int k = 1; k < Pieces; ++k) x.magnitude = x.magnitude * piece_base + Words<N>{piece(k)};
    // The leading piece tells whether that wrapped.
    constexpr int room = capacity<N> - 16 * (Pieces - 1);
    const bool fits = room >= 16 || piece(0) < power_of_ten<U64>(std::min(room, 16));
    if (!fits || !writer.put_scaled(first + i, x, -numerals.places[i])) left |= U64{1} << i;
  }
  return left;
}

/// Each batch takes as many pieces as its longest text needs, up to what the result can hold.
template <int N>
Mask parse_block(Numerals& numerals, const Block& block, const TextReader& texts,
                 const RowWriter<N>& writer) {
  constexpr int most = capacity<N> / 16 + 1;
  constexpr std::array parsers{parse_batch<1, N>, parse_batch<2, N>, parse_batch<3, N>,
                               parse_batch<most, N>};
  Mask left{};
  for (std::size_t word = 0; 64 * word < block.rows; ++word) {
    std::size_t longest = 0;
    for (std::size_t row = 64 * word; row < std::min(64 * word + 64, block.rows); ++row) {
      longest = std::max(longest, texts.at(row).size);
    }
    const std::size_t pieces = std::clamp<std::size_t>((longest + 15) / 16, 1, parsers.size());
    left[word] = parsers[pieces - 1](numerals, texts, 64 * word, block.valid[word], writer);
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
  if (error != std::errc{} || end != text.end()) return "an amount with marks needs a style";
  return nullptr;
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
      const Mask left = style ? block.valid : parse_block(numerals, block, texts, writer);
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
